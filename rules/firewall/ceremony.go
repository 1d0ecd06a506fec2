package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// Called is a team as the ceremony announces it: its place, ignoring any freeze, and its whole row face up.
type Called struct {
	Standing
	Row []ShownCard `json:"row"`
	// Why says what puts the team above the team that was called before.
	Why Reason `json:"why"`
	// Margin is the cards or milliseconds by which the team is ahead, where Why has a margin.
	Margin int64 `json:"margin"`
}

// ShownCard is a card with its number, once the game is over.
type ShownCard struct {
	Card
	Turned bool `json:"turned"` // by a guess
}

// Reason is what decides between two neighbours in the ranking.
type Reason string

// The reasons.
const (
	IsLast     Reason = "last"
	MoreCards  Reason = "cards"
	HeldLonger Reason = "time"
	// HeldLongerRoughly has no margin, because one of the two times is approximate.
	HeldLongerRoughly Reason = "roughly"
	HadCards          Reason = "played"
	ByRuling          Reason = "ruling"
	ByPlayoff         Reason = "playoff"
	Shared            Reason = "shared"
)

func (s *State) ceremony(now rules.Stamp) *gamelog.Ceremony[Called] {
	if s.Stage(now) != rules.Ended {
		return nil
	}
	return gamelog.CeremonyOf(s.Records, s.Clock.end, s.CeremonyOrder)
}

// CeremonyHeld reports whether the ceremony has been held since the game's end.
func (s *State) CeremonyHeld() bool { return s.CeremonyIsOver(s.Clock.end) }

// CeremonyOrder lists every team from last place to first, with the reason for its place.
func (s *State) CeremonyOrder() []Called {
	ranking := s.Rank(s.Tally)
	all := make([]Called, len(ranking))
	for i := range all {
		called := Called{Standing: ranking[len(ranking)-1-i], Row: []ShownCard{}, Why: IsLast}
		for _, slot := range s.Tally.Team(called.ID).Row {
			called.Row = append(called.Row, ShownCard{Card: slot.Card, Turned: slot.Turned()})
		}
		if i > 0 {
			called.Why, called.Margin = whyAbove(called.Standing, all[i-1].Standing)
		}
		all[i] = called
	}
	return all
}

func whyAbove(above, below Standing) (Reason, int64) {
	switch {
	case below.Dropped && !above.Dropped:
		return IsLast, 0
	case above.Rank == below.Rank:
		return Shared, 0
	case above.Unrevealed != below.Unrevealed:
		return MoreCards, int64(above.Unrevealed - below.Unrevealed)
	case above.heldUntil() == below.heldUntil():
		return ByPlayoff, 0
	case !below.hadCard:
		return HadCards, 0
	case !below.OutAt.Set:
		return ByRuling, 0
	case above.Approximate() || below.Approximate():
		return HeldLongerRoughly, 0
	case above.OutClock == below.OutClock:
		// The game clock stood still between the two.
		return HeldLonger, int64(above.OutAt.Value.Since(below.OutAt.Value))
	default:
		return HeldLonger, int64(above.OutClock.Value - below.OutClock.Value)
	}
}
