package pages

import (
	"fmt"
)

// Vendor is the vendor's phone.
type Vendor struct{ Station }

// Sell chooses a team once, and sells it a card of each colour.
func (v Vendor) Sell(team string, colours ...string) {
	v.T.Helper()
	v.TapText("#teams .team", team)
	for _, colour := range colours {
		v.Tap(fmt.Sprintf("#colours [data-colour=%q]", colour))
	}
}

func (v Vendor) WaitStock(colour, want string) {
	v.T.Helper()
	v.WaitTexts(fmt.Sprintf("#colours [data-colour=%q] small", colour), want)
}

func (v Vendor) WaitCredits(team int, want string) {
	v.T.Helper()
	v.WaitTexts(fmt.Sprintf(`#teams [data-team="%d"] small`, team), want)
}
