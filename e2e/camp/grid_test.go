package camp

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// openGrid is the desk of a camp of six teams, with a daily inspection and a race.
func openGrid(t *testing.T) (*fixture.GameServer, pages.Desk) {
	t.Helper()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, "Foxes", "Owls", "Wolves", "Bears", "Hares", "Lynxes")
	camp.Record(rig.Fields{"id": "tents", "type": "activity", "name": "Tents", "scoring": "highest", "results": "single", "daily": true},
		rig.Fields{"id": "rafts", "type": "activity", "name": "Rafts", "scoring": "lowest", "unit": "seconds", "results": "single"})
	desk := camp.Desk()
	desk.WaitDesk()
	return camp, desk
}

func waitColumn(t *testing.T, desk pages.Desk, activity string, want ...string) {
	t.Helper()
	expect.EventuallyEqual(t, "the cells of "+activity, func() (texts []string) {
		_ = desk.TryEval(`[...document.querySelectorAll('[data-cell][aria-label$="`+activity+`"]')].map((cell) => cell.value)`, &texts)
		return texts
	}, want)
}

func TestSixResultsTakeEightClicksAndKeysBesidesTheirDigits(t *testing.T) {
	t.Parallel()
	_, desk := openGrid(t)
	desk.Eval(`window.effort = 0;
		addEventListener("pointerdown", () => effort++, true);
		addEventListener("keydown", ({ key }) => /^\d$/.test(key) || effort++, true)`, nil)
	desk.TypeDown(pages.Cell("Foxes", "Tents"), "7", "10", "5", "9", "6", "8")
	desk.Press(kb.Enter)
	desk.WaitVisible("#saved")
	desk.WaitTotals("1 Owls 6", "2 Bears 5", "3 Lynxes 4", "4 Foxes 3", "5 Hares 2", "6 Wolves 1")
	var effort int
	desk.Eval("effort", &effort) // a page load would have lost the count
	expect.Equal(t, "clicks and keys", effort, 8)

	desk.TypeDown(pages.Cell("Owls", "Tents"), "4")
	desk.SaveCells()
	desk.WaitTotals("1 Bears 6", "2 Lynxes 5", "3 Foxes 4", "4 Hares 3", "5 Wolves 2", "6 Owls 1")
}

func TestALiveUpdateKeepsWhatIsTypedAndQueriesAClash(t *testing.T) {
	t.Parallel()
	camp, desk := openGrid(t)
	desk.TypeDown(pages.Cell("Foxes", "Tents"), "7")
	desk.Press("1")
	today := fixture.DaysAgo(0)
	camp.RecordAs(camp.Game.Stations[0].Key,
		rig.Fields{"type": "score", "activity": "tents", "day": today, "team": 1, "value": 6},
		rig.Fields{"type": "score", "activity": "tents", "day": today, "team": 6, "value": 9},
		rig.Fields{"id": "tug", "type": "activity", "name": "Tug", "typed": true},
		rig.Fields{"type": "placing", "activity": "tug", "ranks": []any{nil, nil, nil, nil, nil, 1}})
	desk.WaitText(`[data-team="6"] .total`, "12")
	desk.Press("0" + kb.Enter + "8" + kb.Enter)
	waitColumn(t, desk, "Tents", "7", "10", "8", "", "", "9")
	desk.WaitText("#queries", "Ada has already entered 6")

	desk.Tap("#save-cells")
	desk.Press(kb.Enter)
	desk.WaitTexts("#queries :focus button", "Change it to 7", "Keep 6")
	camp.ExpectCount("score", 2)
	desk.Press(kb.Tab + kb.Enter)
	desk.SaveCells()
	desk.WaitTotals("1 Lynxes 11", "2 Owls 6", "3 Wolves 4", "4 Foxes 3", "5 Bears 0", "5 Hares 0")
	waitColumn(t, desk, "Tents", "9", "10", "8", "7", "", "")
	desk.WaitGone("[data-notice]")
}

func TestDoubtfulValuesAreQueriedAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	_, desk := openGrid(t)
	desk.TypeDown(pages.Cell("Foxes", "Rafts"), "1,45", "0:00", "2 5", "2:10", "2:20", "24:00")
	desk.WaitTexts("#queries button", "1:45", "0:01.45", "Did not finish", "Yes, it is 0:00", "Type it again", "Type it again", "Yes, it is 24:00")
	for _, answer := range []string{"1:45", "Did not finish", "Yes, it is 24:00", "Type it again"} {
		desk.TapText("#queries button", answer)
	}
	desk.Press("2:05" + kb.Enter)
	desk.SaveCells()
	waitColumn(t, desk, "Rafts", "1:45", "2:05", "2:10", "2:20", "24:00", "gave up")
	desk.WaitGone("[data-notice]")
}

func TestCellsOutlastAServerThatIsOffAndAreSavedOnce(t *testing.T) {
	t.Parallel()
	camp, desk := openGrid(t)
	desk.AddActivity("Bonus", "points")
	desk.Press("5" + kb.Enter + "-2") // the new activity has the cursor
	camp.Server.Kill()
	desk.Tap("#save-cells")
	desk.WaitVisible("#unsaved")
	camp.Server.Restart()
	desk.SaveCells()
	desk.Tap("#save-cells")
	desk.TypeDown(pages.Cell("Foxes", "Bonus"), "5")
	desk.SaveCells()
	desk.WaitTotals("1 Foxes 10", "2 Wolves 0", "2 Bears 0", "2 Hares 0", "2 Lynxes 0", "6 Owls −2")
	camp.ExpectCount("score", 3)
}

func TestARoundsPageIsTypedIntoLikeTheGrid(t *testing.T) {
	t.Parallel()
	_, desk := openGrid(t)
	desk.TapText("thead a", "Rafts")
	desk.WaitFor(`document.querySelector(".round-line") && document.readyState === "complete"`)
	desk.TypeDown(pages.Cell("Foxes", "Rafts"), "1:00"+kb.ArrowRight+"0.30"+kb.ArrowLeft, "")
	desk.TapText("#queries button", "+0:30")
	desk.Press(kb.Enter)
	desk.WaitText(".outcome", "1:30 · 1st place · 6 points")
}

func TestASaveThatIsPressedWhileTheLastIsUnderWayFollowsIt(t *testing.T) {
	t.Parallel()
	camp, desk := openGrid(t)
	desk.Eval(`{
		const send = fetch, weakSignal = new Promise((resolve) => (window.getThrough = resolve));
		window.fetch = (...request) => weakSignal.then(() => send(...request));
	}`, nil)
	for _, team := range []string{"Foxes", "Owls"} {
		desk.TypeDown(pages.Cell(team, "Tents"), "7")
		desk.Tap("#save-cells")
	}
	desk.Eval("getThrough()", nil)
	desk.WaitVisible("#saved")
	camp.ExpectCount("score", 2)
}
