package breach

import (
	"slices"

	"campref/rules"
)

// newTable shuffles the decks, and rolls for the order in which organisations are chosen.
func newTable(settings *Settings, seats int, seed int64) *table {
	t := &table{settings: settings, dice: newDice(seed), players: make([]player, seats), phase: PhaseChoose}
	for i := range t.players {
		t.players[i].money = StartingMoney
	}
	for i, deck := range Decks {
		t.piles[i].cards = settings.Pack.Cards(deck)
		t.dice.shuffle(t.piles[i].cards)
	}
	t.recordMoney()
	t.choosers = t.rollOff(t.inOrder(1), StoryEntry{What: RolledToChoose}, seats)
	return t
}

// rollOff returns the best of some seats, from the highest roll down. Equal rolls are rolled again
// among the tied seats, as long as that matters for the places wanted. Each roll goes into the story as a copy of
// entry.
func (t *table) rollOff(teams []rules.TeamID, entry StoryEntry, wanted int) []rules.TeamID {
	if len(teams) == 1 {
		return teams
	}
	var bySum [13][]rules.TeamID
	for _, team := range teams {
		roll := t.dice.two()
		entry.Team, entry.Dice = team, roll
		t.addToStory(entry)
		bySum[roll[0]+roll[1]] = append(bySum[roll[0]+roll[1]], team)
	}
	entry.AfterTie = true
	var order []rules.TeamID
	for _, tied := range slices.Backward(bySum[:]) {
		if len(tied) > 0 && len(order) < wanted {
			order = append(order, t.rollOff(tied, entry, wanted-len(order))...)
		}
	}
	return order
}

// choosingRolls has more than one roll after a tie.
func (t *table) choosingRolls(team rules.TeamID) (rolls [][2]int) {
	for _, entry := range t.story {
		if entry.What == RolledToChoose && entry.Team == team {
			rolls = append(rolls, entry.Dice)
		}
	}
	return rolls
}

func (t *table) choose(organisation Organisation) {
	team := t.choosers[0]
	t.player(team).organisation = organisation
	t.addToStory(StoryEntry{What: Chose, Team: team, Organisation: organisation})
	if t.choosers = t.choosers[1:]; len(t.choosers) == 0 {
		t.first = t.rollOff(t.inOrder(1), StoryEntry{What: RolledToStart}, 1)[0]
		t.beginRound()
	}
}
