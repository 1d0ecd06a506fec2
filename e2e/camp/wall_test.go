package camp

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/xuri/excelize/v2"

	"campref/e2e/expect"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// wallCamp has had two activities: Foxes 3 + 0, Owls 2 + 3.5 and Wolves 1 − 2.
type wallCamp struct {
	*rig.Server
	game rig.Game
	path string
}

func newWallCamp(t *testing.T) wallCamp {
	t.Helper()
	server := rig.Start(t)
	game := server.Organiser().CreateGame(rig.Fields{
		"kind": "camp", "name": "Summer <b>27</b>", "teams": []string{"Foxes", "Owls", "Wolves"}, "leaders": []string{"Adalbert"},
		"members": [][]string{{"Zdenka"}, {"Yaroslav"}, {}},
	})
	c := wallCamp{server, game, server.URL + "/games/" + game.ID}
	c.record(
		rig.Fields{"id": "tug", "type": "activity", "name": "Tug of war"},
		rig.Fields{"id": "tents", "type": "activity", "name": "=Tidy tents"},
		rig.Fields{"id": "placing", "type": "placing", "activity": "tug", "ranks": []int{1, 2, 3}, "day": "2020-07-01"},
		rig.Fields{"id": "owls", "type": "score", "activity": "tents", "team": 2, "value": 3.5},
		rig.Fields{"id": "wolves", "type": "score", "activity": "tents", "team": 3, "value": -2, "note": "mouldy socks"})
	return c
}

func (c wallCamp) record(records ...rig.Fields) { c.Organiser().Store(c.game, records...) }

// freezeAndTurn puts Wolves first with 76 points, where only the organiser sees it.
func (c wallCamp) freezeAndTurn() {
	c.record(rig.Fields{"id": "freeze", "type": "freeze"},
		rig.Fields{"id": "hunt", "type": "activity", "name": "Treasure hunt"},
		rig.Fields{"id": "found", "type": "score", "activity": "hunt", "team": 3, "value": 77})
}

func TestTheWallShowsWhatChangedAndKeepsAFreezeUntilTheCeremony(t *testing.T) {
	t.Parallel()
	const table = ".place .name, .place .count"
	c := newWallCamp(t)
	board := rig.NewDevice(t, rig.Projector).Open(c.URL + "/board")
	board.WaitTexts(table, "Owls", "5.5", "Foxes", "3", "Wolves", "−1")
	board.WaitTexts(".latest b, .change b", "Today", "+3.5", "−2")
	board.WaitVisible(`[data-moves="2"] [aria-label="Up 1 place"]`)
	board.WaitVisible(`[data-moves="1"] [aria-label="Down 1 place"]`)

	c.freezeAndTurn()
	c.record(rig.Fields{"id": "end", "type": "end"})
	board.WaitVisible(".frozen")
	presenter := pages.OpenHome(t, c.Server)
	presenter.Open(c.path + "/results")
	presenter.Tap(`[data-action="ceremony"]`)
	presenter.WaitVisible(".curtain")
	board.WaitTexts(table, "Owls", "5.5", "Foxes", "3", "Wolves", "−1")
	for step := 1; step <= 3; step++ {
		presenter.Tap(`[data-action="next"]`)
		presenter.WaitVisible(fmt.Sprintf(`.ceremony[data-step="%d"]`, step))
	}
	board.WaitTexts(".called h1, .why", "Owls", "2.5 points ahead of Foxes.")
	expect.Lacks(t, board.Text("main"), "Wolves", "76")
	presenter.Tap(`[data-action="next"]`)
	board.WaitText(".podium li:first-child", "70.5 points ahead of Owls.")
	presenter.Tap(`[data-action="finish"]`)
	board.WaitTexts(table, "Wolves", "76", "Owls", "5.5", "Foxes", "3")

	presenter.Open(c.path + "/print/diplomas")
	presenter.WaitTexts(".diploma h2, .outcome", "Wolves", "76 points", "Owls", "5.5 points", "Foxes", "3 points")
}

func TestTheSavedSummaryOpensWithoutTheServerAndNamesChildrenOnlyOnRequest(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	desk := pages.OpenHome(t, c.Server)
	desk.Open(c.path + "/results")
	desk.Tap("#summary")
	save := func() (path, content string) {
		path = desk.Download("#save")
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return path, string(file)
	}
	path, plain := save()
	expect.Lacks(t, plain, "Zdenka", "Yaroslav")
	desk.Tap(`[data-choice="names"]`)
	desk.WaitText(".camp-table", "Zdenka")
	_, named := save()
	expect.Contains(t, named, "Zdenka", "Yaroslav")
	for _, file := range []string{plain, named} {
		expect.Lacks(t, file, c.game.Stations[0].Key, rig.OrganiserKey, c.game.ID, c.Addr, "mouldy", "Adalbert", "<script", "@import")
		for _, reference := range regexp.MustCompile(`(?:url\(|href=|src=)"?(.{5})`).FindAllStringSubmatch(file, -1) {
			expect.Equal(t, "the start of an address", reference[1], "data:")
		}
	}

	c.Stop()
	home := rig.NewDevice(t, rig.Phone).Open("file://" + path)
	home.WaitTexts("h1, .camp-table strong, .total", "Summer <b>27</b>", "Owls", "5.5", "Foxes", "3", "Wolves", "−1")
	home.WaitTexts(".points-chart tbody :is(th, .won)", "Tug of war", "3", "=Tidy tents", "3.5", "Total")
	home.WaitTexts(".stood", "2", "1", "1", "2", "3", "3")
	home.WaitFor(`[...document.fonts].some((font) => font.family === "Tektur" && font.status === "loaded")`)
	home.WaitFor(`document.documentElement.scrollWidth <= screen.width`)
}

func TestPaperKeepsAFreezeUnlessTheOrganiserChoosesOtherwise(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	c.freezeAndTurn()
	desk := pages.OpenHome(t, c.Server)
	for _, sheet := range []string{"summary", "poster"} {
		desk.Open(c.path + "/print/" + sheet)
		desk.WaitTexts(".sheet-head p, .total", "Standings frozen", "5.5", "3", "−1")
		expect.Lacks(t, desk.Text("main"), "Treasure")
		desk.Tap(`[data-choice="unfrozen"]`)
		desk.WaitTexts(".total", "76", "5.5", "3")
	}
	for team := range 21 {
		c.record(rig.Fields{"id": fmt.Sprint("team", team), "type": "addTeam", "name": fmt.Sprint(strings.Repeat("Wild ", 7), team)})
	}
	desk.Reload()
	expect.StaysWithin(t, desk.Tab, ".camp-table li", "strong, b")
	expect.StaysWithin(t, desk.Tab, ".points-chart th", "span")
}

func TestTheBoardTurnsThePagesOfALongTable(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	for team := range 29 {
		c.record(rig.Fields{"id": fmt.Sprint("team", team), "type": "addTeam", "name": fmt.Sprint("Patrol ", team)})
	}
	heldTimers := rig.InitScript(`window.timers = []; window.setInterval = (tick) => timers.push(tick);`)
	board := rig.NewDevice(t, rig.Projector, heldTimers).Open(c.URL + "/board")
	board.WaitTexts(".page-number", "1 / 2")
	board.WaitFor(`document.readyState === "complete"`)
	board.Eval(`timers.forEach((tick) => tick())`, nil)
	board.WaitTexts(".page-number", "2 / 2")
	c.record(rig.Fields{"id": "announce", "type": "announce", "round": "tug"})
	board.WaitTexts(".place .count", "+3", "+2", "+1")
}

func TestTheAssemblyFitsAProjectorAndIsSteppedByTheArrowKeys(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	for team := range 3 {
		c.record(rig.Fields{"id": fmt.Sprint("team", team), "type": "addTeam", "name": fmt.Sprint("Patrol ", team)})
	}
	c.record(rig.Fields{"id": "bow", "type": "activity", "name": "Archery", "perChild": true},
		rig.Fields{"id": "shot", "type": "score", "activity": "bow", "team": 1, "child": 1, "value": 9},
		rig.Fields{"id": "names", "type": "showNames", "shown": true})
	desk := pages.OpenHome(t, c.Server)
	desk.Resize(rig.Projector)
	desk.Open(c.path + "/forms/assembly")
	desk.Tap(".programme button")
	for _, title := range []string{"=Tidy tents", "Archery: the children", "Archery"} {
		desk.WaitTexts(".announced h1", title)
		desk.Press(kb.ArrowRight)
	}
	desk.WaitTexts(".best-children b", "Zdenka")
	expect.StaysWithin(t, desk.Tab, "body", ".place, .best-children")
}

func TestSpreadsheetsHaveAColumnForEachActivity(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	organiser := c.Organiser()
	expect.Equal(t, "CSV", string(organiser.Get(c.game.Path("export.csv")+"?table=activities").Body),
		"\ufeffRank,Team,Points,Tug of war,'=Tidy tents,Note\r\n1,Owls,5.5,2,3.5,Provisional result\r\n"+
			"2,Foxes,3,3,0,Provisional result\r\n3,Wolves,-1,1,-2,Provisional result\r\n")
	book, err := excelize.OpenReader(bytes.NewReader(organiser.Get(c.game.Path("export.xlsx")).Body))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := book.GetRows("Points by activity")
	expect.Equal(t, "XLSX", fmt.Sprint(rows, err),
		"[[Rank Team Points Tug of war =Tidy tents Note] [1 Owls 5.5 2 3.5 Provisional result] "+
			"[2 Foxes 3 3 0 Provisional result] [3 Wolves -1 1 -2 Provisional result]] <nil>")
}

func TestALeadersJoinSheetHasTheirNameTheirCodeAndTheirJob(t *testing.T) {
	t.Parallel()
	c := newWallCamp(t)
	desk := pages.OpenHome(t, c.Server)
	desk.Open(c.path + "/print/join")
	desk.WaitTexts(".invitation h1", "Adalbert")
	link, err := rig.ReadQR(desk.Picture(`[data-code="station"]`))
	expect.Equal(t, "the code", fmt.Sprint(link, err), fmt.Sprint(c.game.Stations[0].Link, nil))
	expect.Equal(t, "the lines of the job", len(desk.Texts(".invitation > div:first-of-type li")), 5)
}
