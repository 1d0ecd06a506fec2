package breach

import "strconv"

// Deck names one of the four decks.
type Deck string

// The decks.
const (
	AttackDeck  Deck = "attack"
	DefenceDeck Deck = "defence"
	MarketDeck  Deck = "market"
	EventDeck   Deck = "event"
)

// Decks lists the decks, in the order in which they are first shuffled.
var Decks = [...]Deck{AttackDeck, DefenceDeck, MarketDeck, EventDeck}

// CardID names one card of a game.
type CardID string

// Card is one card. It never changes.
type Card struct {
	ID   CardID `json:"id"`
	Deck Deck   `json:"deck"`
	// Side is what the card adds to. On the black market, Attack is the APT group and Defence is Awareness.
	Side     Side     `json:"side,omitempty"`
	Category Category `json:"category,omitempty"` // none for a market card, which fits any
	Value    int      `json:"value,omitempty"`
	Price    int      `json:"price,omitempty"` // of an attack card, for MI9
	Name     Text     `json:"name,omitempty"`  // none for a market card, which the rules name
	Text     Text     `json:"text,omitempty"`
	Event    *Event   `json:"event,omitempty"`
}

// Fits reports whether the card can be played on a side in a category.
func (c *Card) Fits(side Side, category Category) bool {
	return c.Side == side && (c.Category == category || c.Deck == MarketDeck)
}

// Cards returns one deck of the pack, unshuffled.
func (p *Pack) Cards(deck Deck) []*Card {
	var cards []*Card
	add := func(card Card, copies int) {
		for range copies {
			card.Deck, card.ID = deck, CardID(string(deck[:1])+strconv.Itoa(len(cards)+1))
			cards = append(cards, new(card))
		}
	}
	switch deck {
	case AttackDeck:
		for _, d := range p.Attack {
			price := d.Value * p.House.PricePerPoint
			add(Card{Side: Attack, Category: d.Category, Value: d.Value, Price: price, Name: d.Name, Text: d.Text}, d.Copies)
		}
	case DefenceDeck:
		for _, d := range p.Defence {
			add(Card{Side: Defence, Category: d.Category, Value: d.Value, Name: d.Name, Text: d.Text}, d.Copies)
		}
	case MarketDeck:
		add(Card{Side: Attack, Value: MarketValue}, p.Market.APT)
		add(Card{Side: Defence, Value: MarketValue}, p.Market.Awareness)
	case EventDeck:
		for i := range p.Events {
			add(Card{Event: &p.Events[i]}, 1)
		}
	}
	return cards
}
