package e2e

import (
	"crypto/rand"
	"fmt"
	"maps"
	"strings"
	"testing"

	"campref/e2e/rig"
)

// playground is a server with one game of Firewall. Each page that it opens is on a device of its own.
type playground struct {
	t      *testing.T
	server *rig.Server
	game   rig.Game
}

// newPlayground creates a game that has not started. Without teams it is Foxes, Owls, Wolves and Bears.
func newPlayground(t *testing.T, settings rig.Fields, teams ...string) *playground {
	t.Helper()
	p := &playground{t: t, server: rig.Start(t)}
	p.CreateGame(settings, teams...)
	return p
}

// startedPlayground is newPlayground with the default settings and the clock running.
func startedPlayground(t *testing.T, teams ...string) *playground {
	t.Helper()
	p := newPlayground(t, nil, teams...)
	p.Record(rig.Fields{"type": "start"})
	return p
}

func (p *playground) CreateGame(settings rig.Fields, teams ...string) {
	p.t.Helper()
	if len(teams) == 0 {
		teams = []string{"Foxes", "Owls", "Wolves", "Bears"}
	}
	setup := rig.Fields{"kind": "firewall", "name": "Night run", "teams": teams}
	maps.Copy(setup, settings)
	p.game = p.server.Organiser().CreateGame(setup)
}

// Record stores records as the organiser, to set a scene without tapping.
func (p *playground) Record(records ...rig.Fields) {
	p.t.Helper()
	p.RecordAs(rig.OrganiserKey, records...)
}

// RecordAs stores records with a key. Those without an id get a random one.
func (p *playground) RecordAs(key string, records ...rig.Fields) {
	p.t.Helper()
	for _, record := range records {
		if record["id"] == nil {
			record["id"] = rand.Text()
		}
	}
	p.server.Client(key).Store(p.game, records...)
}

// Deal puts cards such as "blue 5" into a team's row. Each one's id is like "blue-5".
func (p *playground) Deal(team int, cards ...string) {
	p.t.Helper()
	for _, card := range cards {
		var colour string
		var number int
		if _, err := fmt.Sscan(card, &colour, &number); err != nil {
			p.t.Fatalf("%q is not a card: %v", card, err)
		}
		id := strings.ReplaceAll(card, " ", "-")
		p.RecordAs(p.game.Base(team).Key, rig.Fields{"id": id, "type": "card", "team": team, "colour": colour, "number": number})
	}
}

func (p *playground) Leader(team int, options ...rig.DeviceOption) leaderPage {
	p.t.Helper()
	return leaderPage{openStationPage(p.t, p.game.Base(team).Link, options...)}
}

func (p *playground) Vendor(options ...rig.DeviceOption) vendorPage {
	p.t.Helper()
	return vendorPage{openStationPage(p.t, p.game.Vendor().Link, options...)}
}

// Board opens the scoreboard that follows the current game.
func (p *playground) Board(options ...rig.DeviceOption) boardPage {
	p.t.Helper()
	return openBoardPage(p.t, p.server, options...)
}

func (p *playground) Desk(options ...rig.DeviceOption) deskPage {
	p.t.Helper()
	desk := openOrganiserPage(p.t, p.server, options...)
	desk.Open(p.server.URL + "/games/" + p.game.ID)
	return desk
}

// waitEqual waits until read returns want.
func waitEqual(t *testing.T, what string, read func() []string, want []string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if got := read(); fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
			return fmt.Errorf("%s: got %q, want %q", what, got, want)
		}
		return nil
	})
}
