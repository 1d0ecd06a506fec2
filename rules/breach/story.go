package breach

import "campref/rules"

// What says what kind of thing happened.
type What string

// The kinds of happening.
const (
	RolledToChoose What = "rolledToChoose"
	Chose          What = "chose"
	RolledToStart  What = "rolledToStart"
	RoundBegan     What = "roundBegan"
	Dealt          What = "dealt"
	Rolled         What = "rolled"
	Bought         What = "bought"
	Declined       What = "declined"
	EventStruck    What = "event"
	Upgraded       What = "upgraded"
	Attacked       What = "attacked"
	Defended       What = "defended"
	BoughtOff      What = "boughtOff"
	Resolved       What = "resolved"
	Discarded      What = "discarded"
	Taxed          What = "taxed"
	Ruined         What = "ruined"
	RoundsRanOut   What = "roundsRanOut"
	EndedEarly     What = "endedEarly"
	TakenBack      What = "takenBack"
)

// Happening is one line of a game's story. Everyone at the table saw it, so it holds no secret.
type Happening struct {
	What         What         `json:"what"`
	Round        int          `json:"round"`
	Team         rules.TeamID `json:"team,omitempty"`
	Dice         [2]int       `json:"dice,omitzero"`
	Organisation Organisation `json:"organisation,omitempty"`
	Side         Side         `json:"side,omitempty"`
	Category     Category     `json:"category,omitempty"`
	Level        int          `json:"level,omitempty"`
	Money        int          `json:"money,omitempty"`
	Deck         Deck         `json:"deck,omitempty"`
	Card         *Played      `json:"card,omitempty"`
	Battle       *Battle      `json:"battle,omitempty"`
}

func (t *table) tell(happening Happening) {
	happening.Round = t.round
	t.story = append(t.story, happening)
}
