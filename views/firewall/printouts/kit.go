package printouts

import (
	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// How much fits on a sheet of either paper. The style sheets lay out as many.
const (
	creditsPerSheet         = 40
	shortCircuitersPerSheet = 20
	logLines                = 26 // in one column
	baseLogColumns          = 2
	vendorLogColumns        = 3
	notesLines              = 22 // those of the deck's colours included
)

// kit is the paper that one game needs.
type kit struct {
	views.Print
	game.Settings
}

// Sheets lists the game's own printouts, less what is in stock. What gets written on is printed for every game.
func Sheets(printout views.Print, settings game.Settings) []views.Sheet {
	k := kit{Print: printout, Settings: settings}
	played := playedKits(printout)
	credits, shortCircuiters := k.lackingTokens(played)
	bases, vendor := k.lackingSigns(played)
	tokenPages := divideUp(credits, creditsPerSheet) + divideUp(shortCircuiters, shortCircuitersPerSheet)
	return []views.Sheet{
		{Name: "packing", Content: packingList(k), Pages: 1, Copies: 1},
		{Name: "rules", Content: rulesSheet(k), Pages: 1, Copies: k.lackingRules(played)},
		{Name: "notes", Content: notesSheet(k), Pages: 1, Copies: k.teams()},
		{Name: "deck", Content: duplexDeck(k), Pages: 2 * divideUp(k.DeckSize(), cardsPerSheet)},
		{Name: "folded", Content: foldedDeck(k), Pages: divideUp(k.DeckSize(), cardsPerSheet/2), Copies: k.lackingDecks(played)},
		{Name: "tokens", Content: tokens(credits, shortCircuiters), Pages: tokenPages, Copies: 1},
		{Name: "signs", Content: signs(k, bases, vendor > 0), Pages: len(bases) + vendor, Copies: 1},
		{Name: "logs", Content: logSheets(k), Pages: k.teams() + 1, Copies: 1},
	}
}

func (k kit) teams() int { return max(1, len(k.bases())) }

// bank is the credits that a base starts with: its bonuses, and a hit on each card of a row half as
// long again as the average. A base that still runs out takes spent credits from the vendor.
func (k kit) bank() int {
	return k.BonusAttempts + min(k.DeckSize(), divideUp(3*k.DeckSize(), 2*k.teams()))
}

func (k kit) allCredits() int { return k.teams() * (k.Credits + k.bank()) }

func (k kit) allShortCircuiters() int { return k.teams() * k.ShortCircuiters }

// bases leaves out the bases of dropped teams.
func (k kit) bases() (bases []rules.Station) {
	_, teams := k.Setup.WithoutDropped()
	for _, team := range teams {
		bases = append(bases, game.Base(team))
	}
	return bases
}

func divideUp(count, by int) int { return (count + by - 1) / by }
