package projector

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"campref/rules"
	game "campref/rules/firewall"
)

const (
	tallestColumn = 8  // teams, before the board takes two columns
	mostBacks     = 40 // Drawn beside a count
)

// boardGrid returns the columns and rows that the teams are set in.
func boardGrid(teams int) (columns, rows int) {
	if teams <= tallestColumn {
		return 1, teams
	}
	return 2, (teams + 1) / 2
}

// NameSize lets a long name take smaller letters.
func NameSize(name string) string {
	switch length := utf8.RuneCountInString(name); {
	case length > 30:
		return "longest"
	case length > 16:
		return "long"
	default:
		return "short"
	}
}

// takesTwoLines reports whether a name of the longest size fits two lines of a crowded board, given some
// of the card backs' room. Capitals and signs are reckoned nearly twice as wide as small letters.
func takesTwoLines(name string) bool {
	const narrow, wide, room = 4, 7, 220
	width := 0
	for _, letter := range name {
		if unicode.IsLower(letter) || letter == ' ' {
			width += narrow
		} else {
			width += wide
		}
	}
	return NameSize(name) == "longest" && width <= room
}

// boardTime has no room for a span, so it marks the span's end as approximate.
func boardTime(team game.Standing, all []game.Standing) string {
	if team.Approximate() {
		return "≈" + team.OutClock.Value.String()
	}
	return team.OutTime(all)
}

// stoppedReading is what a clock shows before a script runs it.
func stoppedReading(clock game.ClockView) string {
	var reading rules.Millis
	for _, run := range clock.Runs {
		if !run.To.Set {
			return ""
		}
		reading += run.To.Value.Since(run.From)
	}
	return reading.String()
}

func StandingIn(ranking []game.Standing, team rules.TeamID) game.Standing {
	return ranking[slices.IndexFunc(ranking, func(other game.Standing) bool { return other.ID == team })]
}
