package referee_test

import (
	"fmt"
	"testing"

	"campref/internal/runnercode"
	"campref/referee"
	"campref/rules"
	"campref/rules/firewall"
)

// outOfRange is a base whose phone was last heard at noon, when the game started, five minutes ago.
type outOfRange struct {
	*laptop
	game  Game
	phone *phone
}

func newOutOfRange(t *testing.T) outOfRange {
	server := newLaptop(t, "")
	game := server.create(twoTeams)
	phone := newPhone(server, game, firewall.Base(1), 0)
	phone.sync()
	server.write(game, `{"id":"start","type":"start"}`)
	server.run(5 * minute)
	return outOfRange{server, game, phone}
}

// code is one of a code set that was made so long after noon.
func (b outOfRange) code(after int64, part, parts int, records ...string) runnercode.Contents {
	return runnercode.Contents{
		Game: b.game.ID, Station: firewall.Base(1), Device: "base-1", Epoch: b.phone.epoch, Made: rules.Stamp(noon + after),
		Part: part, Parts: parts, Records: batchOf(b.game, records...).Records,
	}
}

func (b outOfRange) bring(code runnercode.Contents) referee.Delivery {
	b.t.Helper()
	delivery, err := b.DeliverOpened(b.t.Context(), b.phone.key.Secret, code)
	must(b.t, err)
	return delivery
}

func (b outOfRange) expectSilentSince(after int64) {
	b.t.Helper()
	view, base := b.look(b.game).ViewContext, firewall.Base(1)
	if got := int64(view.Reported[base]) - noon; got != after || !view.Silent[base] {
		b.t.Errorf("the base has reported until %d ms (silent: %t), want %d ms and silent", got, view.Silent[base], after)
	}
}

func cardAt(id string, after int64) string {
	return fmt.Sprintf(`{"id":%q,"type":"card","at":%d,"team":1,"colour":"blue","number":5}`, id, noon+after)
}

func TestARunnersRecordsAreTheStationsOwnWithItsDeviceAndStamps(t *testing.T) {
	b := newOutOfRange(t)
	othersCard := `{"id":"other","type":"card","team":2,"colour":"red","number":1}`
	for range 2 {
		if got := b.bring(b.code(4*minute, 0, 1, cardAt("a", minute), othersCard)); got.Records != 1 || got.Station.Name != "Foxes" {
			t.Errorf("the runner is told %+v", got)
		}
	}
	log := onDisk(t, b.server, b.game)
	if got := log[len(log)-1]; len(log) != 2 || got.Sender != firewall.Base(1) || got.Device != "base-1" || int64(got.At) != noon+minute {
		t.Errorf("the log is %+v", log)
	}
}

func TestAStationHasReportedOnlyOnceEveryCodeOfOneSetHasArrived(t *testing.T) {
	b := newOutOfRange(t)
	b.bring(b.code(4*minute, 1, 2, cardAt("b", 3*minute)))
	b.bring(b.code(4*minute, 1, 2, cardAt("b", 3*minute)))
	b.bring(b.code(2*minute, 0, 2, cardAt("a", minute)))
	b.expectSilentSince(0)
	b.bring(b.code(4*minute, 0, 2, cardAt("a", minute)))
	b.expectSilentSince(4 * minute)
	b.bring(b.code(2*minute, 1, 2))
	b.expectSilentSince(4 * minute)
	b.bring(b.code(5*minute, 0, 1))
	b.expectSilentSince(5 * minute)
}

func TestADeviceKnownOnlyFromItsCodeIsNotInContact(t *testing.T) {
	b := newOutOfRange(t)
	code := b.code(5*minute, 0, 1)
	code.Device = "spare"
	b.bring(code)
	b.expectSilentSince(5 * minute)
}

func TestACodeThatCannotVouchForItsStationDeliversAndAdvancesNothing(t *testing.T) {
	for name, spoil := range map[string]func(outOfRange, *runnercode.Contents){
		"a record is left out":            func(_ outOfRange, code *runnercode.Contents) { code.Parts = 0 },
		"it is from the future":           func(_ outOfRange, code *runnercode.Contents) { code.Made = rules.Stamp(noon + hour) },
		"the phone shows another station": func(_ outOfRange, code *runnercode.Contents) { code.Station = firewall.Base(2) },
		"it names a missing record": func(b outOfRange, code *runnercode.Contents) {
			code.Records = append(code.Records, batchOf(b.game, `{"id":"v","type":"void","record":"lost"}`).Records...)
		},
		"the server has slept": func(b outOfRange, _ *runnercode.Contents) { b.sleep(minute) },
		"the game was played again": func(b outOfRange, _ *runnercode.Contents) {
			_, err := b.app.PlayAgain(b.t.Context(), b.game.ID, "Again", nil)
			must(b.t, err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newOutOfRange(t)
			code := b.code(4*minute, 0, 1, cardAt("a", minute))
			spoil(b, &code)
			if got := b.bring(code).Records; got != 1 {
				t.Errorf("%d records arrived", got)
			}
			b.expectSilentSince(0)
		})
	}
}

func TestACodeKeepsItsStampsWhileCampTimeIsBehindAndDoesNotSetIt(t *testing.T) {
	b := newOutOfRange(t)
	b.sleep(3 * minute)
	b.bring(b.code(7*minute, 0, 1, cardAt("a", 6*minute)))
	if at, time := onDisk(t, b.server, b.game)[1].At, b.Time(); int64(at) != noon+6*minute || time.Sure {
		t.Errorf("the card is stamped %d ms after noon, and camp time is %+v", int64(at)-noon, time)
	}
}

func TestOnlyACodeFromWithinAHeldStepOfCampTimeWaitsForTheOrganiser(t *testing.T) {
	b := newOutOfRange(t)
	b.sleep(hour)
	b.phone.sync()
	b.bring(b.code(4*minute, 0, 1))
	code := b.code(hour, 0, 1, cardAt("a", 30*minute))
	if _, err := b.DeliverOpened(t.Context(), b.phone.key.Secret, code); rules.CodeOf(err) != rules.TimeHeld {
		t.Fatalf("the answer is %v", err)
	}
	b.DecideTime(t.Context(), rules.Millis(b.Time().Held), true)
	if got := b.bring(code).Records; got != 1 {
		t.Errorf("%d records arrived", got)
	}
}

func TestARunnerBringsAFormerStationsPlayButNoWordOfThePresentOne(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	game := s.game(``)
	must(t, s.app.Camps.AssignLeaders(t.Context(), game.ID, []int{2, 1}))
	delivery, err := s.DeliverOpened(t.Context(), s.leaders[0].Secret, runnercode.Contents{
		Game: game.ID, Station: firewall.Base(1), Device: "ann", Epoch: s.Time().Epoch, Made: s.Now(),
		Parts: 1, Records: batchOf(game, `{"id":"a",`+redCard+`1}`).Records,
	})
	must(t, err)
	s.expect("the runner is told", fmt.Sprint(delivery.Station.Name, " ", delivery.Records), "Foxes 1")
	s.expect("the stations that have reported", len(s.look(game).Reported), 0)
}
