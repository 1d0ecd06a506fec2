package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
)

// ceremonyText reads "4 Bears last 0, 3 Owls played 0": rank, team, reason and margin.
func (g *game) ceremonyText() string {
	var calls []string
	for _, team := range g.state().CeremonyOrder() {
		calls = append(calls, fmt.Sprint(team.Rank, " ", team.Name, " ", team.Why, " ", team.Margin))
	}
	return strings.Join(calls, ", ")
}

func TestRollCallGivesTheReasonForEachPlace(t *testing.T) {
	g := startedGame(t)
	g.card(1, "f", foxes, "red", 1)
	g.card(1, "o", owls, "red", 2)
	g.card(1, "w", wolves, "red", 3)
	g.reveal(120, "ro", owls, "o")
	g.reveal(180, "rw", wolves, "w")
	expect(t, "by play", g.ceremonyText(), "4 Bears last 0, 3 Owls played 0, 2 Wolves time 60000, 1 Foxes cards 1")
	g.rule(200, "tie", bears, `"unrevealed":1`)
	expect(t, "a tie", g.ceremonyText(), "4 Owls last 0, 3 Wolves time 60000, 1 Bears cards 1, 1 Foxes shared 0")
	g.rule(210, "playoff", bears, `"playoff":1`)
	expect(t, "a play-off", g.ceremonyText(), "4 Owls last 0, 3 Wolves time 60000, 2 Foxes cards 1, 1 Bears playoff 0")
}

func TestAMarginWhileTheClockStoodStillIsTheTimeThatPassed(t *testing.T) {
	g := newGame(t, `{}`)
	g.card(1, "o", owls, "red", 2)
	g.card(1, "w", wolves, "red", 3)
	g.reveal(20, "ro", owls, "o")
	g.reveal(27, "rw", wolves, "w")
	expect(t, "roll call", g.ceremonyText(), "3 Bears last 0, 3 Foxes shared 0, 2 Owls played 0, 1 Wolves time 7000")
}

func TestCeremonyIsHeldOnlyAfterTheEndAndIsOverOnceTheGameReopens(t *testing.T) {
	g := startedGame(t)
	held := func() bool { return g.state().PublicView(g.viewContext).Ceremony != nil }
	g.organise(10, "early", "ceremony", `"step":5`)
	expect(t, "in play", held(), false)
	g.organise(20, "end", "end", ``)
	expect(t, "by a step from before the end", held(), false)
	g.organise(30, "step", "ceremony", `"step":2`)
	expect(t, "teams called", len(g.state().PublicView(g.viewContext).Ceremony.Called), 1)
	g.void(40, "undo", rules.Organiser, "end")
	expect(t, "reopened", held(), false)
	g.organise(50, "end2", "end", ``)
	expect(t, "ended again", held(), false)
	_, err := g.send(rules.Organiser, record(60, "far", "ceremony", `"step":6`))
	expect(t, "a step past the winner", rules.CodeOf(err), rules.Invalid)
}

func TestFeedHasTheSixLatestAttemptsFromBeforeTheFreeze(t *testing.T) {
	g := startedGame(t)
	g.organise(0, "show", "show", `"feed":true`)
	g.card(1, "f", foxes, "red", 11)
	g.card(1, "o", owls, "blue", 9)
	for number := range 6 {
		g.guess(float64(10+number), fmt.Sprint("g", number), foxes, owls, "f", number)
	}
	g.reveal(20, "r", owls, "o")
	g.organise(30, "freeze", "freeze", ``)
	g.guess(40, "hidden", foxes, owls, "f", 11)
	var numbers []int
	for _, item := range g.state().PublicView(g.viewContext).Feed {
		numbers = append(numbers, item.Number)
	}
	expect(t, "numbers", fmt.Sprint(numbers), "[9 5 4 3 2 1]")
}
