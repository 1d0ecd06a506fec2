package firewall

import "campref/rules"

// TeamKnowledge is all that one team can know by walking round the bases and listening. Bots choose from this knowledge
// alone, so they cannot cheat.
type TeamKnowledge struct {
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
	// Misses are the numbers that were said for the card in vain.
	Misses []int
}

// KnowledgeOf returns what a team can know of the play in a tally.
func KnowledgeOf(settings Settings, tally *Tally, team rules.TeamID) TeamKnowledge {
	knowledge := TeamKnowledge{Settings: settings, Team: team, Rows: make([][]SeenCard, len(tally.Teams))}
	for i, teamPlay := range tally.Teams {
		misses := map[rules.RecordID][]int{}
		for _, attempt := range teamPlay.Attempts {
			if !attempt.Hit.Value && !teamPlay.Futile[attempt.ID] {
				misses[attempt.Card.Value] = append(misses[attempt.Card.Value], attempt.Number.Value)
			}
		}
		for _, slot := range teamPlay.Row {
			seen := SeenCard{ID: slot.ID, Colour: slot.Colour, Turned: slot.Turned(), Misses: misses[slot.ID]}
			if seen.Turned || teamPlay.ID == team {
				seen.Number = rules.Some(slot.Number)
			}
			knowledge.Rows[i] = append(knowledge.Rows[i], seen)
		}
	}
	return knowledge
}
