package breach

import (
	"math/rand/v2"
	"slices"

	"campref/rules"
)

// Style says who plays a seat.
type Style string

// The styles. Each weaker style lacks one habit of the standard bot, to measure what the habit is worth.
const (
	Person     Style = "person"
	Standard   Style = "standard"
	NoAttacks  Style = "no-attacks"
	NoUpgrades Style = "no-upgrades"
	NoMarket   Style = "no-market"
)

// Styles lists the styles.
var Styles = []Style{Person, Standard, NoAttacks, NoUpgrades, NoMarket}

var avoidedMove = map[Style]rules.Type{NoAttacks: TypeAttack, NoUpgrades: TypeUpgrade, NoMarket: TypeBuy}

type bots struct{ dice *rand.Rand }

func newBots(seed uint64) rules.Bots { return bots{dice: rand.New(rand.NewPCG(seed, 1))} }

// Next implements rules.Bots. The choice is made from the seat's view and nothing else.
func (b bots) Next(state rules.State, now rules.Stamp, waiting []rules.Move) (rules.Move, bool) {
	game := state.(*State)
	team := game.table.toMove()
	if game.Stage(now) != rules.Running || len(waiting) > 0 || game.styles[team.Index()] == Person {
		return rules.Move{}, false
	}
	view := game.SeatView(team, rules.ViewContext{})
	view.Moves = slices.DeleteFunc(view.Moves, func(move Move) bool { return move.Type == avoidedMove[game.styles[team.Index()]] })
	move := Fields{Move: botPlayer{view, view.Seat(team)}.choose(b.dice), Step: rules.Some(view.Step)}

	// Onlookers need time to read what is shown, and none for what is not.
	takes := 2 * rules.Second
	if view.Phase == PhaseDefend || slices.Contains([]rules.Type{TypeRoll, TypeDraw, TypeLaunch}, move.Type) {
		takes = 7 * rules.Second
	}
	return rules.Move{Station: SeatOf(team), Draft: move.Draft(), Takes: takes}, true
}
