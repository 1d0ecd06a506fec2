package debrief

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
)

// Why says whether a card could have had a number, and if not, the plainest reason.
type Why string

// The reasons, plainest first.
const (
	Possible      Why = "possible"
	TooLow        Why = "low"    // for the cards below it
	TooHigh       Why = "high"   // for the cards above it
	AlreadyMissed Why = "missed" // the number was said for this card in vain
	InOwnRow      Why = "own"
	SeenElsewhere Why = "seen"
	Needed        Why = "needed" // the other unrevealed cards would not fit
)

// Explain gives the reason for each number of the guessed card, or nothing if the guess has no chance
// worked out. A number that sampling never met stays Possible: an estimate proves nothing.
func (a Attempt) Explain() []Why {
	if !a.Chance.Set {
		return nil
	}
	settings, row, place := a.TeamKnowledge.Settings, a.Row(), a.Place(a.Entry.Card.Value)
	holders := knownHolders(a.TeamKnowledge)
	below := packCards(settings, holders, row[:place], -1, +1)
	fromTop := slices.Clone(row[place+1:])
	slices.Reverse(fromTop)
	above := packCards(settings, holders, fromTop, settings.DeckSize(), -1)

	reasons := make([]Why, settings.MaxNumber+1)
	for number := range reasons {
		card := firewall.Card{Colour: row[place].Colour, Number: number}
		holder, known := holders[card]
		switch order := settings.Order(card); {
		case a.Odds[number] > 0:
			reasons[number] = Possible
		case order <= below:
			reasons[number] = TooLow
		case order >= above:
			reasons[number] = TooHigh
		case slices.Contains(row[place].Misses, number):
			reasons[number] = AlreadyMissed
		case holder == a.TeamKnowledge.Team:
			reasons[number] = InOwnRow
		case known:
			reasons[number] = SeenElsewhere
		case a.Exact:
			reasons[number] = Needed
		default:
			reasons[number] = Possible
		}
	}
	return reasons
}

// knownHolders says whose row holds each card whose number the team knows.
func knownHolders(knowledge firewall.TeamKnowledge) map[firewall.Card]rules.TeamID {
	holders := map[firewall.Card]rules.TeamID{}
	for i, row := range knowledge.Rows {
		for _, seen := range row {
			if seen.Number.Set {
				holders[firewall.Card{Colour: seen.Colour, Number: seen.Number.Value}] = rules.TeamID(i + 1)
			}
		}
	}
	return holders
}

// packCards gives each card the nearest place in the sorted deck that it could have, going from order in the
// direction of step. It returns the place of the last card.
func packCards(settings firewall.Settings, holders map[firewall.Card]rules.TeamID, cards []firewall.SeenCard, order, step int) int {
	for _, seen := range cards {
		if seen.Number.Set {
			order = settings.Order(firewall.Card{Colour: seen.Colour, Number: seen.Number.Value})
			continue
		}
		for order += step; order >= 0 && order < settings.DeckSize(); order += step {
			card := settings.CardAt(order)
			if _, known := holders[card]; !known && card.Colour == seen.Colour && !slices.Contains(seen.Misses, card.Number) {
				break
			}
		}
	}
	return order
}
