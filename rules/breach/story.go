package breach

import "campref/rules"

// StoryKind says what a StoryEntry is about.
type StoryKind string

// The kinds of story entry.
const (
	RolledToChoose StoryKind = "rolledToChoose"
	Chose          StoryKind = "chose"
	RolledToStart  StoryKind = "rolledToStart"
	RoundBegan     StoryKind = "roundBegan"
	Dealt          StoryKind = "dealt"
	Rolled         StoryKind = "rolled"
	Bought         StoryKind = "bought"
	Declined       StoryKind = "declined"
	EventDrawn     StoryKind = "event"
	Upgraded       StoryKind = "upgraded"
	Attacked       StoryKind = "attacked"
	Defended       StoryKind = "defended"
	BoughtOff      StoryKind = "boughtOff"
	Resolved       StoryKind = "resolved"
	Discarded      StoryKind = "discarded"
	Taxed          StoryKind = "taxed"
	Ruined         StoryKind = "ruined"
	RoundsRanOut   StoryKind = "roundsRanOut"
	EndedEarly     StoryKind = "endedEarly"
	TakenBack      StoryKind = "takenBack"
)

// StoryEntry is one line of the story: the public account of a game, which pages show. Everyone at the table saw what
// it tells, so the story holds no secret.
type StoryEntry struct {
	What         StoryKind    `json:"what"`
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
	AfterTie     bool         `json:"afterTie,omitempty"` // a setup roll that is made again
	Effects      []Effect     `json:"effects,omitempty"`  // of an event, on each player whom it is for
}

// addToStory returns the entry with its round.
func (t *table) addToStory(entry StoryEntry) StoryEntry {
	entry.Round = t.round
	t.story = append(t.story, entry)
	return entry
}
