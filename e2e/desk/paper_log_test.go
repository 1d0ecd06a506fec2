package desk

import (
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var consentField = regexp.MustCompile(`name="consent" value="(\w+)"`)

// typeIn sends a station's paper log as the organiser's browser does, and agrees to its preview.
func typeIn(g *fixture.GameServer, station, step, lines string, pairs ...string) rig.Answer {
	g.T.Helper()
	values := url.Values{"step": {step}, "lines": {lines}, "end.stamp": {strconv.FormatInt(fixture.StartStamp, 10)}}
	for i := 0; i < len(pairs); i += 2 {
		values.Set(pairs[i], pairs[i+1])
	}
	send := func() rig.Answer {
		return fixture.CookieClient(g.T, g.Server, rig.OrganiserKey).WithHeader("Origin", "http://"+g.Server.Addr).
			Post("/games/"+g.Game.ID+"/forms/paper/"+station, values.Encode())
	}
	answer := send()
	if consent := consentField.FindSubmatch(answer.Body); consent != nil {
		values.Set("consent", string(consent[1]))
		return send()
	}
	return answer
}

type paperRecord struct {
	Type       string
	Team, Paid int
}

func recordsOfType(g *fixture.GameServer, kind string) (records []paperRecord) {
	g.T.Helper()
	var view struct{ Records []paperRecord }
	g.Server.Organiser().Get(g.Game.Path("view")).Expect(200).Decode(&view)
	for _, record := range view.Records {
		if record.Type == kind {
			records = append(records, record)
		}
	}
	return records
}

func TestAGamePlayedWhollyOnPaperIsTypedInFromTheDesk(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	desk := g.Desk()
	desk.GoTo("history")
	desk.Tap("#paper-logs summary")
	desk.Do("paper-base-1")
	lines := "0:20 blue 5\ny 5\nžlutá 3\n\n1:00 Owls 1 4\n1:10 o 1 3\n1:20 3 3 6\n1:30 wolves "
	desk.Fill("minutes", "5")
	desk.Fill("lines", lines+"4 5")
	desk.Fill("unrevealed", "1")
	desk.Tap("#save")
	desk.WaitText("#problem", "Line 8, “1:30 wolves 4 5”: There is no position 4")
	desk.WaitFor(`document.querySelector("[name=lines]").value.split("\n")[7] === "1:30 wolves 4 5"`)
	expect.Equal(t, "records after a refusal", len(fixture.Log(g.Server, g.Game)), 0)
	desk.Fill("lines", lines+"3 5")
	desk.SaveAndConfirm()

	typeIn(g, "base-2", "a", "0:25 red 11\n2:00 Foxes 1 11", "unrevealed", "0").Expect(303)
	typeIn(g, "base-3", "b", "0:30 green 0\r\n3:00 Foxes 1 0 hit 2\r\n", "unrevealed", "0").Expect(303)
	typeIn(g, "base-4", "c", "", "unrevealed", "0").Expect(303)
	desk.WaitRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "4 Bears 0")
	desk.Do("final")
	desk.WaitVisible(`[data-stage="final"]`)
	standings := g.Server.Public().Standings(g.Game)
	times := []int64{standings.Clock, *standings.Teams[1].OutClock, *standings.Teams[2].OutClock}
	expect.Equal(t, "the clock and the tiebreak times", times, []int64{300_000, 180_000, 120_000})
	var paid []int
	for _, guess := range recordsOfType(g, "guess") {
		paid = append(paid, guess.Paid)
	}
	expect.Equal(t, "payouts", paid, []int{1, 2, 1, 1, 2, 2})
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

func TestAPaperLogIsPreviewedMendedAfterAnImportAndWithdrawn(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("phone", 22, 1, "blue", 5), fixture.Card("theirs", 30, 2, "red", 1))
	desk := g.Desk()
	open := func() { desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/forms/paper/base-1") }
	const typed = "0:20 blue 5\n\n0:40  red 7\n1:00 Owls 2 8\n1:10 Owls 1 5 ✓"
	open()
	desk.Fill("lines", typed)
	desk.Tap("#save")
	desk.WaitTexts("#paper-lines .tag", "already recorded", "new", "new", "new")
	desk.WaitText("#paper-lines", "8, miss, paid 1 (red 7)")
	expect.Equal(t, "records after a preview", len(fixture.Log(g.Server, g.Game)), 3)
	desk.Confirm()

	export := g.Server.Organiser().Get(g.Game.Path("export.json")).Expect(200).Body
	g.Game = g.Server.Organiser().Post("/api/games/import", export).Expect(201).Game()
	open()
	desk.WaitFor(`document.querySelector("[name=lines]").value === ` + strconv.Quote(typed))
	desk.Fill("lines", strings.Replace(typed, "red 7", "red 8", 1))
	desk.Tap("#save")
	desk.WaitTexts("#paper-lines .tag", "already recorded", "mended", "new", "unchanged")
	desk.WaitTexts("#paper-row text", "5", "8")
	desk.WaitEffect("Owls: 1 → 1", "Foxes: 1 → 2")
	desk.Confirm()
	desk.WaitRanking("1 Owls 1", "2 Foxes 0")

	desk.GoTo("history")
	desk.Tap(`#history [data-type="paperLog"]:not(.void) a`)
	desk.Tap("#void")
	desk.WaitVisible("#paper-withdrawn")
	desk.Confirm()
	desk.WaitRanking("1 Foxes 1", "1 Owls 1")
}

func TestTheDeskLeadsToThePaperLogOfAPhoneThatComesBack(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0))
	typeIn(g, "base-1", "s", "0:20 blue 5\n0:40 red 7").Expect(303)
	g.Record(fixture.Card("phone", 22, 1, "blue", 5))
	desk := g.Desk()
	desk.WaitRanking("1 Foxes 3", "– Owls ?")
	desk.Do("reopen-paper")
	desk.SaveAndConfirm()
	desk.WaitRanking("1 Foxes 2", "– Owls ?")
	desk.WaitGone(".notice")
}

func TestTheVendorsLogKeepsEqualSalesAndReadsAwkwardNames(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, append(fixture.AwkwardTeamNames[:4:4], "Team 1", "Team 12", "Red")...)
	g.Record(fixture.Record("start", "start", 0))
	for _, step := range []string{"first", "again"} {
		typeIn(g, "vendor", step, "0:10 žlu b\nžlu b\nёжики 🦔 красн\n=1+1 red\nteam 1 g\nTeam 12 g\nred red\n3 v").Expect(303)
	}
	var teams []int
	for _, sale := range recordsOfType(g, "sale") {
		teams = append(teams, sale.Team)
	}
	expect.Equal(t, "buyers", teams, []int{1, 1, 2, 4, 5, 6, 7, 3})
	desk := g.Desk()
	desk.Resize(rig.Phone)
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/forms/paper/base-3")
	expect.ShowsAsTyped(t, desk.Tab, "the paper log", fixture.AwkwardTeamNames...)
}

func TestAFaultyLineOfAPaperLogIsNamedAndNothingIsStored(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls", "Otters")
	g.Record(fixture.Record("start", "start", 0), fixture.Record("pause", "pause", 600))
	for line, advice := range map[string]string{
		"1:00":                "Write a colour and a number",
		"1:00 pink 3":         "Write a colour and a number",
		"1:00 O 1 3":          "enough letters",
		"1:00 Owls 1 3 maybe": "Write a colour and a number",
		"1:00 ? 1 3":          "the position alone",
		"1:00 ? 1 -":          "the position alone",
		"1:00 ? 2":            "no position 2",
		"1:00 red 12":         "from 0 to 11",
		"1:00 Owls 1 3 + 100": "The payout must be",
		"1:00 Owls 0 3":       "no position 0",
		"1:00 Foxes 1 3":      "its own base",
		"0:19 red 1":          "earlier than the line above",
		"1.00 red 1":          "is not a time",
		"10:01 red 1":         "has not reached 10:01",
	} {
		page := html.UnescapeString(string(typeIn(g, "base-1", "s", "0:20 blue 5\n"+line).Expect(400).Body))
		expect.Contains(t, page, "Line 2, “"+line+"”", advice, "0:20 blue 5\n"+line+"</textarea>")
	}
	expect.Contains(t, string(typeIn(g, "base-1", "s", "blue 5").Expect(400).Body), "Begin the first line with its time")
	expect.Contains(t, string(typeIn(g, "vendor", "s", strings.Repeat("0:01 1 red\n", 1001)).Expect(413).Body), "at most")
	typeIn(g, "base-4", "s", "0:20 blue 5").Expect(404)
	expect.Equal(t, "records", len(fixture.Log(g.Server, g.Game)), 2)

	g.CreateGame(nil)
	g.Deal(2, "red 1")
	expect.Contains(t, string(typeIn(g, "base-1", "s", "0:20 blue 5", "minutes", "5").Expect(400).Body), "Set its start")
}
