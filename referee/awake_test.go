package referee_test

import (
	"testing"

	"campref/rules"
)

func TestGameIsOnFromItsStartToItsEndUnlessAbandoned(t *testing.T) {
	l := newLaptop(t, "")
	expectOn := func(when string, want bool) {
		t.Helper()
		if got, err := l.GameIsOn(t.Context()); got != want || err != nil {
			t.Errorf("%s a game is on: %t (%v)", when, got, err)
		}
	}
	l.create(campOfTwo)
	game := l.create(rules.Setup{Kind: "firewall", Teams: twoTeams.Teams, Settings: []byte(`{"minutes":20}`)})
	expectOn("before the start", false)
	l.write(game, startRecord)
	expectOn("after the start", true)
	l.write(game, `{"id":"pause","type":"pause"}`)
	expectOn("in a pause", true)
	l.run(10 * hour)
	expectOn("after a night's pause", false)
	l.write(game, `{"id":"resume","type":"resume"}`)
	l.run(19 * minute)
	expectOn("in the last minute", true)
	l.run(2 * minute)
	expectOn("after the clock has run out", false)
}
