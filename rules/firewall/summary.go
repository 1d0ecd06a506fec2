package firewall

import "campref/rules"

// summary sums up bot games.
type summary struct {
	records, longestRows []int
	lengths              []rules.Millis
	guesses, hits        int
	byTiebreak           int
	wins                 map[string]int
}

// Simulation is what many bot games came to.
type Simulation struct {
	Games            int            `json:"games"`
	MedianRecords    int            `json:"medianRecords"`
	MedianClock      rules.Millis   `json:"medianClock"`
	MedianLongestRow int            `json:"medianLongestRow"`
	Guesses          int            `json:"guesses"`
	Hits             int            `json:"hits"`
	WonByTiebreak    int            `json:"wonByTiebreak"`
	Wins             map[string]int `json:"wins"` // a shared first place counts for each team
}

func newSummary() rules.Summary { return &summary{wins: map[string]int{}} }

// Add implements rules.Summary.
func (s *summary) Add(game rules.Played) {
	state := game.State.(*State)
	longest := 0
	for _, team := range state.Tally.Teams {
		longest = max(longest, len(team.Row))
		s.guesses += len(team.Attempts)
		s.hits += len(team.Row) - team.Row.Unrevealed()
	}
	s.records = append(s.records, len(game.Records))
	s.longestRows = append(s.longestRows, longest)
	s.lengths = append(s.lengths, state.Clock.At(game.End))

	ranking := state.Rank(state.Tally)
	if ranking[0].Unrevealed == 0 {
		s.byTiebreak++
	}
	for _, team := range ranking {
		if team.Rank == 1 {
			s.wins[team.Name]++
		}
	}
}

// Result implements rules.Summary.
func (s *summary) Result() rules.Simulation {
	return Simulation{
		Games:            len(s.records),
		MedianRecords:    rules.Median(s.records),
		MedianClock:      rules.Median(s.lengths),
		MedianLongestRow: rules.Median(s.longestRows),
		Guesses:          s.guesses,
		Hits:             s.hits,
		WonByTiebreak:    s.byTiebreak,
		Wins:             s.wins,
	}
}

// Measures implements rules.Simulation.
func (s Simulation) Measures() []rules.Measure {
	return append([]rules.Measure{
		rules.Count("Games", s.Games),
		rules.Count("Median records", s.MedianRecords),
		{Name: "Median length", Value: rules.TimeCell(s.MedianClock.String())},
		rules.Count("Median longest row", s.MedianLongestRow),
		rules.Count("Guesses", s.Guesses),
		rules.Count("Hits", s.Hits),
		rules.Count("Won by the tiebreak", s.WonByTiebreak),
	}, rules.Wins(s.Wins)...)
}
