package breach

import "campref/rules"

// State is a game of Breach at one point of its log. It holds every secret, and never changes.
type State struct {
	Teams []rules.Team

	setup       rules.Setup
	seed        int64
	table       *table
	styles      []Style
	hosting     Hosting
	steps       [4]int // rises with each move of a seat, and with each move taken back
	paused      bool
	canTakeBack bool
	clock       rules.Millis // at lastAt
	lastAt      rules.Optional[rules.Stamp]
}

// Stage implements rules.State. The game begins when it is created.
func (s *State) Stage(rules.Stamp) rules.Stage {
	switch {
	case s.table.phase == PhaseOver:
		return rules.Ended
	case s.paused:
		return rules.Paused
	default:
		return rules.Running
	}
}

// Setup implements rules.State.
func (s *State) Setup() rules.Setup { return s.setup }

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Stage(0) == rules.Running {
		return rules.Forever
	}
	return 0
}

// PlayedAt implements rules.State.
func (s *State) PlayedAt() rules.Optional[rules.Stamp] { return s.lastAt }

// Settled implements rules.State. The server keeps the money, so nothing is left to count at the end.
func (s *State) Settled(now rules.Stamp) bool { return s.Stage(now) == rules.Ended }

// Notices implements rules.State. Nothing illegal is ever stored, so there are none.
func (*State) Notices(rules.ViewContext) []rules.Notice { return []rules.Notice{} }

// Pack returns the pack that the game is played with. The caller must not change the pack.
func (s *State) Pack() *Pack { return s.table.settings.Pack }

// clockAt is the time played since the first move.
func (s *State) clockAt(now rules.Stamp) rules.Millis {
	if s.Stage(now) != rules.Running {
		return s.clock
	}
	return s.clock + max(0, now.Since(s.lastAt.Or(now)))
}
