package breach

import (
	"cmp"

	"campref/rules"
)

// State is a game of Breach at one point of its log. It holds every secret, and never changes.
type State struct {
	Teams []rules.Team

	seed        int64
	table       *table
	styles      []Style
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

// RunsUntil implements rules.State.
func (s *State) RunsUntil() rules.Stamp {
	if s.Stage(0) == rules.Running {
		return rules.Forever
	}
	return 0
}

// Notices implements rules.State. Nothing illegal is ever stored, so there are none.
func (*State) Notices(rules.Scene) []rules.Notice { return []rules.Notice{} }

// Pack returns the pack that the game is played with. It must not be changed.
func (s *State) Pack() *Pack { return s.table.settings.Pack }

// clockAt is the time played since the first move.
func (s *State) clockAt(now rules.Stamp) rules.Millis {
	if s.Stage(now) != rules.Running {
		return s.clock
	}
	return s.clock + max(0, now.Since(s.lastAt.Or(now)))
}

// Standings is the ranking at one moment, as the API sends it.
type Standings struct {
	State       rules.Stage  `json:"state"`
	Clock       rules.Millis `json:"clock"`
	Frozen      bool         `json:"frozen"`      // never
	Provisional bool         `json:"provisional"` // never
	Teams       []Standing   `json:"teams"`
}

// Standing is one player's place.
type Standing struct {
	rules.Team
	Rank         int                          `json:"rank"`
	Organisation rules.Optional[Organisation] `json:"organisation"`
	Money        int                          `json:"money"`
	Out          bool                         `json:"out"`
}

// Standings implements rules.State.
func (s *State) Standings(_ rules.Station, now rules.Stamp) rules.Report {
	return Standings{State: s.Stage(now), Clock: s.clockAt(now), Teams: s.Ranking()}
}

// Ranking puts the richest first, and the ruined last by the money that they had before. Equal money
// shares a rank.
func (s *State) Ranking() []Standing {
	ahead := func(a, b Standing) int {
		worth := func(team Standing) (int, int) {
			if team.Out {
				return -1, s.table.player(team.ID).hadBefore
			}
			return team.Money, 0
		}
		moneyA, beforeA := worth(a)
		moneyB, beforeB := worth(b)
		return cmp.Or(cmp.Compare(moneyB, moneyA), cmp.Compare(beforeB, beforeA))
	}
	ranking := make([]Standing, len(s.Teams))
	for i, p := range s.table.players {
		ranking[i] = Standing{Team: s.Teams[i], Organisation: p.chosen(), Money: p.money, Out: p.ruined}
	}
	rules.Rank(ranking, ahead, func(team *Standing) *int { return &team.Rank })
	return ranking
}

func (p *player) chosen() rules.Optional[Organisation] {
	return rules.Optional[Organisation]{Value: p.organisation, Set: p.organisation != ""}
}

// Table implements rules.Report.
func (s Standings) Table() (headings []string, rows [][]any) {
	for _, team := range s.Teams {
		ruined := ""
		if team.Out {
			ruined = "yes"
		}
		rows = append(rows, []any{team.Rank, team.Name, string(team.Organisation.Value), team.Money, ruined})
	}
	return []string{"Rank", "Team", "Organisation", "Money", "Ruined"}, rows
}
