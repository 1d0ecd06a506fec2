package printouts

import (
	"slices"
	"unicode/utf8"

	"github.com/a-h/templ"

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

// Award is what one diploma says.
type Award struct {
	Name, Beneath, Outcome string
	Rank                   int // 0 on a diploma for taking part
	Ornament, Emblem       templ.Component
}

// honoured lists the teams that get a diploma: not the absent, and the dropped only if their game says so.
func honoured(printout views.Print, results views.Results) []rules.Place {
	return slices.DeleteFunc(printout.Ranking().Places, func(place rules.Place) bool {
		return place.Absent || results.Placings[place.ID].NoDiploma || place.Dropped && !results.Placings[place.ID].HonouredIfDropped
	})
}

func teamAward(results views.Results, place rules.Place, name, beneath string) Award {
	placing := results.Placings[place.ID]
	award := Award{Name: name, Beneath: beneath, Outcome: placing.Outcome, Ornament: results.Ornament, Emblem: placing.Emblem}
	if !place.Dropped {
		award.Rank = place.Rank
	}
	return award
}
