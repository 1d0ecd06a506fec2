package debrief

import "campref/rules"

// Figures say how one team guessed.
type Figures struct {
	Guesses, Hits int
	// Expected adds up the chances of the team's guesses: the hits that average luck would have given.
	Expected float64
	// Offered adds up the best chances that the team could have taken instead.
	Offered float64
	// Estimated is set if either sum includes an estimate.
	Estimated bool
}

// FiguresOf adds up the guesses of one team.
func FiguresOf(team rules.TeamID, attempts []Attempt) Figures {
	var figures Figures
	for _, attempt := range attempts {
		if attempt.Entry.By.Value != team {
			continue
		}
		figures.Guesses++
		if attempt.Hit {
			figures.Hits++
		}
		if attempt.Chance.Set {
			figures.Expected += attempt.Chance.Value
			figures.Offered += attempt.Best.Value
			figures.Estimated = figures.Estimated || !attempt.Exact
		}
	}
	return figures
}

// Aim is the share of the chances on offer that the team took: 1 if it always made the best guess.
func (f Figures) Aim() rules.Optional[float64] {
	if f.Offered == 0 {
		return rules.Optional[float64]{}
	}
	return rules.Some(f.Expected / f.Offered)
}
