package breach

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestTheDeskPausesTakesBackHandsToABotAndEndsEarly(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Passive, fixture.InPhase(1, 1, "upgrade"))
	desk, phone := g.Desk(), g.Phone(1)
	g.TapMove(phone, view, fixture.Raid(view))
	phone.WaitTexts("#money", "$6,800")
	desk.Do("take-back")
	phone.WaitTexts("#money", "$7,000")
	phone.WaitTexts("#changes li", "+$200 The organiser took a move back")

	desk.Do("pause")
	phone.WaitTexts("#status", "Paused")
	phone.WaitGone("[data-move]")
	desk.Do("resume")
	phone.WaitVisible(".mine")

	before := g.SeatView(1).Step
	desk.DoFor("seat-1", "bot")
	phone.WaitText(".status", "A bot plays this seat")
	phone.WaitText("#status", "Bea")
	if g.SeatView(1).Step == before {
		t.Error("the bot made no move")
	}
	desk.Tap(`[data-station="seat-1"] summary`)
	desk.TapText(`[data-action=bot]`, "Take from the bot")
	phone.WaitGone(".status .banner")

	desk.End()
	phone.WaitText(".story", "The organiser ended the game")
	phone.WaitGone("[data-move]")
}

func TestAGameEndedBeforeAnyMoveHasASharedFirstPlace(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	g.Record(rig.Fields{"type": "end"})
	board := g.Board()
	board.WaitTexts("#status, .places .rank", "First place is shared", "1", "1")
	g.Phone(1).WaitTexts(".places .money", "$7,000", "$7,000")
}

// waitPack waits until the form holds a pack with some text in it.
func waitPack(desk pages.Desk, text string) {
	desk.T.Helper()
	desk.WaitFor(`document.querySelector("[name=pack]").value.includes(` + strconv.Quote(text) + `)`)
}

func TestAnEditedPackIsPlayedAndAFaultyOneIsRefusedWithItsPlace(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := pages.OpenDesk(t, server, "/new/breach")
	desk.Fill("teams", "Ada\nBea")
	desk.Fill("name", "Rainy day")
	desk.TapText("summary", "ettings")
	pack := string(fixture.ReadFile(t, desk.Download("#download-pack")))
	load := func(text, mark string) {
		path := filepath.Join(t.TempDir(), "pack.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		desk.Upload("#pack-file", path)
		waitPack(desk, mark)
		desk.WaitVisible("#pack-loaded")
	}
	for _, unusable := range []string{"", strings.Repeat(" ", 1<<20) + pack, "{\"name\": \"\xe8\xe0\"}"} {
		desk.Upload("#pack-file", fixture.WriteFile(t, []byte(unusable)))
		desk.WaitVisible("#pack-unread")
		desk.Tap("#create")
		desk.WaitText("#problem", "That file is empty, over 1 MB or not text in UTF-8")
		desk.WaitFor(`document.readyState === "complete"`)
		desk.Tap("#drop-pack")
		desk.WaitGone("#pack-unread")
		desk.Eval(`document.querySelector("#problem").remove()`, nil)
	}
	expect.Equal(t, "games created", len(server.Organiser().Games()), 0)
	limit := regexp.MustCompile(`"roundLimit": \d+`)
	for _, fault := range []struct{ text, mark, place string }{
		{strings.Replace(pack, `"version": 1`, `"version": one`, 1), `"version": one`, "line 3"},
		{limit.ReplaceAllString(pack, `"roundLimit": 99`), `"roundLimit": 99`, "houseRules"},
	} {
		load(fault.text, fault.mark)
		desk.Tap("#create")
		desk.WaitText("[role=alert]", fault.place)
		desk.WaitFor(`document.readyState === "complete"`)
		desk.WaitTexts("[name=teams], form [name=name]", "Ada Bea", "Rainy day")
		waitPack(desk, fault.mark)
		desk.WaitGone("#pack-loaded")
	}
	load(limit.ReplaceAllString(pack, `"roundLimit": 7`), `"roundLimit": 7`)
	desk.Save()
	desk.GoTo("play")
	desk.WaitTexts("#pack", "Your own pack")
}

func TestTheRulesThatASeatOpensHaveItsOwnGamesFigures(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	phone := g.Phone(1)
	fixture.TapSeat(phone, "#menu")
	var rules string
	phone.Eval(`document.querySelector("#rules").href`, &rules)
	phone.Open(rules)
	phone.WaitText("#house-rules", "$500 with two players, $500 with three")
	phone.WaitText("#house-rules", "after round 2.")
}

func TestAfterBreachComeStandingsChartLogDiplomasAndFilesButNoDebrief(t *testing.T) {
	t.Parallel()
	names := fixture.AwkwardTeamNames
	g := fixture.NewBreach(t, names...)
	g.PlayUntil(fixture.Raid, fixture.AtTheEnd)
	desk, path := g.Desk(), "/games/"+g.Game.ID
	desk.WaitTexts(".teams .figure", "$8,800", "$7,000", "$7,000", "$4,800")
	desk.GoTo("history")
	breach := "Breach! Attack 5 against defence 1. $2,000 goes from " + names[1] + " to " + names[0] + "."
	desk.WaitTexts("[data-what=resolved]", breach)

	desk.Open(g.Server.URL + path + "/print/result")
	desk.WaitFor(`[...document.querySelectorAll(".money-chart polyline")].map((line) => line.points.length).join() === "3,3,3,3"`)
	desk.Open(g.Server.URL + path)
	desk.WaitGone(`a[href*="debrief"]`)
	desk.GoTo("results")
	want := [][]string{{"1", names[0]}, {"2", names[2]}, {"2", names[3]}, {"4", names[1]}}
	book, err := excelize.OpenFile(desk.Download("#xlsx"))
	if err != nil {
		t.Fatal(err)
	}
	rows, _ := book.GetRows("Standings")
	lines, err := csv.NewReader(bytes.NewReader(fixture.ReadFile(t, desk.Download("#csv")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for i, sum := range []string{"8800", "7000", "7000", "4800"} {
		expect.Equal(t, "a row of the workbook", []string{rows[i+1][0], rows[i+1][1], rows[i+1][3]}, append(want[i], sum))
		expect.Equal(t, "money in the CSV", lines[i+1][3], sum)
	}
	expect.Equal(t, "a name like a formula in the CSV", lines[3][1], "'=1+1")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")+"?table=log").Body), breach)

	desk.Tap("#diplomas")
	desk.WaitTexts(".diploma h2, .diploma-place",
		names[0], "1st place", names[2], "2nd place", names[3], "2nd place", names[1], "4th place")
	desk.Tap("#back")
	desk.WaitVisible("#diplomas")
	g.Server.Organiser().Get(g.Game.Path("debrief")).Expect(404)
	fixture.CookieClient(t, g.Server, rig.OrganiserKey).Get(path + "/debrief").Expect(404)
}
