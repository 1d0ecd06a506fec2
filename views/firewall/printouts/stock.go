package printouts

import (
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// playedKits returns the kits with which the earlier games were played.
func playedKits(printout views.Print) (kits []kit) {
	for _, setup := range printout.Stock.Played {
		if settings, err := game.ReadSettings(setup); err == nil {
			earlier := kit{Settings: settings}
			earlier.Setup = setup
			kits = append(kits, earlier)
		}
	}
	return kits
}

func (k kit) hasSameDeck(other kit) bool {
	return k.MaxNumber == other.MaxNumber && slices.Equal(k.Colours, other.Colours) && slices.Equal(k.Shades, other.Shades)
}

// lackingDecks is 0 or 1. A deck is never topped up, because new cards could be told from worn ones by their backs.
func (k kit) lackingDecks(played []kit) int {
	if slices.ContainsFunc(played, k.hasSameDeck) {
		return 0
	}
	return 1
}

// lackingRules counts an earlier game's sheets only if every figure on them still holds.
func (k kit) lackingRules(played []kit) int {
	lacking := k.teams()
	for _, earlier := range played {
		if k.hasSameDeck(earlier) && k.Minutes == earlier.Minutes && k.Credits == earlier.Credits &&
			k.ShortCircuiters == earlier.ShortCircuiters && k.BonusAttempts == earlier.BonusAttempts {
			lacking = min(lacking, k.teams()-earlier.teams())
		}
	}
	return max(0, lacking)
}

func (k kit) lackingTokens(played []kit) (credits, shortCircuiters int) {
	for _, earlier := range played {
		credits, shortCircuiters = max(credits, earlier.allCredits()), max(shortCircuiters, earlier.allShortCircuiters())
	}
	return max(0, k.allCredits()-credits), max(0, k.allShortCircuiters()-shortCircuiters)
}

// lackingSigns returns the bases that need a sign, and 1 if the vendor does. A base's sheet has its team's name, and
// on its marker the order of the deck.
func (k kit) lackingSigns(played []kit) (bases []rules.Station, vendor int) {
	bases = slices.DeleteFunc(k.bases(), func(base rules.Station) bool {
		return slices.ContainsFunc(played, func(earlier kit) bool {
			return k.hasSameDeck(earlier) && slices.Contains(earlier.Setup.Teams, k.TeamName(base.Team()))
		})
	})
	if len(played) == 0 {
		vendor = 1
	}
	return bases, vendor
}
