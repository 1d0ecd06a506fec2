package referee_test

import (
	"fmt"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// race is a running game of three teams, each with one card and a phone that is three hours wrong.
type race struct {
	*laptop
	game   Game
	phones []*phone
}

func startRace(t *testing.T) race {
	r := race{laptop: newLaptop(t, "")}
	r.game = r.create(rules.Setup{Kind: "firewall", Teams: []string{"Foxes", "Owls", "Wolves"}})
	r.write(r.game, `{"id":"start","type":"start"}`)
	for team := range rules.TeamID(3) {
		p := newPhone(r.laptop, r.game, firewall.Base(team+1), 3*hour)
		p.tap(fmt.Sprintf(`{"id":"c%d","type":"card","team":%[1]d,"colour":"red","number":%[1]d}`, team+1))
		p.sync()
		r.phones = append(r.phones, p)
	}
	r.run(minute)
	r.Save(t.Context())
	return r
}

func (r race) reveal(team int) *phone {
	r.phones[team-1].tap(fmt.Sprintf(`{"id":"r%d","type":"reveal","team":%[1]d,"card":"c%[1]d"}`, team))
	return r.phones[team-1]
}

// expect checks the game clock, and each team's at its reveal, the latest first.
func (r race) expect(clock int64, outClocks ...int64) {
	r.t.Helper()
	standings := r.standings(r.game)
	var got []int64
	for _, team := range standings.Teams {
		if team.OutClock.Set {
			got = append(got, int64(team.OutClock.Value))
		}
	}
	if int64(standings.Clock) != clock || !slices.Equal(got, outClocks) {
		r.t.Errorf("the clock is %d with reveals at %v, want %d and %v", standings.Clock, got, clock, outClocks)
	}
}

func TestJumpOfTheServersClockInMidGameHasNoEffect(t *testing.T) {
	for _, jump := range []int64{day, -day} {
		r := startRace(t)
		r.shiftClock(jump)
		r.expect(minute)
		r.reveal(1).sync()
		r.run(minute)
		r.write(r.game, `{"id":"r2","type":"reveal","team":2,"card":"c2"}`)
		r.expect(2*minute, 2*minute, minute)
	}
}

func TestRevealsAroundAnOutageKeepTheirTrueTimes(t *testing.T) {
	for name, outage := range map[string]func(r race, meanwhile func()){
		"a power cut that ends with yesterday's date": func(r race, meanwhile func()) {
			r.cutPower()
			r.run(minute)
			meanwhile()
			r.run(2 * minute)
			r.shiftClock(-day)
			r.boot()
		},
		"a closed lid": func(r race, meanwhile func()) {
			r.sleep(minute)
			meanwhile()
			r.sleep(2 * minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := startRace(t)
			r.reveal(1).sync()
			outage(r, func() { r.reveal(2) })
			if r.Time().Sure {
				t.Error("camp time is sure before any phone has reported")
			}
			r.reveal(3).sync()
			r.expect(4*minute, 4*minute, minute)
			r.phones[1].sync()
			r.expect(4*minute, 4*minute, 2*minute, minute)
		})
	}
}

func TestLongOutageWaitsForTheOrganisersWord(t *testing.T) {
	for takeStep, want := range map[bool]int64{true: 22 * minute, false: 2 * minute} {
		r := startRace(t)
		r.sleep(20 * minute)
		r.phones[0].sync()
		if status := r.Time(); status.Sure || status.Held != 20*minute {
			t.Errorf("camp time is %+v, want 20 minutes held", status)
		}
		r.expect(minute)

		r.run(minute)
		r.DecideTime(t.Context(), 20*rules.Minute, takeStep)
		r.phones[0].sync()
		r.cutPower()
		r.boot()
		r.reveal(1).sync()
		r.expect(want, want)
	}
}

func TestPhoneOverrulesAWrongDateAfterARestart(t *testing.T) {
	r := startRace(t)
	r.cutPower()
	r.run(minute)
	r.shiftClock(day)
	r.boot()
	if r.Time().Held == 0 {
		t.Error("a day's step in a running game is not held")
	}
	r.reveal(1).sync()
	r.expect(2*minute, 2*minute)
	if status := r.Time(); !status.Sure || status.Held != 0 {
		t.Errorf("camp time is %+v after a phone has reported", status)
	}
}

func TestViewerWithoutAKeyCannotMoveTime(t *testing.T) {
	r := startRace(t)
	epoch := r.Time().Epoch
	r.sleep(minute)
	r.Heartbeat(t.Context(), Caller{}, rules.Public, Report{Epoch: epoch, Now: rules.Stamp(noon + 9*minute)})
	r.expect(minute)
}

// restart cuts the power for no time at all, which leaves camp time right and unsure.
func (l *laptop) restart() {
	l.Save(l.t.Context())
	l.cutPower()
	l.boot()
}

// expectStep checks how far camp time is ahead of the truth, and the step that is held.
func (l *laptop) expectStep(ahead, held int64) {
	l.t.Helper()
	if status := l.Time(); status.Now-l.truth != ahead || status.Held != held {
		l.t.Errorf("camp time is %d ahead with %d held, want %d and %d", status.Now-l.truth, status.Held, ahead, held)
	}
}

func TestOnePhoneCannotMoveAPausedGameByADay(t *testing.T) {
	r := startRace(t)
	r.write(r.game, `{"id":"pause","type":"pause"}`)
	r.restart()
	r.phones[0].shiftClock(day)
	r.phones[0].sync()
	r.expectStep(0, day)
}

func TestOnePhoneCannotEndARunningGameButTwoCan(t *testing.T) {
	r := startRace(t)
	r.write(r.game, `{"id":"length","type":"length","minutes":10}`)
	r.restart()
	for i, want := range []rules.Stage{rules.Running, rules.Ended} {
		r.phones[i].shiftClock(14 * minute)
		r.phones[i].sync()
		if got := r.standings(r.game).State; got != want {
			t.Errorf("after %d reports the game is %s, want %s", i+1, got, want)
		}
	}
	r.expectStep(14*minute, 0)
}

func TestEndOfTimeIsNeitherTakenNorStored(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	p := newPhone(l, game, firewall.Base(1), 0)
	l.run(minute)
	l.restart()
	l.Heartbeat(t.Context(), p.caller(), firewall.Base(1), Report{Epoch: p.epoch, Now: rules.Forever - 1})
	_, err := l.Submit(t.Context(), p.caller(), batchOf(game,
		fmt.Sprintf(`{"id":"c","type":"card","team":1,"colour":"red","number":1,"at":%d}`, rules.Forever-1)))
	must(t, err)
	l.expectStep(0, 0)
	if at := onDisk(t, l.server, game)[0].At; int64(at) != l.truth {
		t.Errorf("the card is stamped %d, want the present", at)
	}
}

func TestLastNightsBreachOrPracticeHoldsNoStep(t *testing.T) {
	l := newLaptop(t, "")
	l.create(rules.Setup{Kind: "breach", Teams: twoTeams.Teams})
	practice := l.create(rules.Setup{Kind: "firewall", Teams: twoTeams.Teams, Practice: true})
	l.write(practice, `{"id":"start","type":"start"}`, `{"id":"pause","type":"pause"}`)
	l.cutPower()
	l.run(10 * hour)
	l.boot()
	if status := l.Time(); status.Held != 0 || status.Now != l.truth {
		t.Errorf("camp time is %+v, want %d", status, l.truth)
	}
}

func TestStartDropsAHeldStepSoThatItCannotEndTheNewGame(t *testing.T) {
	r := startRace(t)
	today := r.create(rules.Setup{Kind: "firewall", Teams: twoTeams.Teams, Settings: []byte(`{"minutes":20}`)})
	r.sleep(10 * hour)
	r.phones[0].sync()
	r.expectStep(-10*hour, 10*hour)

	r.write(today, fmt.Sprintf(`{"id":"start","type":"start","at":%d}`, r.truth))
	r.DecideTime(t.Context(), rules.Millis(10*hour), true)
	r.phones[1].sync()
	r.run(minute)
	r.expectStep(-10*hour, 0)
	if got := r.standings(today); got.State != rules.Running || got.Clock != rules.Minute {
		t.Errorf("today's game is %s at %v, want running at 1:00", got.State, got.Clock)
	}
}

var campOfTwo = rules.Setup{Kind: "camp", Teams: twoTeams.Teams, Settings: []byte(`{"leaders":["Anna","Boris"]}`)}

// reportStep is a heartbeat from a device that thinks that camp time is ahead of the truth by so much.
func (l *laptop) reportStep(key Caller, ahead int64) {
	caller, err := l.Identify(l.t.Context(), key.Secret)
	must(l.t, err)
	l.Heartbeat(l.t.Context(), caller, caller.Station, Report{Epoch: "yesterday", Now: rules.Stamp(l.truth + ahead)})
}

func TestOnePhoneCannotMoveACampUntilItHasEnded(t *testing.T) {
	l := newLaptop(t, "")
	summer := l.create(campOfTwo)
	keys, err := l.Keys(t.Context(), summer)
	must(t, err)
	l.Save(t.Context())
	l.cutPower()
	l.run(10 * hour)
	l.boot()
	l.expectStep(0, 0)
	l.reportStep(keys[0], 20*day)
	l.expectStep(0, 20*day)
	l.reportStep(keys[1], 0)
	l.expectStep(0, 0)

	l.write(summer, endRecord)
	l.restart()
	l.reportStep(keys[0], 20*day)
	l.expectStep(20*day, 0)
}
