package firewall_test

import (
	"cmp"
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/firewall"
)

// gameModel is a reference model of a game: the paper cards and what each team holds. It is written from the
// rules and shares no logic with the package, so that the two can be compared.
type gameModel struct {
	t        *rapid.T
	setup    rules.Setup
	settings firewall.Settings
	table    []*modelCard // the vendor's
	carried  []*modelCard // bought and on their way, the oldest first
	teams    []*modelTeam
	second   float64
	taps     []tap

	vendorLogs    bool
	skipsGuessers bool // leaders may leave a guesser unnoted
}

type modelCard struct {
	id             string
	colour, number int
	buyer          *modelTeam
	boughtAt       float64
	turned         bool
	misses         []int
}

type modelTeam struct {
	id                                  rules.TeamID
	credits, shortCircuiters, attempted int
	row                                 []*modelCard
}

// tap is a record as a station enters it. A card's fields are written only when it is sent, so that a
// test can swap its number.
type tap struct {
	station          rules.Station
	second           float64
	id, kind, fields string
	card             *modelCard
	outcome          rules.Outcome
}

func compareCards(a, b *modelCard) int { return cmp.Or(a.number-b.number, a.colour-b.colour) }

func newGameModel(t *rapid.T, mostColours, highest int) *gameModel {
	colours := numberedTeams(rapid.IntRange(2, mostColours).Draw(t, "colours"))
	settings := fmt.Sprintf(`{"colours":%s,"maxNumber":%d,"credits":%d,"shortCircuiters":%d,"bonusAttempts":%d}`,
		rules.Encode(colours), rapid.IntRange(3, highest).Draw(t, "maxNumber"), rapid.IntRange(1, 4).Draw(t, "credits"),
		rapid.IntRange(0, 4).Draw(t, "shortCircuiters"), rapid.IntRange(0, 4).Draw(t, "bonusAttempts"))
	teams := numberedTeams(rapid.IntRange(2, 24).Draw(t, "teams"))
	opened := openGame(t, rules.Setup{Teams: teams, Settings: []byte(settings)}, nil)

	g := &gameModel{t: t, setup: opened.setup, settings: opened.state().Settings}
	g.vendorLogs = rapid.Bool().Draw(t, "vendorLogs")
	for colour := range colours {
		for number := range g.settings.MaxNumber + 1 {
			g.table = append(g.table, &modelCard{colour: colour, number: number})
		}
	}
	for _, team := range g.setup.TeamList() {
		g.teams = append(g.teams, &modelTeam{id: team.ID, credits: g.settings.Credits, shortCircuiters: g.settings.ShortCircuiters})
	}
	g.tap(rules.Organiser, "start", ``)
	return g
}

// tap enters a record some eighths of a second, which a float holds exactly, after the one before.
func (g *gameModel) tap(station rules.Station, kind, fields string) *tap {
	g.second += float64(rapid.IntRange(1, 24).Draw(g.t, "eighths")) / 8
	g.taps = append(g.taps, tap{station: station, second: g.second, id: fmt.Sprint("r", len(g.taps)), kind: kind, fields: fields})
	return &g.taps[len(g.taps)-1]
}

// moves lists what the rules allow now. A bought card must be delivered within about a minute.
func (g *gameModel) moves() []func() {
	var moves []func()
	if len(g.carried) > 0 {
		moves = append(moves, g.deliver)
		if len(g.carried) > 4 || g.second > g.carried[0].boughtAt+60 {
			return moves
		}
	}
	for _, team := range g.teams {
		for _, base := range g.teams {
			if base != team && team.shortCircuiters > 0 && len(base.faceDown()) > 0 {
				moves = append(moves, func() { g.guess(team, base) })
			}
		}
		if team.credits > 0 && len(g.table) > 0 {
			moves = append(moves, func() { g.buy(team) })
		}
	}
	return moves
}

// play makes random legal moves, and calls after once each is made.
func (g *gameModel) play(after func()) {
	for range 20 * rapid.IntRange(1, 5).Draw(g.t, "length") {
		moves := g.moves()
		if len(moves) == 0 {
			return
		}
		moves[rapid.IntRange(0, len(moves)-1).Draw(g.t, "move")]()
		after()
	}
}

func (g *gameModel) buy(team *modelTeam) {
	i := rapid.IntRange(0, len(g.table)-1).Draw(g.t, "card")
	card := g.table[i]
	g.table = slices.Delete(g.table, i, i+1)
	card.buyer, card.boughtAt = team, g.second
	team.credits--
	g.carried = append(g.carried, card)
	if g.vendorLogs {
		g.tap(firewall.Vendor, "sale", fmt.Sprintf(`"team":%d,"colour":%q`, team.id, g.settings.Colours[card.colour]))
	}
}

func (g *gameModel) deliver() {
	card := g.carried[0]
	g.carried = g.carried[1:]
	card.buyer.row = append(card.buyer.row, card)
	slices.SortFunc(card.buyer.row, compareCards)
	entered := g.tap(firewall.Base(card.buyer.id), "card", ``)
	entered.card, card.id = card, entered.id
}

func (g *gameModel) guess(team, base *modelTeam) {
	faceDown := base.faceDown()
	card := faceDown[rapid.IntRange(0, len(faceDown)-1).Draw(g.t, "target")]
	number := card.number
	if rapid.Bool().Draw(g.t, "blind") {
		number = rapid.IntRange(0, g.settings.MaxNumber).Draw(g.t, "number")
	}
	paid := 0
	if base.attempted++; base.attempted <= g.settings.BonusAttempts {
		paid++
	}
	kind, fields := "guess", fmt.Sprintf(`"team":%d,"card":%q,"by":%d,"number":%d`, base.id, card.id, team.id, number)
	if card.turned = number == card.number; card.turned {
		paid++
		if g.skipsGuessers && rapid.Bool().Draw(g.t, "unnoted") {
			kind, fields = "reveal", fmt.Sprintf(`"team":%d,"card":%q`, base.id, card.id)
		}
	} else {
		card.misses = append(card.misses, number)
	}
	team.credits += paid
	team.shortCircuiters--
	base.shortCircuiters++
	g.tap(firewall.Base(base.id), kind, fields).outcome = firewall.Outcome{Hit: card.turned, Paid: paid}
}

func (c *modelTeam) faceDown() []*modelCard {
	return slices.DeleteFunc(slices.Clone(c.row), func(card *modelCard) bool { return card.turned })
}

func (g *gameModel) send(to *game, entered tap) rules.Outcome {
	if card := entered.card; card != nil {
		colour := g.settings.Colours[card.colour]
		entered.fields = fmt.Sprintf(`"team":%d,"colour":%q,"number":%d`, card.buyer.id, colour, card.number)
	}
	return to.store(entered.station, record(entered.second, entered.id, entered.kind, entered.fields))
}

// recorded returns a game that has received every record in the order of the taps.
func (g *gameModel) recorded() *game {
	recorded := openGame(g.t, g.setup, nil)
	for _, entered := range g.taps {
		g.send(recorded, entered)
	}
	return recorded
}

// sendInBatches sends the records in random batches, each station's in its own order. After each batch, the
// station reports that it has nothing waiting up to its next tap, and after is called.
func (g *gameModel) sendInBatches(to *game, taps []tap, after func()) {
	waiting := slices.Clone(taps)
	for len(waiting) > 0 {
		station := waiting[rapid.IntRange(0, len(waiting)-1).Draw(g.t, "station")].station
		next := func() int { return slices.IndexFunc(waiting, func(other tap) bool { return other.station == station }) }
		for batch := rapid.IntRange(1, 8).Draw(g.t, "batch"); batch > 0 && next() >= 0; batch-- {
			i := next()
			g.send(to, waiting[i])
			waiting = slices.Delete(waiting, i, i+1)
		}
		to.report(g.second, station)
		if i := next(); i >= 0 {
			to.viewContext.Reported[station] = at(waiting[i].second) - 1
		}
		after()
	}
}

// swapSecrets exchanges face-down cards for others from the vendor's table, wherever the one team
// cannot tell, and returns how many.
func (g *gameModel) swapSecrets(observer rules.TeamID) int {
	swapped := 0
	for _, base := range g.teams {
		for i, card := range base.row {
			for _, spare := range g.table {
				inPlace := (i == 0 || compareCards(base.row[i-1], spare) < 0) &&
					(i == len(base.row)-1 || compareCards(spare, base.row[i+1]) < 0)
				alike := spare.colour == card.colour && !slices.Contains(card.misses, spare.number)
				if base.id != observer && !card.turned && inPlace && alike {
					card.number, spare.number = spare.number, card.number
					swapped++
					break
				}
			}
		}
	}
	return swapped
}
