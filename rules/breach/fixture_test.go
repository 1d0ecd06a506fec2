package breach

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"campref/rules"
)

const (
	physical  Category = "physical"
	technical Category = "technical"
)

// tester is what testing.T and rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// smallPack keeps the tests apart from the built-in pack, whose figures are tuned.
func smallPack() *Pack {
	pack := &Pack{
		Format:  "campref-pack",
		Version: 1,
		House: HouseRules{
			DamagePerPoint: map[string]int{"2": 300, "3": 250, "4": 150},
			APTDamage:      700,
			PricePerPoint:  500,
			AttacksPerTurn: 1,
			Respite:        true,
			RoundLimit:     30,
		},
		Market: Market{APT: 2, Awareness: 2},
		Events: slices.Repeat([]Event{{Name: Text{"en": "Grant"}, Money: 100}}, 12),
	}
	for _, category := range Categories {
		for value := 1; value <= 3; value++ {
			design := CardDesign{Category: category, Value: value, Copies: 3, Name: Text{"en": fmt.Sprint(category, " ", value)}}
			pack.Attack, pack.Defence = append(pack.Attack, design), append(pack.Defence, design)
		}
	}
	return pack
}

// game is a game log under test. Its records are stamped a second apart.
type game struct {
	t       tester
	setup   rules.Setup
	gameLog *gameLog
	log     []rules.Record
}

func newGame(t tester, seats int, seed int64, pack *Pack) *game {
	t.Helper()
	setup, err := Kind.Prepare(rules.Setup{
		Kind:     "breach",
		Teams:    []string{"Foxes", "Owls", "Wolves", "Bears"}[:seats],
		Seed:     rules.Some(seed),
		Settings: rules.Encode(map[string]any{"pack": pack}),
	})
	must(t, err)
	opened, err := Kind.Open(setup, nil)
	must(t, err)
	return &game{t: t, setup: setup, gameLog: opened.(*gameLog)}
}

// position is the first seat's turn in round 2, with empty hands.
func position(t tester, phase Phase, organisations ...Organisation) *game {
	g := newGame(t, len(organisations), 1, smallPack())
	table := g.table()
	for i, organisation := range organisations {
		table.players[i].organisation = organisation
	}
	table.choosers, table.round, table.first, table.turn, table.phase = nil, 2, 1, 1, phase
	return g
}

func (g *game) table() *table                    { return g.gameLog.state.table }
func (g *game) state() *State                    { return g.gameLog.State().(*State) }
func (g *game) house() *HouseRules               { return &g.table().settings.Pack.House }
func (g *game) player(team rules.TeamID) *player { return g.table().player(team) }
func (g *game) view(team rules.TeamID) SeatView  { return g.state().SeatView(team, rules.ViewContext{}) }
func (g *game) now() rules.Stamp                 { return rules.Stamp(1000 * len(g.log)) }

func (g *game) submission(sender rules.Station, record any) rules.Submission {
	g.t.Helper()
	id := rules.RecordID(fmt.Sprint("r", len(g.log)))
	sent, err := rules.ParseSubmission(rules.JoinObjects(map[string]any{"id": id}, record), sender)
	must(g.t, err)
	return sent
}

func (g *game) send(sender rules.Station, record any) error {
	g.t.Helper()
	stored, _, err := g.gameLog.Append(g.submission(sender, record), g.now())
	if err == nil {
		g.log = append(g.log, stored)
	}
	return err
}

// move makes each move as the seat whose move it is.
func (g *game) move(moves ...Move) {
	g.t.Helper()
	for _, move := range moves {
		must(g.t, g.send(SeatOf(g.table().toMove()), move))
	}
}

func (g *game) organise(kinds ...rules.Type) {
	g.t.Helper()
	for _, kind := range kinds {
		must(g.t, g.send(rules.Organiser, Move{Type: kind}))
	}
}

// refuse expects that the seat whose move it is may not make this one.
func (g *game) refuse(move Move, reason string) {
	g.t.Helper()
	isIllegal(g.t, g.send(SeatOf(g.table().toMove()), move), reason)
}

// give moves a card from its deck to a hand. A market card has no category.
func (g *game) give(team rules.TeamID, side Side, category Category, value int) CardID {
	deck := Deck(side)
	if category == "" {
		deck = MarketDeck
	}
	pile := g.table().pile(deck)
	i := slices.IndexFunc(pile.cards, func(c *Card) bool { return c.Side == side && c.Category == category && c.Value == value })
	card := pile.cards[i]
	pile.cards = slices.Delete(pile.cards, i, i+1)
	g.player(team).hand = append(g.player(team).hand, card)
	return card.ID
}

// shrinkDeck leaves count cards in a deck, and discards the rest.
func (g *game) shrinkDeck(deck Deck, count int) {
	pile := g.table().pile(deck)
	pile.cards, pile.discards = slices.Clone(pile.cards[:count]), slices.Clone(pile.cards[count:])
}

// forceDice makes the dice show these faces next.
func (g *game) forceDice(faces ...int) {
	for seed := int64(0); ; seed++ {
		trial := newDice(seed)
		if !slices.ContainsFunc(faces, func(face int) bool { return trial.one() != face }) {
			g.table().dice = newDice(seed)
			return
		}
	}
}

func (g *game) roll(sum int) {
	g.t.Helper()
	g.forceDice(sum/2, sum-sum/2)
	g.move(Move{Type: TypeRoll})
}

// attack launches a technical attack.
func (g *game) attack(target rules.TeamID, cards ...CardID) {
	g.t.Helper()
	g.move(attackMove(target, cards[0]))
	for _, card := range cards[1:] {
		g.move(play(card))
	}
	g.move(launch)
}

func (g *game) hasMoney(want ...int) {
	g.t.Helper()
	equal(g.t, "the money", moneyOf(g.table()), want)
}

func (g *game) holds(team rules.TeamID, attack, defence int) {
	g.t.Helper()
	count := map[Deck]int{}
	for _, card := range g.view(team).Hand {
		count[card.Deck]++
	}
	equal(g.t, "the attack and defence cards", []int{count[AttackDeck], count[DefenceDeck]}, []int{attack, defence})
}

func (g *game) waitsFor(team rules.TeamID, phase Phase) {
	g.t.Helper()
	view := g.state().PublicView(rules.ViewContext{})
	equal(g.t, "the seat to move and the phase", []any{view.ToMove, view.Phase}, []any{team, phase})
}

func (g *game) storyEntries(what StoryKind) []StoryEntry {
	return slices.DeleteFunc(slices.Clone(g.table().story), func(h StoryEntry) bool { return h.What != what })
}

// ranks gives each seat's rank, in seat order.
func (g *game) ranks() []int {
	ranks := make([]int, len(g.setup.Teams))
	for _, team := range g.state().Places() {
		ranks[team.ID.Index()] = team.Rank
	}
	return ranks
}

func moneyOf(table *table) []int {
	var money []int
	for _, p := range table.players {
		money = append(money, p.money)
	}
	return money
}

var (
	done   = Move{Type: TypeDone}
	launch = Move{Type: TypeLaunch}
)

func play(card CardID) Move   { return Move{Type: TypePlay, Card: card} }
func buyOff(card CardID) Move { return Move{Type: TypeBuyOff, Card: card} }

func raise(side Side, category Category) Move {
	return Move{Type: TypeUpgrade, Side: side, Category: category}
}

func attackMove(target rules.TeamID, card CardID) Move {
	return Move{Type: TypeAttack, Target: target, Category: technical, Card: card}
}

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func equal[T any](t tester, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func isIllegal(t tester, err error, reason string) {
	t.Helper()
	refusal, refused := errors.AsType[*rules.Error](err)
	if !refused || refusal.Code != rules.IllegalMove || refusal.Reason != "move."+reason {
		t.Fatalf("got %#v, want an illegal move for the reason %q", err, reason)
	}
}
