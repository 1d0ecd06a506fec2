package debrief

import (
	"math"
	"slices"
)

// Title names an award.
type Title string

// The awards.
const (
	BestDeduction  Title = "deduction"  // the surest hit; of equals, the hit that took most reasoning
	LuckiestShot   Title = "lucky"      // the least likely hit
	UnluckiestMiss Title = "unlucky"    // the likeliest miss
	MissedChance   Title = "overlooked" // the miss that passed over the most chance
)

// Award goes to one guess.
type Award struct {
	Title Title
	Attempt
}

// awardRule says which guesses may have an award, and scores them. Scores compare item by item.
type awardRule struct {
	title    Title
	eligible func(Attempt) bool
	score    func(Attempt) []int
}

var awardRules = []awardRule{
	{
		BestDeduction,
		func(a Attempt) bool { return a.Hit && a.beatsBlindGuess() },
		func(a Attempt) []int { return []int{billionths(a.Chance.Value), a.kindsOfReason()} },
	},
	{
		LuckiestShot,
		// A hit that had no chance comes from a wrong record, not from luck.
		func(a Attempt) bool {
			return a.Hit && a.Chance.Value > 0 && billionths(a.Chance.Value) < billionths(0.5)
		},
		func(a Attempt) []int { return []int{-billionths(a.Chance.Value)} },
	},
	{
		UnluckiestMiss,
		func(a Attempt) bool {
			return !a.Hit && a.beatsBlindGuess() && billionths(a.Chance.Value) < billionths(1)
		},
		func(a Attempt) []int { return []int{billionths(a.Chance.Value)} },
	},
	{
		MissedChance,
		func(a Attempt) bool { return !a.Hit && billionths(a.Best.Value) > billionths(a.Chance.Value) },
		func(a Attempt) []int { return []int{billionths(a.Best.Value - a.Chance.Value)} },
	},
}

// Awards gives each award that some guess has earned. No estimate takes part, no guess wins twice,
// and of equals the earliest wins.
func Awards(attempts []Attempt) []Award {
	var awards []Award
	for _, rule := range awardRules {
		candidates := slices.DeleteFunc(slices.Clone(attempts), func(a Attempt) bool {
			hasWon := slices.ContainsFunc(awards, func(award Award) bool { return award.Record == a.Record })
			return hasWon || !a.Exact || !a.Chance.Set || !rule.eligible(a)
		})
		if len(candidates) > 0 {
			winner := slices.MaxFunc(candidates, func(a, b Attempt) int { return slices.Compare(rule.score(a), rule.score(b)) })
			awards = append(awards, Award{rule.title, winner})
		}
	}
	return awards
}

func (a Attempt) beatsBlindGuess() bool {
	return billionths(a.Chance.Value) > billionths(1/float64(a.TeamKnowledge.Settings.MaxNumber+1))
}

func (a Attempt) kindsOfReason() int {
	return len(slices.Compact(slices.Sorted(slices.Values(a.Explain()))))
}

// billionths lets chances that differ only by rounding be equal.
func billionths(chance float64) int { return int(math.Round(chance * 1e9)) }
