package e2e

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/xuri/excelize/v2"

	"campref/e2e/rig"
)

// tiedPlayground has ended with the awkward names' second and fourth teams level in first place.
func tiedPlayground(t *testing.T) *playground {
	t.Helper()
	members := [][]string{{"Adélka", strings.Repeat("W", 60)}, {"<b>x</b> Borya"}, {}, {"=Cyril"}}
	p := newPlayground(t, rig.Fields{"members": members}, awkwardTeamNames...)
	p.Record(apiRecord("start", "start", 0), apiCard("a", 10, 4, "red", 1), apiCard("b", 20, 2, "red", 2),
		apiCard("c", 30, 1, "red", 3), apiGuess("g", 65, 1, 3, "c", 3), apiRecord("end", "end", 90))
	return p
}

func TestATieHasTheSameRanksAndOrderOnEveryPrintout(t *testing.T) {
	t.Parallel()
	p, names := tiedPlayground(t), awkwardTeamNames
	desk, path := p.Desk(), p.server.URL+"/games/"+p.game.ID
	desk.WaitRanking("1 "+names[1]+" 1", "1 "+names[3]+" 1", "3 "+names[0]+" 0", "4 "+names[2]+" 0")
	desk.Do("results")
	desk.Tap("#result")
	desk.WaitTexts(".result .rank, .result h2", "1", names[1], "1", names[3], "3", names[0], "4", names[2])
	desk.WaitText(".result", "Provisional")

	p.Record(rig.Fields{"type": "final"})
	desk.Open(path + "/print/diplomas")
	desk.WaitTexts(".diploma h2, .diploma-place",
		names[1], "1st place", names[3], "1st place", names[0], "3rd place", names[2], "4th place")
	apiLacks(t, desk.Text("main"), "Provisional")
	staysWithin(t, desk.Tab, ".diploma", "h1, h2, p, footer")
	apiEqual(t, "sheets of paper", bytes.Count(desk.PDF(), []byte("/Type /Page\n")), 4)

	desk.Open(path + "/print/members")
	desk.WaitTexts(".diploma h2, .diploma-place", "<b>x</b> Borya", "1st place", "=Cyril", "1st place",
		"Adélka", "3rd place", strings.Repeat("W", 60), "3rd place")
	staysWithin(t, desk.Tab, ".diploma", "h1, h2, p, footer")
}

func TestExportsKeepATiesOrderAndNamesAsText(t *testing.T) {
	t.Parallel()
	p, names := tiedPlayground(t), awkwardTeamNames
	organiser := p.server.Organiser()
	want := [][]string{{"Rank", "Team"}, {"1", names[1]}, {"1", names[3]}, {"3", names[0]}, {"4", names[2]}}
	book, err := excelize.OpenReader(bytes.NewReader(organiser.Get(p.game.Path("export.xlsx")).Expect(200).Body))
	if err != nil {
		t.Fatal(err)
	}
	apiEqual(t, "sheets", book.GetSheetList()[:2], []string{"Standings", "Rows"})
	rows, _ := book.GetRows("Standings")
	for i := range want {
		apiEqual(t, "a row of the workbook", rows[i][:2], want[i])
	}

	want[2][1] = "'=1+1"
	read := func(query string) [][]string {
		file := organiser.Get(p.game.Path("export.csv") + query).Expect(200).Body
		lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file), "\ufeff"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		return lines
	}
	lines := read("")
	for i := range want {
		apiEqual(t, "a line of the CSV", lines[i][:2], want[i])
	}
	apiEqual(t, "the team that is out", lines[3][2:], []string{"0", "1", "0:01:05", "65000", ""})
	for _, table := range []string{"rows", "log"} {
		cells := fmt.Sprintf("%q", read("?table="+table))
		apiContains(t, cells, `"'=1+1`)
		apiLacks(t, cells, `"=1+1`)
	}
	apiContains(t, string(organiser.WithHeader("Accept-Language", "cs").Get(p.game.Path("export.csv")).Body), "1;'=1+1;1;0")
	apiRefused(t, organiser.Get(p.game.Path("export.csv")+"?table=keys"), 400, "invalid", "log", "rows", "standings")
}

func TestOnlyTheOrganiserSeesMembersNames(t *testing.T) {
	t.Parallel()
	p := tiedPlayground(t)
	p.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "ceremony", "step": 5})
	for _, answer := range p.Outsiders() {
		apiLacks(t, answer, "Adélka", "Borya", "Cyril")
	}
	apiLacks(t, string(p.server.Client(p.game.Base(4).Key).Post("/api/join", rig.Fields{}).Expect(200).Body), "Cyril")
	apiContains(t, string(apiBrowser(t, p.server, rig.OrganiserKey).Get("/games/"+p.game.ID+"/print/diplomas").Body), "Cyril")
}

func TestPrintoutsCarryTheDayOfPlayByTheOrganisersCalendar(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil, "Foxes", "Owls")
	// In Auckland it is already ten in the morning of the 14th.
	desk := p.Desk(settableClock(time.Until(time.Date(2031, time.July, 13, 22, 0, 0, 0, time.UTC))))
	rig.Call(desk.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Auckland"})
	desk.Do("start")
	rig.Eventually(t, func() error {
		if !bytes.Contains(p.server.Organiser().Get(p.game.Path("export.json")).Body, []byte(`"playedOn":"2031-07-14"`)) {
			return errors.New("the day is not stored")
		}
		return nil
	})
	stationPage(desk).MoveClock(72 * time.Hour)
	desk.Open(p.server.URL + "/games/" + p.game.ID + "/print/diplomas")
	desk.WaitTexts(".day", "14 July 2031", "14 July 2031")

	// No desk sees this game.
	p.CreateGame(nil)
	p.Record(rig.Fields{"type": "start", "at": p.server.Organiser().Now() - 24*60*60_000})
	desk.Open(p.server.URL + "/games/" + p.game.ID + "/print/result")
	desk.WaitTexts(".day", "16 July 2031")
}
