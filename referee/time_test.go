package referee

import (
	"fmt"
	"slices"
	"testing"

	"campref/rules"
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
		p := newPhone(r.laptop, r.game, rules.Base(team+1), 3*hour)
		p.tap(fmt.Sprintf(`{"id":"c%d","type":"card","team":%[1]d,"colour":"red","number":%[1]d}`, team+1))
		p.sync()
		r.phones = append(r.phones, p)
	}
	r.run(minute)
	r.save(t.Context())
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
		r.DecideTime(t.Context(), takeStep)
		r.cutPower()
		r.boot()
		r.DecideTime(t.Context(), false)
		r.phones[0].sync()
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
	r.Hear(t.Context(), Caller{}, rules.Public, Report{Epoch: epoch, Now: rules.Stamp(noon + 9*minute)})
	r.expect(minute)
}
