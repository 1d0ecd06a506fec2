package handlers_test

import (
	"html"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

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
	desk := openDesk(g)
	desk.GoTo("history")
	desk.Tap("#paper-logs summary")
	desk.Do("paper-base-1")
	lines := "0:20 blue 5\ny 5\nžlutá 3\n\n1:00 Owls 1 4\n1:10 o 1 3\n1:20 3 3 6\n1:30 wolves "
	desk.Fill("minutes", "5")
	desk.Fill("lines", lines+"4 5")
	desk.Fill("unrevealed", "1")
	desk.Tap("#save")
	desk.ExpectText("#problem", "Line 8, “1:30 wolves 4 5”: There is no position 4")
	expect.Equal(t, "the lines", desk.Value("[name=lines]"), lines+"4 5")
	expect.Equal(t, "records after a refusal", len(fixture.Log(g.Server, g.Game)), 0)
	desk.Fill("lines", lines+"3 5")
	desk.SaveAndConfirm()

	fixture.TypeIn(g, "base-2", "a", "0:25 red 11\n2:00 Foxes 1 11", "unrevealed", "0").Expect(303)
	fixture.TypeIn(g, "base-3", "b", "0:30 green 0\r\n3:00 Foxes 1 0 hit 2\r\n", "unrevealed", "0").Expect(303)
	fixture.TypeIn(g, "base-4", "c", "", "unrevealed", "0").Expect(303)
	desk.ExpectRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "4 Bears 0")
	desk.Do("final")
	desk.Expect(`[data-stage="final"]`)
	standings := g.Server.Public().Standings(g.Game)
	times := []int64{standings.Clock, *standings.Teams[1].OutClock, *standings.Teams[2].OutClock}
	expect.Equal(t, "the clock and the tiebreak times", times, []int64{300_000, 180_000, 120_000})
	var paid []int
	for _, guess := range recordsOfType(g, "guess") {
		paid = append(paid, guess.Paid)
	}
	expect.Equal(t, "payouts", paid, []int{1, 2, 1, 1, 2, 2})
}

func TestAPaperLogIsPreviewedMendedAfterAnImportAndWithdrawn(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("phone", 22, 1, "blue", 5), fixture.Card("theirs", 30, 2, "red", 1))
	desk := openDesk(g)
	open := func() { desk.Open("/games/" + g.Game.ID + "/forms/paper/base-1") }
	const typed = "0:20 blue 5\n\n0:40  red 7\n1:00 Owls 2 8\n1:10 Owls 1 5 ✓"
	open()
	desk.Fill("lines", typed)
	desk.Tap("#save")
	desk.ExpectTexts("#paper-lines .tag", "already recorded", "new", "new", "new")
	desk.ExpectText("#paper-lines", "8, miss, paid 1 (red 7)")
	expect.Equal(t, "records after a preview", len(fixture.Log(g.Server, g.Game)), 3)
	desk.Confirm()

	export := g.Server.Organiser().Get(g.Game.Path("export.json")).Expect(200).Body
	g.Game = g.Server.Organiser().Post("/api/games/import", export).Expect(201).Game()
	open()
	expect.Equal(t, "the lines", desk.Value("[name=lines]"), typed)
	desk.Fill("lines", strings.Replace(typed, "red 7", "red 8", 1))
	desk.Tap("#save")
	desk.ExpectTexts("#paper-lines .tag", "already recorded", "mended", "new", "unchanged")
	desk.ExpectTexts("#paper-row text", "5", "8")
	desk.ExpectEffect("Owls: 1 → 1", "Foxes: 1 → 2")
	desk.Confirm()
	desk.ExpectRanking("1 Owls 1", "2 Foxes 0")

	desk.GoTo("history")
	desk.Tap(`#history [data-type="paperLog"]:not(.void) a`)
	desk.Tap("#void")
	desk.Expect("#paper-withdrawn")
	desk.Confirm()
	desk.ExpectRanking("1 Foxes 1", "1 Owls 1")
}

func TestTheDeskLeadsToThePaperLogOfAPhoneThatComesBack(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0))
	fixture.TypeIn(g, "base-1", "s", "0:20 blue 5\n0:40 red 7").Expect(303)
	g.Record(fixture.Card("phone", 22, 1, "blue", 5))
	desk := openDesk(g)
	desk.ExpectRanking("1 Foxes 3", "– Owls ?")
	desk.Do("reopen-paper")
	desk.SaveAndConfirm()
	desk.ExpectRanking("1 Foxes 2", "– Owls ?")
	desk.ExpectNo(".notice")
}

func TestTheVendorsLogKeepsEqualSalesAndReadsAwkwardNames(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, append(fixture.AwkwardTeamNames[:4:4], "Team 1", "Team 12", "Red")...)
	g.Record(fixture.Record("start", "start", 0))
	for _, step := range []string{"first", "again"} {
		fixture.TypeIn(g, "vendor", step, "0:10 žlu b\nžlu b\nёжики 🦔 красн\n=1+1 red\nteam 1 g\nTeam 12 g\nred red\n3 v").Expect(303)
	}
	var teams []int
	for _, sale := range recordsOfType(g, "sale") {
		teams = append(teams, sale.Team)
	}
	expect.Equal(t, "buyers", teams, []int{1, 1, 2, 4, 5, 6, 7, 3})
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
		page := html.UnescapeString(string(fixture.TypeIn(g, "base-1", "s", "0:20 blue 5\n"+line).Expect(400).Body))
		expect.Contains(t, page, "Line 2, “"+line+"”", advice, "0:20 blue 5\n"+line+"</textarea>")
	}
	expect.Contains(t, string(fixture.TypeIn(g, "base-1", "s", "blue 5").Expect(400).Body), "Begin the first line with its time")
	expect.Contains(t, string(fixture.TypeIn(g, "vendor", "s", strings.Repeat("0:01 1 red\n", 1001)).Expect(413).Body), "at most")
	fixture.TypeIn(g, "base-4", "s", "0:20 blue 5").Expect(404)
	expect.Equal(t, "records", len(fixture.Log(g.Server, g.Game)), 2)

	g.CreateGame(nil)
	g.Deal(2, "red 1")
	expect.Contains(t, string(fixture.TypeIn(g, "base-1", "s", "0:20 blue 5", "minutes", "5").Expect(400).Body), "Set its start")
}

func TestACorrectedStartIsPreviewedAndLeavesAPaperLogsTimes(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Wolves")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 10, 1, "red", 1),
		fixture.Guess("out", 300, 1, 2, "f", 1), fixture.Record("end", "end", 600))
	fixture.TypeIn(g, "base-2", "s", "0:20 blue 5\n5:30 Foxes 1 5").Expect(303)

	values, send := openForm(g, "record/start")
	values.Set("newAt", "-1:00")
	review := send(values).Expect(200)
	expect.Contains(t, string(review.Body), "This makes Foxes the winner, not Wolves", "<ins>−1:00", "keep their times")
	send(inputsOf(review)).Expect(303)
	teams := g.Server.Public().Standings(g.Game).Teams
	expect.Equal(t, "the result", []any{teams[0].Name, *teams[0].OutClock, *teams[1].OutClock}, []any{"Foxes", int64(360_000), int64(330_000)})
}

func TestAWithdrawnPaperLogLeavesAFrozenBoard(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 10, "freezeMinutes": 2}, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0))
	const text = "0:20 blue 5\n0:30 red 7\n9:00 ? 1"
	fixture.TypeIn(g, "base-1", "a", text).Expect(303)
	fixture.TypeIn(g, "base-1", "b", text, "do", "void").Expect(303)
	fixture.TypeIn(g, "base-2", "c", text).Expect(303)
	teams := g.Server.Public().Standings(g.Game).Teams
	expect.Equal(t, "the board", []any{teams[0].Name, teams[0].Unrevealed, teams[1].Unrevealed}, []any{"Owls", 2, 0})
}
