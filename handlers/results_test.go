package handlers_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"mime"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestExportsKeepATiesOrderAndNamesAsText(t *testing.T) {
	t.Parallel()
	g, names := fixture.TiedGame(t), fixture.AwkwardTeamNames
	organiser := g.Server.Organiser()
	want := [][]string{{"Rank", "Team"}, {"1", names[1]}, {"1", names[3]}, {"3", names[0]}, {"4", names[2]}}
	book, err := excelize.OpenReader(bytes.NewReader(organiser.Get(g.Game.Path("export.xlsx")).Expect(200).Body))
	if err != nil {
		t.Fatal(err)
	}
	expect.Equal(t, "sheets", book.GetSheetList()[:2], []string{"Standings", "Rows"})
	rows, _ := book.GetRows("Standings")
	for i := range want {
		expect.Equal(t, "a row of the workbook", rows[i][:2], want[i])
	}

	want[2][1] = "'=1+1"
	read := func(query string) [][]string {
		file := organiser.Get(g.Game.Path("export.csv") + query).Expect(200).Body
		lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file), "\ufeff"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		return lines
	}
	lines := read("")
	for i := range want {
		expect.Equal(t, "a line of the CSV", lines[i][:2], want[i])
	}
	expect.Equal(t, "the team that is out", lines[3][2:], []string{"0", "1", "0:01:05", "65000", "", "Provisional result"})
	for _, table := range []string{"rows", "log"} {
		cells := fmt.Sprintf("%q", read("?table="+table))
		expect.Contains(t, cells, `"'=1+1`)
		expect.Lacks(t, cells, `"=1+1`)
	}
	expect.Contains(t, string(organiser.WithHeader("Accept-Language", "cs").Get(g.Game.Path("export.csv")).Body), "1;'=1+1;1;0")
	expect.Refused(t, organiser.Get(g.Game.Path("export.csv")+"?table=keys"), 400, "invalid", "log", "rows", "standings")
}

func TestSpreadsheetsSayThatAResultIsProvisionalUntilItIsFinal(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "red 1")
	g.Record(rig.Fields{"type": "end"})
	read := func() (headings, winner, names []string) {
		file := g.Server.Organiser().Get(g.Game.Path("export.csv")).Expect(200)
		workbook := g.Server.Organiser().Get(g.Game.Path("export.xlsx")).Expect(200)
		book, err := excelize.OpenReader(bytes.NewReader(workbook.Body))
		if err != nil {
			t.Fatal(err)
		}
		rows, _ := book.GetRows("Standings")
		expect.Contains(t, string(file.Body), strings.Join(rows[0], ",")+"\r\n"+strings.Join(rows[1], ","))
		return rows[0], rows[1], []string{file.Header.Get("Content-Disposition"), workbook.Header.Get("Content-Disposition")}
	}
	provisional, winner, names := read()
	expect.Equal(t, "the winner's line", winner, []string{"1", "Foxes", "1", "0", "", "", "", "Provisional result"})
	expect.Contains(t, strings.Join(names, " "), "Provisional result.csv", "Provisional result.xlsx")

	g.Record(rig.Fields{"type": "final"})
	final, winner, names := read()
	expect.Equal(t, "the provisional headings", provisional, append(final, "Note"))
	expect.Lacks(t, fmt.Sprint(winner, names), "Provisional")
}

func TestOnlyTheOrganiserSeesMembersNames(t *testing.T) {
	t.Parallel()
	g := fixture.TiedGame(t)
	g.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "ceremony", "step": 5})
	for _, answer := range g.OutsiderAnswers() {
		expect.Lacks(t, answer, "Adélka", "Borya", "Cyril")
	}
	expect.Lacks(t, string(g.Server.Client(g.Game.Base(4).Key).Post("/api/join", rig.Fields{}).Expect(200).Body), "Cyril")
	expect.Contains(t, string(fixture.CookieClient(t, g.Server, rig.OrganiserKey).Get("/games/"+g.Game.ID+"/print/diplomas").Body), "Cyril")
}

func TestGamesNameStaysTextInTheNameOfItsFile(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for name, want := range map[string]string{
		"Ёжики 🦔":             "Ёжики 🦔.json",
		`a"; filename="b.exe`: "a_; filename=_b.exe.json",
		`../x\y`:              ".._x_y.json",
	} {
		game := server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "name": name, "teams": []string{"A", "B"}})
		_, values, err := mime.ParseMediaType(server.Organiser().Get(game.Path("export.json")).Header.Get("Content-Disposition"))
		expect.NoError(t, err)
		expect.Equal(t, "the file's name", values["filename"], want)
	}
}

func TestAResultOnPaperSaysWhatWasRuledAndNeverWhy(t *testing.T) {
	t.Parallel()
	g := fixture.TiedGame(t)
	g.Record(rig.Fields{"type": "ruling", "team": 2, "unrevealed": 7, "reason": "Borya peeked"})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/print/result")
	desk.ExpectText(".winner .ruled", "7")
	expect.Lacks(t, desk.Text("main"), "peeked")
	desk.Open("/games/" + g.Game.ID + "/print/diplomas")
	expect.Lacks(t, desk.Text("main"), "peeked")
}

func TestABlankDiplomaNamesTheGameAndNothingOfItsPlay(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"name": "Night run"})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/print/blank")
	desk.ExpectTexts(".plaque", "Night run")
	before, err := desk.page.Find("main").Html()
	expect.NoError(t, err)
	g.Record(fixture.Record("start", "start", 0), fixture.Card("a", 10, 1, "red", 1), fixture.Record("end", "end", 90))
	desk.Open("/games/" + g.Game.ID + "/print/blank")
	after, err := desk.page.Find("main").Html()
	expect.NoError(t, err)
	expect.Equal(t, "the diploma after the game", after, before)
}

func TestThePlayersSheetsFollowTheGamesSettings(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{
		"colours": []string{"teal", "red"}, "maxNumber": 3, "credits": 1, "shortCircuiters": 5, "bonusAttempts": 0, "minutes": 25,
	})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/print/rules")
	expect.Contains(t, desk.Text(".rules"), "1 credit and 5 short-circuiters", "0 to 3", "25 minutes", "The 3rd card is a 2!")
	expect.Lacks(t, desk.Text(".rules"), "bonus", "*")
	desk.ExpectTexts(".colour-ladder li", "teal", "red")
	desk.Open("/games/" + g.Game.ID + "/print/notes")
	desk.ExpectTexts(".notes-deck th, .notes-deck td", "teal", "0", "1", "2", "3", "red", "0", "1", "2", "3")
	desk.ExpectTexts(".notes-cards tr:last-child .to-cross-out", "0", "1", "2", "3")
}

func TestTheLogOfACampOrAnEveningGivesTheTimeOfDayUnderItsOwnHeading(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	at := time.Date(2023, time.July, 14, 7, 23, 0, 0, time.Local).UnixMilli()
	for _, game := range []rig.Game{c.Game, c.organiser.CreateGame(rig.Fields{"kind": "evening", "camp": c.ID})} {
		c.organiser.Store(game, rig.Fields{"id": "r", "type": "rename", "at": at, "name": "Renamed"})
		expect.Contains(t, body(c.organiser, game.Path("export.csv?table=log")), "\ufeffDate and time,", `"14 Jul 2023, 07:23",`)
		book, err := excelize.OpenReader(strings.NewReader(body(c.organiser, game.Path("export.xlsx"))))
		expect.NoError(t, err)
		sheets := book.GetSheetList()
		columns, err := book.GetCols(sheets[len(sheets)-1])
		expect.NoError(t, err)
		expect.Equal(t, "the workbook's first column", columns[0], []string{"Date and time", "14 Jul 2023, 07:23"})
	}
}
