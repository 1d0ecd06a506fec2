package breach

import (
	"fmt"

	"campref/rules"
)

// Simulation is what many bot games came to. A shared first place counts as a win for each.
type Simulation struct {
	Games          int            `json:"games"`
	MedianRounds   int            `json:"medianRounds"`
	StoppedByLimit int            `json:"stoppedByLimit"`
	Wins           map[string]int `json:"wins"`       // by organisation
	WinsBySeat     []int          `json:"winsBySeat"` // to compare the styles of bots
}

type summary struct {
	Simulation
	rounds []int
}

func newSummary() rules.Summary {
	s := &summary{Simulation: Simulation{Wins: map[string]int{}}}
	for _, organisation := range Organisations {
		s.Wins[string(organisation)] = 0
	}
	return s
}

// Add implements rules.Summary.
func (s *summary) Add(game rules.Played) {
	state := game.State.(*State)
	if s.Games++; s.WinsBySeat == nil {
		s.WinsBySeat = make([]int, len(state.Teams))
	}
	s.rounds = append(s.rounds, state.table.round)
	if story := state.table.story; story[len(story)-1].What == RoundsRanOut {
		s.StoppedByLimit++
	}
	for _, team := range state.Places() {
		if team.Rank == 1 {
			s.Wins[string(team.Organisation.Value)]++
			s.WinsBySeat[team.ID.Index()]++
		}
	}
}

// Result implements rules.Summary.
func (s *summary) Result() rules.Simulation {
	s.MedianRounds = rules.Median(s.rounds)
	return s.Simulation
}

// Measures implements rules.Simulation.
func (s Simulation) Measures() []rules.Measure {
	measures := append([]rules.Measure{
		rules.Count("Games", s.Games),
		rules.Count("Median rounds", s.MedianRounds),
		rules.Count("Stopped by the limit", s.StoppedByLimit),
	}, rules.Wins(s.Wins)...)
	for i, wins := range s.WinsBySeat {
		measures = append(measures, rules.Count(fmt.Sprint("Wins: seat ", i+1), wins))
	}
	return measures
}
