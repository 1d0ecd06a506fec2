package printouts

import (
	"slices"
	"unicode/utf8"

	"campref/rules"
	"campref/views"
)

// beneathSize is the class of the type in which a team's name or a list of its members fits.
func beneathSize(text string) string {
	switch length := utf8.RuneCountInString(text); {
	case length > 400:
		return "crowded"
	case length > 60:
		return "long"
	default:
		return "short"
	}
}

// honoured lists the teams that get a diploma: all but the dropped and the absent.
func honoured(printout views.Print) []rules.Place {
	return slices.DeleteFunc(printout.Ranking().Places, func(place rules.Place) bool { return place.Dropped || place.Absent })
}
