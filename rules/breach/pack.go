package breach

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"campref/rules"
)

// DefaultPackFile is the built-in pack, as the file that an organiser downloads and edits.
//
//go:embed pack.json
var DefaultPackFile []byte

// DefaultPack returns the built-in pack. The caller must not change the pack.
var DefaultPack = sync.OnceValue(func() *Pack {
	pack, err := ParsePack(DefaultPackFile)
	if err != nil {
		panic(err)
	}
	return pack
})

// Pack holds the house rules and every card.
type Pack struct {
	Format  string       `json:"format"`
	Version int          `json:"version"`
	House   HouseRules   `json:"houseRules"`
	Attack  []CardDesign `json:"attack"`
	Defence []CardDesign `json:"defence"`
	Market  Market       `json:"market"`
	Events  []Event      `json:"events"`
}

// IsBuiltIn reports whether the pack is the built-in pack, unchanged.
func (p *Pack) IsBuiltIn() bool { return bytes.Equal(rules.Encode(p), builtInEncoded()) }

var builtInEncoded = sync.OnceValue(func() []byte { return rules.Encode(DefaultPack()) })

// HouseRules are the figures that the rules leave open.
type HouseRules struct {
	// DamagePerPoint is what each point of margin costs the target, by the number of players.
	DamagePerPoint map[string]int `json:"damagePerPoint"`
	// APTDamage is added for each APT group that did not cheat, in an attack that succeeds.
	APTDamage int `json:"aptDamage"`
	// PricePerPoint gives an attack card's printed price, of which MI9 pays half.
	PricePerPoint  int `json:"pricePerPoint"`
	AttacksPerTurn int `json:"attacksPerTurn"`
	// Respite protects whoever was attacked until their own next turn.
	Respite    bool `json:"respite"`
	RoundLimit int  `json:"roundLimit"`
}

// CardDesign is one kind of attack or defence card.
type CardDesign struct {
	Category Category `json:"category"`
	Value    int      `json:"value"`
	Copies   int      `json:"copies"`
	Name     Text     `json:"name"`
	Text     Text     `json:"text"`
}

// Market is how many of each card the black market has.
type Market struct {
	APT       int `json:"apt"`
	Awareness int `json:"awareness"`
}

// Event is a chance card. It does any of: money, a level, cards.
type Event struct {
	Name     Text `json:"name"`
	Text     Text `json:"text"`
	Everyone bool `json:"everyone,omitempty"` // and not only the roller

	Money int `json:"money,omitempty"`
	// Level is added to the passive level that Side and Category name.
	Level    int      `json:"level,omitempty"`
	Side     Side     `json:"side,omitempty"`
	Category Category `json:"category,omitempty"`
	// Cards are drawn from the deck that Side names or, below zero, lost from the hand at random.
	Cards int `json:"cards,omitempty"`
}

// Text is wording by language. A pack may give one plain text, which then counts as English.
type Text map[string]string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	var plain string
	if json.Unmarshal(data, &plain) == nil {
		*t = Text{"en": plain}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(t))
}

// In returns the text in a language, or failing that in English or whichever comes first.
func (t Text) In(language string) string {
	for _, code := range append([]string{language, "en"}, slices.Sorted(maps.Keys(t))...) {
		if t[code] != "" {
			return t[code]
		}
	}
	return ""
}
