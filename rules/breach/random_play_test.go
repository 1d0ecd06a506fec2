package breach

import (
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
)

// A check plays a whole game, so a few do. For a longer hunt, give -rapid.checks=2000 -rapid.seed=0.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.checks", "25"), flag.Set("rapid.seed", "1")); err != nil {
		panic(err)
	}
	m.Run()
}

func randomPack(t *rapid.T) *Pack {
	between := func(name string, low, high int) int { return rapid.IntRange(low, high).Draw(t, name) }
	pack := smallPack()
	damage := 50 * between("damage", 1, 30)
	pack.House = HouseRules{
		DamagePerPoint: map[string]int{"2": damage, "3": damage + 1, "4": damage + 2},
		APTDamage:      between("APT damage", 0, 2000),
		PricePerPoint:  between("price", 0, 999),
		AttacksPerTurn: between("attacks", 1, 3),
		Respite:        rapid.Bool().Draw(t, "respite"),
		RoundLimit:     between("rounds", 2, 6),
	}
	pack.Market = Market{APT: between("APT", 0, 3), Awareness: between("awareness", 0, 3)}
	for i := range pack.Attack {
		pack.Attack[i].Copies, pack.Defence[i].Copies = between("copies", 2, 4), between("copies", 2, 4)
	}
	for i := range pack.Events {
		event := &pack.Events[i]
		event.Everyone = rapid.Bool().Draw(t, "everyone")
		event.Money = 100*between("money", -30, 30) + 50
		event.Level, event.Cards = between("level", -4, 4), between("cards", -6, 6)
		event.Side, event.Category = []Side{Attack, Defence}[i%2], Categories[i%3]
	}
	return pack
}

// randomGame is played with moves from the seats' views, with now and then a record of the organiser.
type randomGame struct {
	*game
	chance *rand.Rand
}

func newRandomGame(t *rapid.T) randomGame {
	seed := rapid.Int64().Draw(t, "seed")
	g := newGame(t, rapid.IntRange(2, 4).Draw(t, "seats"), seed, randomPack(t))
	return randomGame{g, rand.New(rand.NewPCG(uint64(seed), 0))}
}

func pick[T any](chance *rand.Rand, from []T) T { return from[chance.IntN(len(from))] }

// playOut calls check after each record, with the state before it. It fails if the game is stuck or
// does not end, so every property holds that too.
func (g randomGame) playOut(check func(before *State)) {
	for g.state().Stage(0) != rules.Ended {
		before := g.state()
		switch luck := g.chance.IntN(500); {
		case len(g.log) > 3000:
			g.t.Fatalf("the game does not end")
		case before.paused:
			g.organise(TypeResume)
		case luck == 0:
			g.organise(TypeEnd)
		case luck < 5:
			g.organise(TypePause)
		case luck < 25 && before.canTakeBack:
			g.organise(TypeTakeBack)
		default:
			moves := g.view(before.table.toMove()).Moves
			equal(g.t, "some seat can move", len(moves) > 0, true)
			// Ending the phase, which comes last, gets extra weight, or all money would go on levels.
			g.move(pick(g.chance, []Move{pick(g.chance, moves), moves[len(moves)-1]}))
		}
		check(before)
	}
}

// sometimes is true one time in twenty, for a check that is too costly to make after every move.
func (g randomGame) sometimes() bool { return g.chance.IntN(20) == 0 }

// anyMove is well formed, and mostly illegal.
func (g randomGame) anyMove() json.RawMessage {
	values := map[string]any{
		"organisation": pick(g.chance, Organisations),
		"attackCards":  1 + g.chance.IntN(3),
		"side":         pick(g.chance, []Side{Attack, Defence}),
		"category":     pick(g.chance, Categories),
		"target":       1 + g.chance.IntN(len(g.setup.Teams)),
		"card":         pick(g.chance, g.state().Pack().Cards(pick(g.chance, []Deck{AttackDeck, DefenceDeck}))).ID,
	}
	kind := pick(g.chance, moveTypes)
	record := map[string]any{"type": kind}
	for _, name := range rules.ShapeOf(Move{}, kind).Required {
		record[name] = values[name]
	}
	return rules.Encode(record)
}

// dumpState returns all that a state holds, as text.
func dumpState(s *State) string {
	all := []any{s.OrganiserView(rules.ViewContext{}), s.Standings(rules.Public, 1<<40), s.steps, ids(allCards(s.table))}
	for _, team := range s.Teams {
		view := s.SeatView(team.ID, rules.ViewContext{})
		all = append(all, view.Moves, view.Draft)
	}
	return string(rules.Encode(all))
}

func allCards(table *table) []*Card {
	var cards []*Card
	for _, pile := range table.piles {
		cards = slices.Concat(cards, pile.cards, pile.discards)
	}
	for _, p := range table.players {
		cards = append(cards, p.hand...)
	}
	for _, battle := range []*Battle{table.draft, table.battle} {
		if battle != nil {
			for _, played := range slices.Concat(battle.AttackCards, battle.DefenceCards) {
				cards = append(cards, played.Card)
			}
		}
	}
	if table.offer != nil {
		cards = append(cards, table.offer)
	}
	return cards
}

func ids(cards []*Card) []CardID {
	ids := []CardID{}
	for _, card := range cards {
		ids = append(ids, card.ID)
	}
	return ids
}

func everyCardIsInOnePlace(t tester, table *table) {
	t.Helper()
	left := map[CardID]bool{}
	for _, deck := range Decks {
		for _, card := range table.settings.Pack.Cards(deck) {
			left[card.ID] = true
		}
	}
	for _, card := range allCards(table) {
		if !left[card.ID] {
			t.Fatalf("card %s is in two places", card.ID)
		}
		delete(left, card.ID)
	}
	equal(t, "the lost cards", left, map[CardID]bool{})
}
