package debrief

import (
	"fmt"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func (g *game) attempts() []Attempt { return Attempts(g.state(), g.analyse()) }

func TestEachNumberThatIsOutHasItsPlainestReason(t *testing.T) {
	g := newGame(t, 3, `{}`)
	g.card(1, "low", 1, "blue", 3)
	g.card(1, "target", 1, "red", 7)
	g.card(1, "high", 1, "yellow", 9)
	g.card(1, "own", 2, "red", 5)
	g.card(1, "seen", 3, "red", 6)
	g.card(1, "below", 3, "yellow", 8)
	g.card(1, "needed", 3, "red", 8)
	g.card(1, "above", 3, "blue", 8)
	g.guess(2, "g1", 1, 2, "low", 3)
	g.guess(2, "g2", 1, 2, "high", 9)
	g.guess(2, "g3", 3, 1, "seen", 6)
	g.guess(2, "g4", 3, 1, "below", 8)
	g.guess(2, "g5", 3, 1, "above", 8)
	g.guess(2, "miss", 1, 3, "target", 4)
	g.guess(3, "hit", 1, 2, "target", 7)
	attempts := g.attempts()
	hit := attempts[len(attempts)-1]
	if got, want := fmt.Sprint(hit.Explain()), "[low low low low missed own seen possible needed high high high]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if award := Awards(attempts)[0]; award.Title != BestDeduction || award.Record != "hit" {
		t.Errorf("%s goes to %s, want the best deduction for the hit that took every reason", award.Title, award.Record)
	}
	hit.Exact = false
	if got := hit.Explain()[8]; got != Possible {
		t.Errorf("an estimate rules out 8 as %q", got)
	}
}

func TestAHiddenNeighbourNeedsRoomForANumberOfItsOwn(t *testing.T) {
	g := newGame(t, 2, `{"maxNumber":3}`)
	g.card(1, "blue", 1, "blue", 1)
	g.card(1, "red", 1, "red", 2)
	g.guess(2, "miss", 1, 2, "blue", 0)
	g.guess(3, "hit", 1, 2, "red", 2)
	if got, want := g.attempts()[1].Explain(), []Why{TooLow, TooLow, Possible, Possible}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoAwardRestsOnAnEstimate(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "hit", 1, 2, "a", 7)
	attempts := g.attempts()
	if awards := Awards(attempts); len(awards) != 1 || awards[0].Title != LuckiestShot {
		t.Errorf("a blind hit got %v, want only the luckiest shot", awards)
	}
	attempts[0].Exact = false
	if awards := Awards(attempts); len(awards) != 0 {
		t.Errorf("an estimate got %v", awards)
	}
	if !FiguresOf(2, attempts).Estimated {
		t.Error("the team's figures hide the estimate")
	}
}

func TestAGuessAtATurnedCardIsCountedButExplainsAndWinsNothing(t *testing.T) {
	g := oneCard(t)
	g.guess(20, "hit", 1, 2, "a", 7)
	g.guess(30, "late", 1, 3, "a", 7)
	g.overrule(31, "late", true)
	late := g.attempts()[1:]
	if figures := FiguresOf(3, late); figures != (Figures{Guesses: 1}) || figures.Aim().Set {
		t.Errorf("got the figures %+v, want one guess and nothing else", figures)
	}
	if late[0].Explain() != nil || Awards(late) != nil {
		t.Errorf("got reasons %v and awards %v", late[0].Explain(), Awards(late))
	}
}

func TestLevelsFollowArrivalsAndRevealsOnTheGameClock(t *testing.T) {
	g := oneCard(t)
	g.card(20, "b", 1, "red", 8)
	g.card(20, "c", 2, "red", 9)
	g.store(25, "pause", "pause", "")
	g.store(125, "resume", "resume", "")
	g.guess(130, "first", 1, 2, "a", 7)
	g.guess(140, "second", 1, 2, "b", 8)
	g.store(150, "end", "end", "")
	line := TimelineOf(g.state(), rules.Forever)
	if got, want := fmt.Sprint(line.Length, UnrevealedCounts(line.Rows[0])), "0:50 [{0:00 0} {0:10 1} {0:20 2} {0:30 1} {0:40 0}]"; got != want {
		t.Errorf("team 1: got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(UnrevealedCounts(line.Rows...)), "[{0:00 0} {0:10 1} {0:20 2} {0:30 1}]"; got != want {
		t.Errorf("the lead: got %s, want %s", got, want)
	}
}

func TestAGameWhoseClockNeverRanIsTimedFromItsFirstPlay(t *testing.T) {
	g := oneCard(t)
	g.store(11, "void", "void", `,"record":"start"`)
	g.guess(40, "hit", 1, 2, "a", 7)
	line := TimelineOf(g.state(), rules.Forever)
	want := CardTimes{Card: firewall.Card{Colour: "red", Number: 7}, Turned: rules.Some(30 * rules.Second)}
	if line.Length != 30*rules.Second || line.Rows[0][0] != want {
		t.Errorf("got %v long with %+v, want 0:30 with %+v", line.Length, line.Rows[0][0], want)
	}
}
