package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"campref/e2e/rig"
)

// cardTable is a server with one game of Breach.
type cardTable struct{ *playground }

// plainPack makes sums that no shuffle or roll can change. Every attack card is technical and +2, no
// defence card answers it, no event moves money, and a point of margin costs $500.
func plainPack(attackName string) rig.Fields {
	event := rig.Fields{"name": "New locks", "level": 1, "side": "defence", "category": "physical"}
	return rig.Fields{
		"format": "campref-pack", "version": 1,
		"houseRules": rig.Fields{
			"damagePerPoint": rig.Fields{"2": 500, "3": 500, "4": 500},
			"pricePerPoint":  500, "attacksPerTurn": 1, "respite": true, "roundLimit": 2,
		},
		"attack":  []rig.Fields{{"category": "technical", "value": 2, "copies": 100, "name": attackName}},
		"defence": []rig.Fields{{"category": "physical", "value": 1, "copies": 100, "name": "Fence"}},
		"market":  rig.Fields{"apt": 4, "awareness": 4},
		"events":  slices.Repeat([]rig.Fields{event}, 12),
	}
}

func newCardTable(t *testing.T, teams ...string) cardTable {
	t.Helper()
	return cardTableWith(t, plainPack("Worm"), teams...)
}

func cardTableWith(t *testing.T, pack rig.Fields, teams ...string) cardTable {
	t.Helper()
	return cardTable{newPlayground(t, rig.Fields{"kind": "breach", "seed": 5, "pack": pack}, teams...)}
}

// seatMove is a legal move. Its text is also how a page marks the button for it.
type seatMove struct {
	Type, Side, Category, Card string
	Target, AttackCards        int
	text                       string
}

func (m *seatMove) UnmarshalJSON(data []byte) error {
	type fields seatMove
	m.text = string(data)
	return json.Unmarshal(data, (*fields)(m))
}

type seatSight struct {
	State, Phase              string
	Round, Team, ToMove, Step int
	Moves                     []seatMove
	Hand                      []struct{ ID, Deck string }
	Draft                     struct{ AttackCards []any }
	Seats                     []struct{ Attack, Defence struct{ Technical int } }
}

func (c cardTable) Sight(team int) (sight seatSight) {
	c.t.Helper()
	c.server.Client(c.game.Seat(team).Key).Get(c.game.Path("view")).Expect(200).Decode(&sight)
	return sight
}

// Mover returns what the seat to move sees. Its ToMove is 0 once the game is over.
func (c cardTable) Mover() seatSight {
	c.t.Helper()
	return c.Sight(max(1, c.Sight(1).ToMove))
}

// raid is the plan of most games here. Seat 1 raises its technical attack for $200 and attacks seat 2 with
// two cards. Seat 2 answers with a level for $200, and pays (1 + 2 + 2 − 1) × $500. That leaves seat 1 with
// $8,800, seat 2 with $4,800 and any others with $7,000.
func raid(s seatSight) seatMove {
	me := s.Seats[s.Team-1]
	for _, move := range s.Moves {
		raises := move.Type == "upgrade" && move.Category == "technical"
		switch {
		case raises && s.Team == 1 && move.Side == "attack" && me.Attack.Technical == 0,
			raises && s.Phase == "defend" && me.Defence.Technical == 0,
			s.Team == 1 && move.Target == 2,
			move.Type == "play" && len(s.Draft.AttackCards) == 1,
			move.AttackCards == 2:
			return move
		}
	}
	return passive(s)
}

// passive ends the phase, or discards until it may.
func passive(s seatSight) seatMove { return s.Moves[len(s.Moves)-1] }

// PlayUntil follows a plan through the API, to set a scene, and stops at the end at the latest.
func (c cardTable) PlayUntil(plan func(seatSight) seatMove, reached func(seatSight) bool) seatSight {
	c.t.Helper()
	for {
		sight := c.Mover()
		if sight.ToMove == 0 || reached(sight) {
			return sight
		}
		record := rig.Fields{"id": rand.Text()}
		if err := json.Unmarshal([]byte(plan(sight).text), &record); err != nil {
			c.t.Fatal(err)
		}
		c.RecordAs(c.game.Seat(sight.Team).Key, record)
	}
}

func inPhase(team, round int, phase string) func(seatSight) bool {
	return func(s seatSight) bool { return s.Team == team && s.Round == round && s.Phase == phase }
}

func theEnd(seatSight) bool { return false }

func (c cardTable) Phone(team int, options ...rig.DeviceOption) *rig.Tab {
	c.t.Helper()
	return rig.NewDevice(c.t, rig.Phone, options...).Open(c.game.Seat(team).Link)
}

// SharedDevice reads the shared code off the organiser's screen, and opens it on a phone.
func (c cardTable) SharedDevice(options ...rig.DeviceOption) (tab *rig.Tab, link string) {
	c.t.Helper()
	desk := c.Desk()
	desk.Do("shared")
	desk.WaitFor(`document.querySelector("#qr").naturalWidth > 0`)
	link, err := rig.ReadQR(desk.Picture("#qr"))
	if err != nil {
		c.t.Fatal(err)
	}
	desk.Close()
	return rig.NewDevice(c.t, rig.Phone, options...).Open(link), link
}

// TapMove makes a move on the page, and waits until the server has it.
func (c cardTable) TapMove(tab *rig.Tab, sight seatSight, move seatMove) {
	c.t.Helper()
	tab.WaitVisible(fmt.Sprintf(`[data-step="%d"] ~ .status.mine[data-phase=%q]`, sight.Step, sight.Phase))
	if move.Type == "attack" && len(sight.Seats) > 2 {
		tab.Tap(fmt.Sprintf("[data-card=%q] [data-opens]", move.Card))
	}
	tab.Tap(fmt.Sprintf("[data-move=%q]", move.text))
	c.WaitStep(sight.Team, sight.Step+1)
}

func (c cardTable) WaitStep(team, step int) {
	c.t.Helper()
	rig.Eventually(c.t, func() error {
		if got := c.Sight(team).Step; got != step {
			return fmt.Errorf("seat %d has made %d moves, want %d", team, got, step)
		}
		return nil
	})
}
