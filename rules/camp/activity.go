package camp

import (
	"cmp"
	"strings"

	"campref/rules"
)

// Activity is one thing that the teams competed in, with what each earned. Lists are in setup order.
type Activity struct {
	ActivityInfo
	Prizes []rules.Points `json:"prizes"`
	// Totals has the sum of a team's scores, if it has any.
	Totals []rules.Optional[rules.Points] `json:"totals"`
	// Ranks are by the placing or the totals. With AsGiven the ranks only say who did best.
	Ranks  []rules.Optional[int] `json:"ranks"`
	Points []rules.Points        `json:"points"`
	// Game is the game that the placing came from, if any.
	Game rules.GameID `json:"game,omitempty"`

	Placing *Entry   `json:"-"` // the latest placing, or nil
	Scores  []*Entry `json:"-"`

	entry *Entry
}

// ActivityInfo is what a leader needs to give scores in an activity.
type ActivityInfo struct {
	ID      rules.RecordID `json:"id"`
	Name    string         `json:"name"`
	Scoring Scoring        `json:"scoring"`
	Unit    Unit           `json:"unit"`
	// Placed is set if the organiser gives the places, so that scores change nothing.
	Placed bool `json:"placed,omitempty"`
}

func newActivity(entry *Entry, teams int) *Activity {
	return &Activity{
		ActivityInfo: ActivityInfo{
			ID: entry.ID, Name: strings.TrimSpace(entry.Name.Value),
			Scoring: entry.Scoring.Or(AsGiven), Unit: entry.Unit.Or(Number), Placed: entry.Typed.Value,
		},
		entry:  entry,
		Prizes: entry.Prizes,
		Totals: make([]rules.Optional[rules.Points], teams),
		Ranks:  make([]rules.Optional[int], teams),
		Points: make([]rules.Points, teams),
	}
}

// Started reports whether the activity has a score or a placing.
func (a *Activity) Started() bool { return a.Placing != nil || len(a.Scores) > 0 }

// add takes the next score or placing, in the order of their stamps.
func (a *Activity) add(entry *Entry) {
	if entry.Type == TypePlacing {
		a.Placing, a.Placed, a.Game = entry, true, entry.Game.Value
		return
	}
	a.Scores = append(a.Scores, entry)
	total := &a.Totals[entry.Team.Value.Index()]
	*total = rules.Some(total.Value + entry.Value.Value)
}

// award works out the ranks and points.
func (a *Activity) award() {
	if a.Placing != nil {
		copy(a.Ranks, a.Placing.Ranks)
	} else {
		a.rankByTotals()
	}
	for team, rank := range a.Ranks {
		switch {
		case a.Placing == nil && a.Scoring == AsGiven:
			a.Points[team] = a.Totals[team].Value
		case rank.Set && rank.Value <= len(a.Prizes):
			a.Points[team] = a.Prizes[rank.Value-1]
		}
	}
}

// rankByTotals gives each team that has a score the rank after all that did better: 1, 1, 3.
func (a *Activity) rankByTotals() {
	better := 1
	if a.Scoring == LowestWins {
		better = -1
	}
	for team, total := range a.Totals {
		if !total.Set {
			continue
		}
		a.Ranks[team] = rules.Some(1)
		for _, other := range a.Totals {
			if other.Set && cmp.Compare(other.Value, total.Value) == better {
				a.Ranks[team].Value++
			}
		}
	}
}

// Winners lists the teams that came first. The smallest of some penalties is no win.
func (a *Activity) Winners() (winners []rules.TeamID) {
	for i, rank := range a.Ranks {
		if rank == rules.Some(1) && (a.Placing != nil || a.Scoring != AsGiven || a.Points[i] > 0) {
			winners = append(winners, rules.TeamID(i+1))
		}
	}
	return winners
}
