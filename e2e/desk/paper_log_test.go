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

func TestANoticeOpensAPaperLogAtItsLineAndTheVerdictsFollow(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls", "Wolves")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 10, 1, "blue", 5), fixture.Card("f2", 11, 1, "red", 0))
	const rest = "\n0:25 red 7\n0:30 yellow 2\n2:00 Foxes 2 7\n3:00 Owls 3 8"
	fixture.TypeIn(g, "base-3", "s", "0:20 blue 5"+rest).Expect(303)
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

func TestTheListOfPaperLogsStaysOpenThroughALiveUpdate(t *testing.T) {
	t.Parallel()
	desk := fixture.NewGame(t, nil).Desk(rig.InitScript(`
		addEventListener("DOMContentLoaded", () => document.querySelector("#paper-logs summary")?.click());
		addEventListener("regions", () => (window.updated = true));`))
	desk.GoTo("history")
	desk.WaitFor("window.updated")
	desk.WaitVisible(`[data-action="paper-base-1"]`)
}

func TestTheListOfPaperLogsOpensThoughItIsUpdatedUnderTheThumb(t *testing.T) {
	t.Parallel()
	desk := fixture.NewGame(t, nil).Desk()
	desk.GoTo("history")
	desk.Import("page/regions.js")
	desk.Hold("#paper-logs summary")
	desk.Eval(`imported.swapRegions({ "paper-logs": document.querySelector("#paper-logs").innerHTML + "<p id=news>News</p>" })`, nil)
	desk.Release()
	desk.WaitVisible("#news")
	desk.WaitVisible(`[data-action="paper-base-1"]`)
}

func TestAPaperLogsFormShowsAwkwardNamesAsTypedOnAPhone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, append(fixture.AwkwardTeamNames[:4:4], "Team 1", "Team 12", "Red")...)
	desk := g.Desk()
	desk.Resize(rig.Phone)
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/forms/paper/base-3")
	expect.ShowsAsTyped(t, desk.Tab, "the paper log", fixture.AwkwardTeamNames...)
}
