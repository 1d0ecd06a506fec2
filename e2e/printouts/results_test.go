package printouts

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestATieHasTheSameRanksAndOrderOnEveryPrintout(t *testing.T) {
	t.Parallel()
	g, names := fixture.TiedGame(t), fixture.AwkwardTeamNames
	g.Record(fixture.Record("no-cards", "count", 95, "team", 3, "unrevealed", 0))
	desk, path := g.Desk(), g.Server.URL+"/games/"+g.Game.ID
	desk.WaitRanking("1 "+names[1]+" 1", "1 "+names[3]+" 1", "3 "+names[0]+" 0", "4 "+names[2]+" 0")
	desk.GoTo("results")
	desk.Tap("#result")
	desk.WaitTexts(".result .rank, .result h2", "1", names[1], "1", names[3], "3", names[0], "4", names[2])
	desk.WaitText(".result", "Provisional")

	g.Record(rig.Fields{"type": "final"})
	desk.Open(path + "/print/diplomas")
	desk.WaitTexts(".diploma h2, .diploma-place",
		names[1], "1st place", names[3], "1st place", names[0], "3rd place", names[2], "4th place")
	expect.Lacks(t, desk.Text("main"), "Provisional")
	expect.StaysWithin(t, desk.Tab, ".diploma", "h1, h2, p, footer")
	expect.Equal(t, "sheets of paper", bytes.Count(desk.PDF(), []byte("/Type /Page\n")), 4)

	desk.Open(path + "/print/members")
	desk.WaitTexts(".diploma h2, .diploma-place", "<b>x</b> Borya", "1st place", "=Cyril", "1st place",
		"Adélka", "3rd place", strings.Repeat("W", 60), "3rd place")
	expect.StaysWithin(t, desk.Tab, ".diploma", "h1, h2, p, footer")
}

func TestADiplomaHoldsTheLongestNamesAndAWholeDeck(t *testing.T) {
	t.Parallel()
	wide := strings.Repeat("Ш", 60)
	members := [][]string{{wide, "Шшшшшшшшшшш Шшшшшшшшшшш"}, {}}
	for i := range 28 {
		members[0] = append(members[0], fmt.Sprint("Anežka Dvořáková ", i))
	}
	g := fixture.NewGame(t, rig.Fields{"name": wide, "members": members}, wide, "Owls")
	records := []rig.Fields{fixture.Record("start", "start", 0)}
	for i, colour := range []string{"yellow", "orange", "red", "green", "blue", "violet"} {
		for number := range 12 {
			records = append(records, fixture.Card(fmt.Sprint(colour, number), int64(1+i), 1, colour, number))
		}
	}
	g.Record(records...)
	desk := g.Desk()
	for _, sheet := range []string{"diplomas", "members"} {
		openSheet(g, desk, sheet+"?paper=letter&lang=ru")
		checkNothingSpills(t, desk, sheet)
	}
}

func TestPrintoutsCarryTheDayOfPlayByTheOrganisersCalendar(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	// In Auckland it is already ten in the morning of the 14th.
	desk := pages.OpenDesk(t, g.Server, "/healthz", pages.SettableClock(time.Until(time.Date(2031, time.July, 13, 22, 0, 0, 0, time.UTC))))
	rig.Call(desk.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Auckland"})
	desk.Open(g.Server.URL + "/games/" + g.Game.ID)
	desk.Do("start")
	rig.Eventually(t, func() error {
		if !bytes.Contains(g.Server.Organiser().Get(g.Game.Path("export.json")).Body, []byte(`"playedOn":"2031-07-14"`)) {
			return errors.New("the day is not stored")
		}
		return nil
	})
	pages.Station(desk).MoveClock(72 * time.Hour)
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/print/diplomas")
	desk.WaitFor(`performance.getEntriesByType("navigation")[0].type === "reload"`) // it has told the server the new date
	desk.WaitTexts(".day-of-play", "14 July 2031", "14 July 2031")

	// No desk sees this game.
	g.CreateGame(nil)
	g.Record(rig.Fields{"type": "start", "at": g.Server.Organiser().Now() - 24*60*60_000})
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/print/result?lang=ru")
	desk.WaitTexts(".day-of-play", "16.07.2031")
}
