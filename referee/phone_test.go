package referee_test

import (
	"encoding/json"
	"maps"
	"slices"

	"campref/internal/camptime"
	"campref/referee"
	"campref/rules"
	"campref/rules/firewall"
)

// phone keeps time and records as static/js/camp-time.js and station/local-log.js do. Its messages take
// no time on their way, so a test can expect every stamp to the millisecond.
type phone struct {
	server *laptop
	game   Game
	key    Caller

	wrongBy   int64 // its wall clock against the truth
	offset    int64
	epoch     string
	disputed  bool
	lastStamp int64
	slips     []*slip
}

type slip struct {
	id      rules.RecordID
	at      int64
	fields  rules.Object
	waiting bool
}

// mishap is what the network does to one request.
type mishap int

const (
	delivered mishap = iota
	requestLost
	answerLost
)

const phoneTolerance = 2 * second

// newPhone returns a phone that has joined a station.
func newPhone(server *laptop, game Game, station rules.Station, wrongBy int64) *phone {
	p := &phone{server: server, game: game, key: server.keyOf(game, station), wrongBy: wrongBy}
	p.sync()
	return p
}

func (p *phone) now() int64 { return p.server.truth + p.wrongBy + p.offset }

// shiftClock sets the phone's clock. The page notices only a step back: one ahead looks like sleep.
func (p *phone) shiftClock(by int64) {
	p.wrongBy += by
	p.offset += max(0, -by)
}

func (p *phone) tap(record string) {
	fields, err := rules.ParseObject([]byte(record), "a record")
	must(p.server.t, err)
	var id rules.RecordID
	must(p.server.t, json.Unmarshal(fields["id"], &id))
	p.lastStamp = max(p.now(), p.lastStamp+1)
	p.slips = append(p.slips, &slip{id: id, at: p.lastStamp, fields: fields, waiting: true})
}

func (p *phone) waiting() []*slip {
	return slices.DeleteFunc(slices.Clone(p.slips), func(s *slip) bool { return !s.waiting })
}

// sync is a contact in which nothing goes wrong.
func (p *phone) sync() {
	p.join(delivered)
	p.send(p.waiting(), delivered)
}

func (p *phone) caller() Caller {
	if p.key == organiser {
		return organiser
	}
	caller, err := p.server.Identify(p.server.t.Context(), p.key.Secret)
	must(p.server.t, err)
	return caller
}

// join reports, measures, and takes the server's snapshot. It says whether an answer came.
func (p *phone) join(fate mishap) bool {
	if fate == requestLost {
		return false
	}
	time := p.server.Heartbeat(p.server.t.Context(), p.caller(), p.key.Station, Report{
		Epoch: p.epoch, Now: rules.Stamp(p.now()), Device: p.key.Station.String(), Game: p.game.ID, Waiting: len(p.waiting()),
	})
	if fate == answerLost {
		return false
	}
	p.measure(time)
	game := p.server.look(p.game)
	known := map[rules.RecordID]bool{}
	for _, record := range game.State.(*firewall.State).StationSnapshot(p.key.Station, game.ViewContext).Records {
		known[record.ID] = true
	}
	for _, slip := range p.slips {
		slip.waiting = !known[slip.id]
	}
	return true
}

func (p *phone) measure(time camptime.Status) {
	keptCounting := p.epoch != "" && p.epoch != time.Epoch
	if p.disputed = keptCounting && !time.Sure && time.Held > 0; p.disputed {
		return
	}
	ahead := p.now() - time.Now
	p.offset, p.epoch = p.offset-ahead, time.Epoch
	if p.lastStamp > p.now()+phoneTolerance {
		p.lastStamp = 0
	}
	for _, slip := range p.waiting() {
		if (time.Sure || keptCounting) && ahead > phoneTolerance && slip.at > p.now() {
			slip.at -= ahead
		}
	}
}

func (p *phone) send(slips []*slip, fate mishap) {
	if fate == requestLost || len(slips) == 0 || p.disputed {
		return
	}
	batch := Batch{Game: p.game.ID, Device: p.key.Station.String()}
	for _, slip := range slips {
		record := maps.Clone(slip.fields)
		record["at"] = rules.Encode(slip.at)
		batch.Records = append(batch.Records, rules.Encode(record))
	}
	results, err := p.server.Submit(p.server.t.Context(), p.caller(), batch)
	must(p.server.t, err)
	for i, result := range results {
		if result.Status == referee.Refused {
			p.server.t.Fatalf("%s was refused: %v", batch.Records[i], result.Error)
		}
		slips[i].waiting = slips[i].waiting && fate == answerLost
	}
}
