package station

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
	"campref/rules"
	"campref/rules/firewall"
)

// baseResult is what the phone and the server must both make of a base's records.
type baseResult struct {
	Outcomes   map[rules.RecordID]rules.Outcome // as given on arrival
	Row        []rules.RecordID
	Turned     []rules.RecordID
	Late       []rules.RecordID // sorted
	BonusLeft  int
	Unrevealed int
	Counted    bool
}

func (r baseResult) String() string {
	return fmt.Sprintf("row %v, turned %v, late %v, %d face down, %d bonuses left, counted: %t, outcomes %s",
		r.Row, r.Turned, r.Late, r.Unrevealed, r.BonusLeft, r.Counted, rules.Encode(r.Outcomes))
}

// foldOnPhone enters each log's records one by one, as a phone does, and judges each attempt on arrival.
const foldOnPhone = `((logs) => {
	const { Base, verdict, endsOf } = imported;
	return logs.map(({ settings, records, clock, ends = clock ? endsOf(clock) : [] }) => {
		const kept = [];
		const outcomes = {};
		for (const record of records) {
			if (record.type === "guess" || record.type === "reveal") {
				const judged = new Base(settings, kept, ends).judge(record.card, record.number, record.at);
				const { hit, paid } = { ...judged, ...("hit" in record && verdict(judged, record.hit)), ...record };
				outcomes[record.id] = { hit, paid };
			}
			kept.push({ ...record, ...outcomes[record.id] });
		}
		const base = new Base(settings, kept, ends);
		const ids = (list) => [...list].map(({ id }) => id);
		const row = base.row.filter((slot) => slot.late !== "card");
		return {
			outcomes,
			row: ids(row),
			turned: ids(row.filter((slot) => slot.turned && !slot.late)),
			late: ids(base.late).sort(),
			bonusLeft: base.bonusLeft,
			unrevealed: base.unrevealed,
			counted: Boolean(base.closingCount && base.agreesWith(base.closingCount)) && ends.some((end) => end.reopenedAt === null),
		};
	});
})(%s)`

func foldedOnPhone[Log any](t *testing.T, logs []Log) (results []baseResult) {
	t.Helper()
	phone := fixture.StartedGame(t).Base(1)
	phone.Import("firewall/rules.js", "firewall/clock.js")
	phone.Eval(fmt.Sprintf(foldOnPhone, rules.Encode(logs)), &results)
	if len(results) == 0 || len(results) != len(logs) {
		t.Fatalf("%d results for %d logs", len(results), len(logs))
	}
	return results
}

func TestPhonesAgreeWithTheCasesThatTheyShareWithTheServer(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(rig.RepoPath(t, "rules/firewall/testdata/station_cases.json"))
	if err != nil {
		t.Fatal(err)
	}
	var logs struct{ Cases []rig.Fields }
	var wanted struct{ Cases []baseResult }
	for _, into := range []any{&logs, &wanted} {
		if err := json.Unmarshal(data, into); err != nil {
			t.Fatal(err)
		}
	}
	for i, got := range foldedOnPhone(t, logs.Cases) {
		want := wanted.Cases[i]
		want.Unrevealed = len(want.Row) - len(want.Turned)
		expect.Equal(t, fmt.Sprint(logs.Cases[i]["name"]), got.String(), want.String())
	}
}

func TestPhonesAndTheServerMakeTheSameOfRandomLogs(t *testing.T) {
	t.Parallel()
	var logs []rig.Fields
	var wanted []baseResult
	for seed := range uint64(300) {
		log := newRandomLog(t, seed)
		want := log.onServer()
		// A phone that last heard of the clock at its latest change works out a run-out by itself.
		for _, heard := range []rules.Stamp{log.clockChanged, afterRandomLog} {
			snapshot := log.state().StationSnapshot(firewall.Base(1), rules.ViewContext{Now: heard})
			logs = append(logs, rig.Fields{"settings": snapshot.Settings, "clock": snapshot.Clock, "records": log.records})
			wanted = append(wanted, want)
		}
	}
	late, counted := 0, 0
	for i, got := range foldedOnPhone(t, logs) {
		if got.String() != wanted[i].String() {
			t.Fatalf("seed %d:\n phone: %v\nserver: %v\n%s", i/2, got, wanted[i], rules.Encode(logs[i]))
		}
		late += min(1, len(got.Late))
		if got.Counted {
			counted++
		}
	}
	if late == 0 || counted == 0 {
		t.Errorf("%d logs had play after an end, and %d a count that closed the base", late, counted)
	}
}

// Random stamps lie on a coarse grid, so that play often falls on the very moment of an end or a reopen.
const (
	randomLogStep  = 30 * rules.Second
	randomLogSteps = 16
	afterRandomLog = rules.Stamp(fixture.StartStamp) + rules.Stamp(60*rules.Minute)
)

// randomLog is a game with a random clock and random records at base 1, as the server's rules hold it.
type randomLog struct {
	t            *testing.T
	dice         *rand.Rand
	gameLog      rules.GameLog
	stored       int
	records      []rig.Fields // the base's, as they were sent
	cards        []any
	outcomes     map[rules.RecordID]rules.Outcome
	clockChanged rules.Stamp
}

func newRandomLog(t *testing.T, seed uint64) *randomLog {
	t.Helper()
	l := &randomLog{t: t, dice: rand.New(rand.NewPCG(seed, 0)), outcomes: map[rules.RecordID]rules.Outcome{}}
	settings := rules.Encode(rig.Fields{"maxNumber": 3, "minutes": l.pick(0, 2, 4)})
	setup, err := firewall.Kind.Prepare(rules.Setup{Teams: []string{"Foxes", "Owls"}, Settings: settings})
	if err == nil {
		l.gameLog, err = firewall.Kind.Open(setup, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	l.clockChanged = rules.Stamp(fixture.StartStamp)
	l.send(rules.Organiser, rig.Fields{"type": "start", "at": l.clockChanged})
	for range l.dice.IntN(6) {
		l.changeClock()
	}
	for range 25 {
		l.play()
	}
	return l
}

func (l *randomLog) pick(values ...any) any { return values[l.dice.IntN(len(values))] }

func (l *randomLog) stamp() rules.Stamp {
	return rules.Stamp(fixture.StartStamp).Add(randomLogStep * rules.Millis(l.dice.IntN(randomLogSteps)))
}

func (l *randomLog) changeClock() {
	at := l.stamp()
	record := rig.Fields{"type": l.pick("end", "end", "reopen", "reopen", "pause", "resume"), "at": at}
	if record["type"] == "reopen" {
		record["minutes"] = l.pick(0, 1, 2)
	}
	l.send(rules.Organiser, record)
	l.clockChanged = max(l.clockChanged, at)
}

// play makes up a record for the base. One that the rules refuse is left out, as it is on a phone.
func (l *randomLog) play() {
	sender, record := firewall.Base(1), rig.Fields{"team": 1, "at": l.stamp()}
	number := l.dice.IntN(4)
	switch roll := l.dice.IntN(12); {
	case roll < 3 || len(l.cards) == 0:
		maps.Copy(record, rig.Fields{"type": "card", "colour": l.pick("red", "blue"), "number": number})
	case roll < 5:
		maps.Copy(record, rig.Fields{"type": "guess", "by": 2, "card": l.pick(l.cards...), "number": number})
	case roll < 6:
		maps.Copy(record, rig.Fields{"type": "reveal", "card": l.pick(l.cards...)})
	case roll < 7:
		sender = rules.Organiser
		maps.Copy(record, rig.Fields{"type": "reveal", "card": l.pick(l.cards...), "penalty": true, "paid": 0})
	case roll < 8:
		maps.Copy(record, rig.Fields{"type": "count", "unrevealed": number})
	default:
		if l.dice.IntN(2) == 0 {
			sender = rules.Organiser
		}
		record = l.correction(number)
	}
	if record["card"] != nil && l.dice.IntN(3) == 0 {
		record["earliest"] = l.stamp()
	}
	if !l.send(sender, record) {
		return
	}
	record["sender"] = sender
	l.records = append(l.records, record)
	if record["type"] == "card" {
		l.cards = append(l.cards, record["id"])
	}
}

func (l *randomLog) correction(number int) rig.Fields {
	record := rig.Fields{"type": "fix", "record": l.records[l.dice.IntN(len(l.records))]["id"], "at": l.stamp()}
	// The first card's number is fixed often, so that the base's fixes meet the organiser's.
	changes := []rig.Fields{
		{"record": l.cards[0], "number": number},
		{"record": l.cards[0], "number": number},
		{"type": "void"},
		{"type": "void"},
		{"number": number},
		{"unrevealed": number},
		{"newAt": l.stamp()},
		{"earliest": l.stamp()},
		{"card": l.pick(l.cards...)},
		{"hit": number < 2, "paid": number},
	}
	maps.Copy(record, changes[l.dice.IntN(len(changes))])
	return record
}

// send gives a record an id, and reports whether it was stored.
func (l *randomLog) send(sender rules.Station, record rig.Fields) bool {
	l.stored++
	record["id"] = fmt.Sprint("r", l.stored)
	sent, err := rules.ParseSubmission(rules.Encode(record), sender)
	if err != nil {
		l.t.Fatal(err)
	}
	_, outcome, err := l.gameLog.Append(sent, sent.At.Value)
	if outcome != nil {
		l.outcomes[sent.ID] = outcome
	}
	return err == nil
}

func (l *randomLog) state() *firewall.State { return l.gameLog.State().(*firewall.State) }

// onServer settles all else first, so that the result is provisional only for want of the base's count.
func (l *randomLog) onServer() baseResult {
	l.send(firewall.Base(2), rig.Fields{"type": "count", "team": 2, "unrevealed": 0, "at": afterRandomLog})
	l.send(rules.Organiser, rig.Fields{"type": "dismiss", "notice": firewall.AfterEnd, "at": afterRandomLog})
	state := l.state()
	standings := state.Standings(rules.Organiser, afterRandomLog).(firewall.Standings)
	row := state.Tally.Team(1).Row
	result := baseResult{
		Outcomes: l.outcomes, BonusLeft: state.Balance(1).BonusLeft, Unrevealed: row.Unrevealed(),
		Counted: standings.State == rules.Ended && !standings.Provisional,
	}
	for _, slot := range row {
		result.Row = append(result.Row, slot.ID)
		if slot.Turned() {
			result.Turned = append(result.Turned, slot.ID)
		}
	}
	for _, entry := range state.Tally.Late {
		result.Late = append(result.Late, entry.ID)
	}
	slices.Sort(result.Late)
	return result
}
