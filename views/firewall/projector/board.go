package projector

import (
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views/firewall/cards"
	"campref/views/projector"
)

const (
	mostBacks = 40 // drawn beside a count
	// A wall with more cards than these leaves out the turned ones.
	longestWall, longestWallInTwoColumns = 26, 12
)

// waiting reports whether there is nothing to rank yet. Play that is recorded before the start shows.
func waiting(view game.PublicView) bool {
	return view.Clock.State == rules.Ready && !slices.ContainsFunc(view.Teams, game.Standing.HadCard)
}

func lobbyOf(view game.PublicView, address string) projector.Lobby {
	lobby := projector.Lobby{
		Title: view.Game.Name, Banner: cards.Wordmark(view.Settings), Status: lobbyStatus(view), Picture: emptyRow(), Address: address,
	}
	for _, team := range view.Teams {
		if !team.Dropped {
			lobby.Teams = append(lobby.Teams, team.Name)
		}
	}
	return lobby
}

func linesOf(view game.PublicView) []projector.Line {
	var heard, unheard []projector.Line
	for _, team := range view.Teams {
		line := projector.Line{ID: int(team.ID), Name: team.Name, Figure: "?", Picture: holding(view, team), Note: note(view, team)}
		_, line.Unsure = view.Behind.Of(team.ID)
		switch {
		case hidden(view):
			heard = append(heard, line)
		case view.Behind.Unheard(team.ID):
			line.Rank = "–"
			unheard = append(unheard, line)
		default:
			line.Rank, line.Figure = strconv.Itoa(team.Rank), strconv.Itoa(team.Unrevealed)
			line.Leads, line.Out = slices.Contains(view.Leading, team.ID), team.Unrevealed == 0 || team.Dropped
			heard = append(heard, line)
		}
	}
	return append(heard, unheard...)
}

// hidden reports whether the standings have been frozen from the start, so that there are none to show.
func hidden(view game.PublicView) bool {
	return view.Frozen && view.Settings.HideStandings && !slices.ContainsFunc(view.Teams, game.Standing.HadCard)
}

func openWall(view game.PublicView, team rules.TeamID) []cards.Card {
	wall := cards.OpenRow(view.Rows[team.Index()])
	if len(wall) > longestWall || len(wall) > longestWallInTwoColumns && len(view.Teams) > projector.OneColumn {
		return standing(wall)
	}
	return wall
}

func standing(wall []cards.Card) []cards.Card {
	return slices.DeleteFunc(slices.Clone(wall), func(card cards.Card) bool { return card.Face == cards.Turned })
}

// longestAbout is the length of the span that "about minute 7" stands for.
const longestAbout = 2 * rules.Minute

// boardTime has no room for a span, so it marks one moment as approximate. The moment is the span's end, by which the
// team is ranked, or the middle of a short span if no other team's time would then seem out of order.
func boardTime(team game.Standing, all []game.Standing) string {
	if !team.Approximate() {
		return team.OutTime(all)
	}
	from, to := team.OutEarliestClock.Value, team.OutClock.Value
	middle := (from + to) / 2
	between := func(other game.Standing) bool {
		return other.ID != team.ID && other.OutClock.Set && middle <= other.OutClock.Value && other.OutClock.Value <= to
	}
	if to-from > longestAbout || slices.ContainsFunc(all, between) {
		return "≈" + to.String()
	}
	return "≈" + middle.String()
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

// StandingIn finds a team in a ranking.
func StandingIn(ranking []game.Standing, team rules.TeamID) game.Standing {
	return ranking[slices.IndexFunc(ranking, func(other game.Standing) bool { return other.ID == team })]
}

func nameIn(view game.PublicView, team rules.TeamID) string {
	return StandingIn(view.Teams, team).Name
}
