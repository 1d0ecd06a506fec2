package firewall

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"

	"campref/rules"
)

// Bounds of the settings.
const (
	MinColours, MaxColours = 2, 10
	MinHighest, MaxHighest = 3, 19
	MaxAmount              = 99 // of starting credits, short-circuiters, bonus attempts and one payout
	MaxMinutes             = 24 * 60
	LargestDeck            = MaxColours * (MaxHighest + 1)
)

// Settings are the organiser's choices for one game. None of them is secret.
type Settings struct {
	Minutes         int      `json:"minutes"` // 0: until the organiser ends the game
	Colours         []Colour `json:"colours"` // lowest first
	Shades          []string `json:"shades"`  // "#rrggbb", one for each colour
	MaxNumber       int      `json:"maxNumber"`
	Credits         int      `json:"credits"`
	ShortCircuiters int      `json:"shortCircuiters"`
	BonusAttempts   int      `json:"bonusAttempts"`
	HideStandings   bool     `json:"hideStandings"` // frozen from the start
	FreezeMinutes   int      `json:"freezeMinutes"` // frozen for this many last minutes
}

// Swatch is a colour that the pages know in every language.
type Swatch struct {
	Colour Colour
	Shade  string
}

// Palette lists the known colours. The first six are the default deck.
var Palette = []Swatch{
	{"yellow", "#ffd21f"},
	{"orange", "#ff8a1f"},
	{"red", "#d92b2b"},
	{"green", "#12833e"},
	{"blue", "#1f66ec"},
	{"violet", "#9046de"},
	{"pink", "#ffa3cf"},
	{"brown", "#7a4a21"},
	{"white", "#f6f4ee"},
	{"black", "#22252b"},
}

// DefaultSettings returns the settings of the game as the rules describe it.
func DefaultSettings() Settings {
	settings := Settings{MaxNumber: 11, Credits: 3, ShortCircuiters: 3, BonusAttempts: 3}
	for _, swatch := range Palette[:6] {
		settings.Colours = append(settings.Colours, swatch.Colour)
	}
	return settings
}

// ReadSettings returns the settings of a prepared setup.
func ReadSettings(setup rules.Setup) (Settings, error) {
	var settings Settings
	err := json.Unmarshal(setup.Settings, &settings)
	return settings, err
}

// DeckSize is the number of cards in the deck.
func (s Settings) DeckSize() int { return len(s.Colours) * (s.MaxNumber + 1) }

func normaliseSettings(setup rules.Setup) (json.RawMessage, error) {
	given, err := rules.ParseObject(setup.Settings, "the settings")
	if err != nil {
		return nil, err
	}
	settings := DefaultSettings()
	if _, own := given["colours"]; own {
		settings.Colours = nil
	}
	err = given.Decode(&settings, "minutes", "colours", "shades", "maxNumber", "credits",
		"shortCircuiters", "bonusAttempts", "hideStandings", "freezeMinutes")
	if err != nil {
		return nil, err
	}
	err = cmp.Or(
		rules.CheckRange("minutes", settings.Minutes, 0, MaxMinutes),
		rules.CheckRange("maxNumber", settings.MaxNumber, MinHighest, MaxHighest),
		rules.CheckRange("credits", settings.Credits, 0, MaxAmount),
		rules.CheckRange("shortCircuiters", settings.ShortCircuiters, 0, MaxAmount),
		rules.CheckRange("bonusAttempts", settings.BonusAttempts, 0, MaxAmount),
		rules.CheckRange("freezeMinutes", settings.FreezeMinutes, 0, MaxMinutes),
		settings.completeColours(setup),
	)
	return rules.Encode(settings), err
}

var shadePattern = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

func (s *Settings) completeColours(setup rules.Setup) error {
	if count := len(s.Colours); count < MinColours || count > MaxColours {
		return rules.Errorf(rules.Invalid, "a deck needs %d to %d colours, not %d", MinColours, MaxColours, count).
			Because("range.colours", "Low", MinColours, "High", MaxColours)
	}
	names := make([]string, len(s.Colours))
	for i, colour := range s.Colours {
		names[i] = string(colour)
	}
	names, err := setup.CleanNames(names, "colour")
	if err != nil {
		return err
	}
	for i, name := range names {
		s.Colours[i] = Colour(name)
	}

	if len(s.Shades) == 0 {
		s.Shades = shadesFor(s.Colours)
	}
	malformed := func(shade string) bool { return !shadePattern.MatchString(shade) }
	if len(s.Shades) != len(s.Colours) || slices.ContainsFunc(s.Shades, malformed) {
		return rules.Errorf(rules.Invalid, `"shades" needs one shade such as "#1f66ec" for each colour`)
	}
	return nil
}

// shadesFor gives known colours their own shades, and the other colours the shades that are left.
func shadesFor(colours []Colour) []string {
	shades := make([]string, len(colours))
	var spare []string
	for _, swatch := range Palette {
		named := func(colour Colour) bool { return rules.NameKey(string(colour)) == string(swatch.Colour) }
		if i := slices.IndexFunc(colours, named); i >= 0 {
			shades[i] = swatch.Shade
		} else {
			spare = append(spare, swatch.Shade)
		}
	}
	for i := range shades {
		if shades[i] == "" {
			shades[i], spare = spare[0], spare[1:]
		}
	}
	return shades
}
