package simulation_test

import (
	"cmp"
	"fmt"
	"slices"
)

// checkSavedEntries leaves out a game that a restore has taken away whole, and a phone that has not reached the
// server since a restore.
func (c *camp) checkSavedEntries() {
	games, views := c.gamesByID(), map[string]view{}
	for _, l := range c.leaders {
		if refused := l.read("#link")[0].number("refused"); refused > 0 && !l.hasEntryInLostGame(games) {
			l.tap("#banner-refused")
			c.fail(allSaved, "%s has %d refused: %s", l.name, refused, l.text("#choices"))
		}
		if l.knowsRestores < c.laptop.restores || !l.saysAllSaved() {
			continue
		}
		for _, e := range l.entries {
			if games[e.game].ID == "" {
				continue
			}
			if _, has := views[e.game]; !has {
				views[e.game] = c.viewOf(e.game)
			}
			v := views[e.game]
			why := v.whyLost(e.id, c.dismissed)
			if r := v.record(e.id); why == "" && r.Sender != e.name {
				why = "is stored as from " + r.Sender
			}
			if why != "" {
				c.fail(allSaved, "%s's phone says \"All saved\", but a record of %s in %s %s", l.name, e.name, c.nameOf(e.game), why)
			}
		}
	}
}

func (c *camp) checkShownStations() {
	games := c.games()
	// A planned start calls leaders with no move of the organiser's.
	views, planned := map[string]view{}, false
	for _, game := range games {
		views[game.ID] = c.viewOf(game.ID)
		planned = planned || views[game.ID].plannedAt() != 0
	}
	for _, l := range c.leaders {
		if !l.isInContact() {
			continue
		}
		l.unheardEndOf = ""
		held := slices.DeleteFunc(slices.Clone(games), func(game createdGame) bool { return stationIn(game, l) == "" })
		called, isSettled := c.calledTo(held, views)
		shown := l.shown()
		if l.staysThere && !planned && shown.game != l.chosen {
			c.fail(followsPlay, "%s chose %s, and is in %s", l.name, c.nameOf(l.chosen), c.nameOf(shown.game))
		}
		if isSettled && shown.game != called && shown.game != l.chosen {
			c.fail(followsPlay, "%s is in %s, and play calls them to %s", l.name, c.nameOf(shown.game), c.nameOf(called))
		}
		i := slices.IndexFunc(held, func(game createdGame) bool { return game.ID == shown.game })
		if shown.game != c.id && (i < 0 || shown.name != stationIn(held[i], l)) {
			c.fail(followsPlay, "%s has %s in %s, which is not theirs", l.name, shown.name, c.nameOf(shown.game))
		}
	}
}

// calledTo works out where a leader's code leads, as the API's documentation says. The answer is not settled in
// the second in which a planned start comes.
func (c *camp) calledTo(held []createdGame, views map[string]view) (game string, isSettled bool) {
	type call struct {
		game string
		// The lowest rule wins, and within it the latest moment.
		rule int
		at   moment
	}
	calls, lastPlan := []call{{c.id, 4, 0}}, moment(0)
	for _, game := range held {
		lastPlan = max(lastPlan, views[game.ID].plannedAt())
	}
	isSettled = true
	for _, game := range held {
		v := views[game.ID]
		wasFinal := slices.ContainsFunc(v.Records, func(r record) bool { return r.Type == "final" })
		switch end := v.Clock.end(); {
		case v.Clock.State == "running":
			calls = append(calls, call{game.ID, 1, v.Clock.Runs[0].From})
			isSettled = isSettled && c.now()-v.Clock.Runs[0].From > second
		case end != 0 && c.now()-end < hour && !wasFinal && lastPlan < end:
			calls = append(calls, call{game.ID, 2, end})
		case v.Clock.StartsAt != 0:
			calls = append(calls, call{game.ID, 3, -v.Clock.StartsAt})
		}
	}
	return slices.MinFunc(calls, func(a, b call) int { return cmp.Or(cmp.Compare(a.rule, b.rule), cmp.Compare(b.at, a.at)) }).game, isSettled
}

// stationIn is "" if the leader has no station in a game of Firewall.
func stationIn(game createdGame, l *leader) string {
	for _, station := range game.Stations {
		if game.Kind == "firewall" && station.Leader == l.number {
			return nameOfStation(station.Role, station.Team)
		}
	}
	return ""
}

func nameOfStation(role string, team int) string {
	if team == 0 {
		return role
	}
	return fmt.Sprint(role, "-", team)
}

// plannedAt is when a start was last planned, or 0.
func (v view) plannedAt() (at moment) {
	for _, r := range v.Records {
		if r.Type == "schedule" {
			at = r.At
		}
	}
	return at
}
