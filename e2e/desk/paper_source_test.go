package desk

import (
	"strconv"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

const typedLines = `document.querySelector("[name=lines]")`

func waitLines(desk pages.Desk, want string) {
	desk.T.Helper()
	desk.WaitFor(typedLines + `?.value === ` + strconv.Quote(want))
}

func TestACorrectedStartIsPreviewedAndLeavesAPaperLogsTimes(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Wolves")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 10, 1, "red", 1),
		fixture.Guess("out", 300, 1, 2, "f", 1), fixture.Record("end", "end", 600))
	typeIn(g, "base-2", "s", "0:20 blue 5\n5:30 Foxes 1 5").Expect(303)

	values, send := openForm(g, "record/start")
	values.Set("newAt", "-1:00")
	review := send(values).Expect(200)
	expect.Contains(t, string(review.Body), "This makes Foxes the winner, not Wolves", "<ins>−1:00", "keep their times")
	send(inputsOf(review)).Expect(303)
	teams := g.Server.Public().Standings(g.Game).Teams
	expect.Equal(t, "the result", []any{teams[0].Name, *teams[0].OutClock, *teams[1].OutClock}, []any{"Foxes", int64(360_000), int64(330_000)})
}

func TestANoticeOpensAPaperLogAtItsLineAndTheVerdictsFollow(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls", "Wolves")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 10, 1, "blue", 5), fixture.Card("f2", 11, 1, "red", 0))
	const rest = "\n0:25 red 7\n0:30 yellow 2\n2:00 Foxes 2 7\n3:00 Owls 3 8"
	typeIn(g, "base-3", "s", "0:20 blue 5"+rest).Expect(303)
	desk := g.Desk()
	desk.Tap(`.notice [data-record^="paperlog-"] a`)
	desk.WaitFor(`getSelection().toString() === "0:20 blue 5" && ` + typedLines + `.dataset.line === "1"`)
	desk.Fill("lines", "0:20 blue 8"+rest)
	desk.Tap("#save")
	desk.WaitText("#effect .rewording ins", "hit")
	expect.Equal(t, "play that begins or ceases to count", len(desk.Texts("#effect .points")), 0)
	desk.Confirm()
	desk.WaitRanking("1 Foxes 2", "2 Wolves 1", "– Owls ?")
}

func TestAWithdrawnPaperLogLeavesAFrozenBoard(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 10, "freezeMinutes": 2}, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0))
	const text = "0:20 blue 5\n0:30 red 7\n9:00 ? 1"
	typeIn(g, "base-1", "a", text).Expect(303)
	typeIn(g, "base-1", "b", text, "do", "void").Expect(303)
	typeIn(g, "base-2", "c", text).Expect(303)
	teams := g.Server.Public().Standings(g.Game).Teams
	expect.Equal(t, "the board", []any{teams[0].Name, teams[0].Unrevealed, teams[1].Unrevealed}, []any{"Owls", 2, 0})
}

func TestAHalfTypedLogOutlastsAReloadAndBackUntilItIsSavedOrCancelled(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0))
	desk := g.Desk()
	open := func() { desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/forms/paper/base-1") }
	forgotten := func() {
		desk.WaitDesk()
		desk.WaitFor(`!JSON.stringify({ ...sessionStorage }).includes("blue")`)
	}
	open()
	desk.Fill("lines", "0:20 blue")
	desk.Reload()
	waitLines(desk, "0:20 blue")

	// The page with the problem answers a POST, and Back must not ask to send that again.
	desk.Tap("#save")
	desk.WaitVisible("#problem")
	desk.WaitFor(`document.readyState === "complete"`)
	desk.Fill("lines", "0:20 blue 5")
	desk.Tap("#save")
	desk.WaitVisible("#confirm")
	desk.Eval(`history.back()`, nil)
	desk.WaitVisible("#save")
	waitLines(desk, "0:20 blue 5")
	desk.SaveAndConfirm()
	forgotten()

	open()
	desk.Fill("lines", "0:20 blue 6")
	desk.Tap("#cancel")
	forgotten()
	open()
	waitLines(desk, "0:20 blue 5")
}
