package simulation_test

// sell logs a sale, if the vendor has a phone. The vendor's slips cannot change a result, but they raise notices.
func (g *game) sell(team int, colour string) {
	if g.vendor == nil {
		return
	}
	p := g.vendor
	p.tap(`#teams [data-team="%d"]`, team)
	p.tap("#colours [data-colour=%q]", colour)
	switch g.dice.IntN(8) {
	case 0:
		p.tap("#sales button")
	case 1:
		p.openEntry("", false)
		p.pick("team")
		p.tap("#choices [data-team]")
	case 2:
		p.openEntry("", false)
		p.pick("colour")
		p.tap("#choices [data-colour]")
	}
}
