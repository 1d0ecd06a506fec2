package debrief

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
)

// Attempt is an analysed guess with its record.
type Attempt struct {
	Guess
	Entry *firewall.Entry
	Hit   bool // the attempt turned a card
}

// Attempts joins the analysis of a state to its records.
func Attempts(state *firewall.State, guesses []Guess) []Attempt {
	entries := map[rules.RecordID]*firewall.Entry{}
	for _, entry := range state.Tally.Play {
		entries[entry.ID] = entry
	}
	attempts := make([]Attempt, len(guesses))
	for i, guess := range guesses {
		entry := entries[guess.Record]
		futile := state.Tally.Team(entry.Team.Value).Futile[entry.ID]
		attempts[i] = Attempt{Guess: guess, Entry: entry, Hit: entry.Hit.Value && !futile}
	}
	return attempts
}

// Row is the row that was guessed at, as the guessing team saw it.
func (a Attempt) Row() []firewall.SeenCard {
	return a.TeamKnowledge.Rows[a.Entry.Team.Value.Index()]
}

// Place returns the index of a card in that row, or -1.
func (a Attempt) Place(card rules.RecordID) int { return placeIn(a.Row(), card) }

func placeIn(row []firewall.SeenCard, card rules.RecordID) int {
	return slices.IndexFunc(row, func(seen firewall.SeenCard) bool { return seen.ID == card })
}
