package referee_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

var simulatedGames = flag.Int("games", 8, "how many games the simulation of faults plays")

func TestFaultsChangeNoStandingsAndRaiseNoFalseNotice(t *testing.T) {
	befell := map[string]int{}
	for seed := range uint64(*simulatedGames) {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) { newCamp(t, seed, befell).play() })
	}
	t.Log(befell)
}

// camp plays one game twice over: through faulty phones and a faulty server, and straight into a book.
type simulatedCamp struct {
	t      *testing.T
	dice   *rand.Rand
	befell map[string]int
	script rules.Played

	server   *laptop
	game     Game
	phones   []*phone
	awayTill map[*phone]int64
	// misled is a phone whose clock jumped ahead, until it has measured again.
	misled   *phone
	downTill int64
	asleep   bool
	beat     int64 // the number of the next

	faultless rules.GameLog
	justified map[string]bool // the keys of the notices that it has had
}

const beatEvery = 2500 // milliseconds, so that every second beat saves

func newCamp(t *testing.T, seed uint64, befell map[string]int) *simulatedCamp {
	c := &simulatedCamp{
		t: t, dice: rand.New(rand.NewPCG(seed, 1)), befell: befell, server: newLaptop(t, ""),
		awayTill: map[*phone]int64{}, justified: map[string]bool{},
	}
	var err error
	c.script, err = firewall.Kind.Play(rules.Setup{
		Kind:     "firewall",
		Teams:    []string{"Foxes", "Owls", "Wolves", "Bears", "Lynxes"}[:3+seed%3],
		Settings: json.RawMessage(`{"minutes":12,"colours":["red","green","blue","violet"],"maxNumber":5}`),
	}, firewall.Kind.Bots.New(seed))
	must(t, err)
	c.faultless, err = firewall.Kind.Open(c.script.Setup, nil)
	must(t, err)

	c.game = c.server.create(c.script.Setup)
	for _, station := range append(firewall.Kind.Stations(c.script.Setup), rules.Organiser) {
		c.phones = append(c.phones, newPhone(c.server, c.game, station, c.dice.Int64N(2*day)-day))
	}
	return c
}

func (c *simulatedCamp) play() {
	for _, record := range c.script.Records {
		c.waitUntil(noon + int64(record.At))
		fields, err := rules.ParseObject(record.Fields, "a record")
		must(c.t, err)
		fields["id"], fields["type"] = rules.Encode(record.ID), rules.Encode(record.Type)
		c.tap(record.Sender, string(rules.Encode(fields)))
		if record.Type == firewall.TypeStart {
			c.phones[len(c.phones)-1].sync()
			c.server.app.Backups.BackUpChanges(c.t.Context())
		}
	}
	c.waitUntil(noon + int64(c.script.End) + minute)
	for _, team := range c.expected().Teams {
		c.tap(firewall.Base(team.ID),
			fmt.Sprintf(`{"id":"count%d","type":"count","team":%[1]d,"unrevealed":%d}`, team.ID, team.Unrevealed))
	}
	c.waitUntil(c.server.truth + minute)

	c.wake()
	// The first phone to report a held step keeps its records until a second one has agreed.
	for _, phone := range slices.Concat(c.phones, c.phones) {
		phone.sync()
	}
	if got, want := c.server.standings(c.game), c.expected(); !reflect.DeepEqual(got, want) || got.Provisional {
		c.t.Errorf("the standings are\n%+v, and without faults\n%+v", got, want)
	}
	c.checkNotices()
	if stored := len(onDisk(c.t, c.server.server, c.game)); stored != len(c.script.Records)+len(c.script.Setup.Teams) {
		c.t.Errorf("%d records are stored, of %d moves and the counts", stored, len(c.script.Records))
	}
}

func (c *simulatedCamp) expected() firewall.Standings {
	return c.faultless.State().Standings(rules.Organiser, rules.Stamp(c.server.truth)).(firewall.Standings)
}

func (c *simulatedCamp) tap(station rules.Station, record string) {
	c.befell["records"]++
	c.justifyNotices()
	sent, err := rules.ParseSubmission([]byte(record), station)
	must(c.t, err)
	_, _, err = c.faultless.Append(sent, rules.Stamp(c.server.truth))
	must(c.t, err)
	c.justifyNotices()
	for _, phone := range c.phones {
		if phone.key.Station == station {
			phone.tap(record)
		}
	}
}

func (c *simulatedCamp) justifyNotices() {
	viewContext := rules.ViewContext{Now: rules.Stamp(c.server.truth), Reported: map[rules.Station]rules.Stamp{}}
	for _, phone := range c.phones {
		viewContext.Reported[phone.key.Station] = viewContext.Now
	}
	for _, notice := range c.faultless.State().Notices(viewContext) {
		c.justified[notice.Key] = true
	}
}

func (c *simulatedCamp) checkNotices() {
	game := c.server.look(c.game)
	for _, notice := range game.State.Notices(game.ViewContext) {
		if c.justifyNotices(); !c.justified[notice.Key] {
			c.t.Fatalf("after %v there is the false notice %+v; true ones are %v",
				rules.Millis(c.server.truth-noon), notice, c.justified)
		}
	}
}
