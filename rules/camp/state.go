package camp

import (
	"slices"
	"sync"

	"campref/rules"
	"campref/rules/gamelog"
)

// State is a camp at one point of its log. It holds every secret, and never changes.
type State struct {
	*gamelog.Records[*Entry]
	Leaders []string
	Table   *Table
	// End is when the camp ended, or Forever.
	End rules.Stamp

	// NamesShown is set while the public may see the children's table. A freeze does not delay it.
	NamesShown bool

	setup         rules.Setup
	added         []rules.Team
	addedBy       []*Entry // the record of each added team
	firstChildren int      // how many members the camp was made with
	public        *Table   // as far as a freeze lets everyone see
	frozenSince   rules.Stamp
	lastFinal     *Entry
	notices       func() []rules.Notice
	encoder       *snapshotEncoder
}

func newState(records *gamelog.Records[*Entry], leaders []string, encoder *snapshotEncoder) *State {
	s := &State{Records: records, Leaders: leaders, End: rules.Forever, setup: records.Setup(), encoder: encoder}
	s.setup.Settings, s.notices = rules.Encode(Settings{Leaders: leaders}), sync.OnceValue(s.findNotices)
	s.findAddedTeams()
	for _, members := range s.FirstSetup().Members {
		s.firstChildren += len(members)
	}
	freeze := gamelog.NotFrozen
	for _, entry := range s.InForce {
		switch freeze.Apply(&entry.Header); entry.Type {
		case gamelog.TypeEnd:
			s.End = min(s.End, entry.At)
		case TypeFinal:
			s.lastFinal = entry
		case TypeShowNames:
			s.NamesShown = entry.Shown.Value
		}
	}
	s.Table = s.newTable(s.InForce, rules.Forever)
	if s.public, s.frozenSince = s.Table, freeze.Since; s.frozenSince != rules.Forever {
		s.public = s.newTable(s.InForceAtFreeze(s.frozenSince), s.frozenSince)
	}
	return s
}

// Setup implements rules.State.
func (s *State) Setup() rules.Setup { return s.setup }

// PublicSetup implements rules.Freezable.
func (s *State) PublicSetup(now rules.Stamp) rules.Setup {
	setup := s.setup
	if !s.Ranking(now).Public {
		setup.Dropped = s.DroppedAtFreeze(s.frozenSince)
	}
	return setup
}

// Stage implements rules.State. A camp begins when it is created.
func (s *State) Stage(now rules.Stamp) rules.Stage {
	if now >= s.End {
		return rules.Ended
	}
	return rules.Running
}

// RunsUntil implements rules.State. A camp has no clock.
func (*State) RunsUntil() rules.Stamp { return 0 }

// PlayedAt implements rules.State. A camp's diplomas carry its last day.
func (s *State) PlayedAt() rules.Optional[rules.Stamp] {
	if s.End == rules.Forever {
		return rules.Optional[rules.Stamp]{}
	}
	return rules.Some(s.End)
}

// Settled implements rules.State.
func (s *State) Settled(now rules.Stamp) bool {
	return s.Stage(now) == rules.Ended && s.changedAfterFinal() == nil
}

// Frozen reports whether the public table has stopped following the records.
func (s *State) Frozen(now rules.Stamp) bool { return now >= s.frozenSince }

// TableFor is the one place that decides whether a viewer sees past a freeze.
func (s *State) TableFor(viewer rules.Station) *Table {
	if viewer == rules.Organiser {
		return s.Table
	}
	return s.public
}

// CeremonyHeld reports whether the ceremony has been held since the camp's end.
func (s *State) CeremonyHeld() bool { return s.CeremonyIsOver(s.End) }

func (s *State) ceremony(now rules.Stamp) *gamelog.Ceremony[Standing] {
	if s.Stage(now) != rules.Ended {
		return nil
	}
	return gamelog.CeremonyOf(s.Records, s.End, func() []Standing {
		lastFirst := slices.Clone(s.Table.Teams)
		slices.Reverse(lastFirst)
		return lastFirst
	})
}

func (s *State) winnerIsPublic(now rules.Stamp) bool {
	return !s.Frozen(now) || s.ceremony(now).HasCalled(func(team Standing) bool { return team.Rank == 1 })
}

// Ranking implements rules.State.
func (s *State) Ranking(now rules.Stamp) rules.Ranking {
	ranking := rules.Ranking{
		Final:   s.Settled(now),
		Public:  s.winnerIsPublic(now),
		Columns: []rules.Column{{Name: "points", Heading: "Points"}},
		Entered: map[rules.GameID][]rules.Optional[int]{},
	}
	for _, team := range s.Table.Teams {
		figures := []rules.Cell{rules.NumberCell(team.Points.Float())}
		ranking.Places = append(ranking.Places, rules.Place{Team: team.Team, Rank: team.Rank, Figures: figures})
	}
	for round := range s.Table.Rounds() {
		if round.Placing != nil && round.Placing.Game.Value != "" {
			ranking.Entered[round.Placing.Game.Value] = round.Placing.ranksOfGame()
		}
	}
	return ranking
}
