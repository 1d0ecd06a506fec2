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
	for _, team := range state.Ranking() {
		if team.Rank == 1 {
			s.Wins[string(team.Organisation.Value)]++
			s.WinsBySeat[team.ID.Index()]++
		}
	}
}

// Result implements rules.Summary.
func (s *summary) Result() rules.Report {
	s.MedianRounds = rules.Median(s.rounds)
	return s.Simulation
}

// Table implements rules.Report.
func (s Simulation) Table() (headings []string, rows [][]any) {
	rows = append([][]any{
		{"Games", s.Games},
		{"Median rounds", s.MedianRounds},
		{"Stopped by the limit", s.StoppedByLimit},
	}, rules.WinRows(s.Wins)...)
	for i, wins := range s.WinsBySeat {
		rows = append(rows, []any{fmt.Sprint("Wins: seat ", i+1), wins})
	}
	return []string{"Measure", "Value"}, rows
}
