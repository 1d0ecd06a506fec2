package firewall

import "campref/rules"

// Sight is all that one team can know by walking round the bases and listening. Bots choose from it
// alone, so they cannot cheat.
type Sight struct {
	Settings Settings
	Team     rules.TeamID
	Rows     [][]SeenCard // in setup order
}

// SeenCard is a card as one team knows it.
type SeenCard struct {
	ID     rules.RecordID
	Colour Colour
	Turned bool
	// Number is known if the card is turned, or the team's own.
	Number rules.Optional[int]
	// Misses are the numbers that were said for it in vain.
	Misses []int
}

// SightOf returns what a team can know of the play in a tally.
func SightOf(settings Settings, tally *Tally, team rules.TeamID) Sight {
	sight := Sight{Settings: settings, Team: team, Rows: make([][]SeenCard, len(tally.Teams))}
	for i, holding := range tally.Teams {
		misses := map[rules.RecordID][]int{}
		for _, attempt := range holding.Attempts {
			if !attempt.Hit.Value && !holding.Futile[attempt.ID] {
				misses[attempt.Card.Value] = append(misses[attempt.Card.Value], attempt.Number.Value)
			}
		}
		for _, slot := range holding.Row {
			seen := SeenCard{ID: slot.ID, Colour: slot.Colour, Turned: slot.Turned(), Misses: misses[slot.ID]}
			if seen.Turned || holding.ID == team {
				seen.Number = rules.Some(slot.Number)
			}
			sight.Rows[i] = append(sight.Rows[i], seen)
		}
	}
	return sight
}
