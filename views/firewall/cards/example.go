package cards

import game "campref/rules/firewall"

// Guessed is the place in ExampleRow of the card that the rules sheet and the slides work out.
const Guessed = 2

// ExampleRow is five cards of the game's own deck, in order. Two have the same number, and the guessed card's
// neighbours leave it only one possible number.
func ExampleRow(settings game.Settings) []game.Card {
	card := func(colour, number int) game.Card {
		return game.Card{Colour: settings.Colours[min(colour, len(settings.Colours)-1)], Number: max(number, 0)}
	}
	n := min(5, settings.MaxNumber-1)
	if len(settings.Colours) == 2 {
		return []game.Card{card(0, n-4), card(1, n-1), card(0, n), card(1, n), card(1, n+1)}
	}
	return []game.Card{card(4, n-4), card(2, n-1), card(1, n), card(0, n+1), card(3, n+1)}
}

// ExampleRivals deals two rows of four from across the deck. The smallest deck has just enough.
func ExampleRivals(settings game.Settings) (rows [2][]game.Card) {
	const dealt = 8
	for i := range dealt {
		rows[i%2] = append(rows[i%2], settings.CardAt(i*(settings.DeckSize()-1)/(dealt-1)))
	}
	return rows
}
