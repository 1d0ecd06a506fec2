package printouts

import (
	"strings"
	"unicode/utf8"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// How much fits on a sheet of either paper. The style sheets lay out as many.
const (
	creditsPerSheet         = 40
	shortCircuitersPerSheet = 20
	logLines                = 24
	baseLogSheets           = 2
	vendorLogColumns        = 2
)

// kit is the paper that one game needs.
type kit struct {
	views.Print
	game.Settings
}

// Sheets lists the game's own printouts.
func Sheets(printout views.Print, settings game.Settings) []views.Sheet {
	k := kit{Print: printout, Settings: settings}
	return []views.Sheet{
		{Name: "packing", Content: packingList(k)},
		{Name: "rules", Content: rulesSheet(k)},
		{Name: "deck", Content: duplexDeck(k)},
		{Name: "folded", Content: foldedDeck(k)},
		{Name: "tokens", Content: tokens(k)},
		{Name: "signs", Content: signs(k)},
		{Name: "logs", Content: logSheets(k)},
	}
}

func (k kit) teams() int { return len(k.Setup.Teams) }

// bank is the credits that a base starts with: its bonuses, and a hit on each card of a row half as
// long again as the average. A base that still runs out takes spent credits from the vendor.
func (k kit) bank() int {
	return k.BonusAttempts + min(k.DeckSize(), divideUp(3*k.DeckSize(), 2*k.teams()))
}

func (k kit) allCredits() int { return k.teams() * (k.Credits + k.bank()) }

func (k kit) allShortCircuiters() int { return k.teams() * k.ShortCircuiters }

// vendorLogSheets has a line for every card of the deck.
func (k kit) vendorLogSheets() int { return divideUp(k.DeckSize(), vendorLogColumns*logLines) }

func (k kit) allLogSheets() int { return k.teams()*baseLogSheets + k.vendorLogSheets() }

func (k kit) bases() []rules.Station {
	bases := make([]rules.Station, k.teams())
	for i := range bases {
		bases[i] = game.Base(rules.TeamID(i + 1))
	}
	return bases
}

// signSize is the class of the largest type in which a name fits a sign without breaking a usual word.
func signSize(name string) string {
	longest := 0
	for word := range strings.FieldsSeq(name) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	switch {
	case views.IsLong(name) || longest > 11:
		return "long"
	case longest > 6 || utf8.RuneCountInString(name) > 12:
		return "medium"
	default:
		return "short"
	}
}

func divideUp(count, by int) int { return (count + by - 1) / by }
