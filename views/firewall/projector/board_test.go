package projector

import (
	"testing"

	"campref/rules"
	game "campref/rules/firewall"
)

func TestTheBoardShowsTheMiddleOfAShortSpanUnlessThatReadsOutOfOrder(t *testing.T) {
	out := func(team rules.TeamID, from, to rules.Millis) game.Standing {
		standing := game.Standing{Team: rules.Team{ID: team}, OutClock: rules.Some(to * rules.Second)}
		standing.OutEarliest, standing.OutEarliestClock = rules.Some(rules.Stamp(1)), rules.Some(from*rules.Second)
		return standing
	}
	for _, c := range []struct {
		team, other game.Standing
		want        string
	}{
		{out(1, 360, 480), out(2, 100, 400), "≈7:00"},
		{out(1, 360, 480), out(2, 440, 450), "≈8:00"},
		{out(1, 10, 480), out(2, 0, 5), "≈8:00"},
	} {
		if got := boardTime(c.team, []game.Standing{c.team, c.other}); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
