package evening

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// State is an evening at one point of its log. It holds the children's names, and never changes.
type State struct {
	*gamelog.Records[*Entry]
	Tables  []Table
	Players []Finisher // in rank order
	Teams   []Standing // in rank order
	// ShowsNames is set while the public may see the children's names.
	ShowsNames bool
	// Games is empty until WithGames gives them, because the evening's log does not have them.
	Games []TableGame

	seating
	settings *sharedSettings
	results  []*Entry
}

func newState(records *gamelog.Records[*Entry], seating seating, settings *sharedSettings) *State {
	s := &State{Records: records, seating: seating, settings: settings, results: records.OfType(TypeResult)}
	for i, seats := range seating.seats {
		if !records.NumbersChildren() {
			seats = seating.renamed(seats, s.Setup())
		}
		s.Tables = append(s.Tables, Table{Number: i + 1, Seats: seats, Result: s.result(i + 1)})
	}
	for _, entry := range records.OfType(TypeShowNames) {
		s.ShowsNames = entry.Shown.Value
	}
	s.Players = finishers(s.Tables)
	s.Teams = standings(s.Setup(), s.Players)
	return s
}

// HideNames implements rules.ShowsNames.
func (s *State) HideNames() (rules.Draft, bool) {
	return rules.Draft{Type: TypeShowNames, Fields: Fields{Shown: rules.Some(false)}}, s.ShowsNames
}

// Awaited lists the tables that have no result.
func (s *State) Awaited() []Table {
	return slices.DeleteFunc(slices.Clone(s.Tables), func(table Table) bool { return table.Result != nil })
}

// Stage implements rules.State. An evening ends by itself with its last table.
func (s *State) Stage(now rules.Stamp) rules.Stage {
	switch {
	case !s.startedAt.Set:
		return rules.Ready
	case s.endedAt.Set || s.Settled(now):
		return rules.Ended
	case s.paused:
		return rules.Paused
	default:
		return rules.Running
	}
}

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Stage(0) == rules.Running {
		return rules.Forever
	}
	return 0
}

// PlayedAt implements rules.State.
func (s *State) PlayedAt() rules.Optional[rules.Stamp] { return s.startedAt }

// Settled implements rules.State.
func (s *State) Settled(rules.Stamp) bool { return s.startedAt.Set && len(s.Awaited()) == 0 }

// Notices implements rules.State. A result that contradicts itself is refused, so there are none.
func (*State) Notices(rules.ViewContext) []rules.Notice { return []rules.Notice{} }

// Ranking implements rules.State.
func (s *State) Ranking(now rules.Stamp) rules.Ranking {
	ranking := rules.Ranking{Final: s.Settled(now), Public: true, Columns: []rules.Column{
		{Name: "points", Heading: "Points"}, {Name: "players", Heading: "Players"},
	}}
	for _, team := range s.Teams {
		figures := []rules.Cell{rules.NumberCell(team.Points.Float()), rules.NumberCell(team.Players)}
		ranking.Places = append(ranking.Places, rules.Place{Team: team.Team, Rank: team.Rank, Absent: team.Players == 0, Figures: figures})
	}
	return ranking
}
