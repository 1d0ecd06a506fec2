package firewall

import "slices"

// Colour is the name of one of a game's colours.
type Colour string

// Card is one card of the deck.
type Card struct {
	Colour Colour `json:"colour"`
	Number int    `json:"number"`
}

// Order is the card's place in the sorted deck, from 0: by number, and then by colour.
func (s Settings) Order(card Card) int {
	return card.Number*len(s.Colours) + slices.Index(s.Colours, card.Colour)
}

// CardAt is the inverse of Order.
func (s Settings) CardAt(order int) Card {
	return Card{Colour: s.Colours[order%len(s.Colours)], Number: order / len(s.Colours)}
}
