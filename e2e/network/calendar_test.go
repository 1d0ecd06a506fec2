package network

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// timeIsReported holds once the server has answered the time report of an organiser's page.
const timeIsReported = `performance.getEntriesByName(location.origin + "/server/time").length`

// summerCamp is a camp with one leader.
type summerCamp struct {
	*rig.Server
	game rig.Game
}

func newSummerCamp(t *testing.T) summerCamp {
	t.Helper()
	server := rig.Start(t)
	return summerCamp{server, server.Organiser().CreateGame(rig.Fields{
		"kind": "camp", "teams": []string{"Foxes", "Owls"}, "leaders": []string{"Anna"},
	})}
}

func (c summerCamp) page(path string) string { return c.URL + "/games/" + c.game.ID + path }

// reportStep has the leader's phone report that camp time is so far behind.
func (c summerCamp) reportStep(step time.Duration) {
	c.Client(c.game.Stations[0].Key).
		Post("/api/join", rig.Fields{"epoch": "yesterday", "now": c.Organiser().Now() + step.Milliseconds()}).Expect(http.StatusOK)
}

func (c summerCamp) export() string {
	return string(c.Organiser().Get(c.game.Path("export.json")).Expect(http.StatusOK).Body)
}

func TestFreezeAndEndAskAboutAHeldStepFirst(t *testing.T) {
	t.Parallel()
	c := newSummerCamp(t)
	c.Organiser().Store(c.game, rig.Fields{"id": "tug", "type": "activity", "name": "Tug"}, rig.Fields{"id": "won", "type": "score", "activity": "tug", "team": 1, "value": 1})
	c.Restart()
	c.reportStep(20 * 24 * time.Hour)
	desk := pages.OpenHome(t, c.Server)
	desk.Open(c.page(""))
	desk.Do("freeze")
	desk.WaitVisible(".answer-first")

	desk.Do("end")
	desk.WaitVisible("#save")
	desk.WaitText(`[data-alert="step"]`, "20 days")
	desk.Tap("#save")
	desk.WaitVisible(".answer-first")
	expect.Lacks(t, c.export(), `"type":"freeze"`, `"type":"end"`)

	desk.Tap("#refuse-step")
	desk.WaitGone(`[data-alert="step"]`)
	desk.Tap("#save")
	desk.WaitVisible(`.desk[data-open="results"]`)
	expect.Contains(t, c.export(), `"type":"end"`)
}

func TestOrganisersBrowserConfirmsAPhonesStepFromAnyPage(t *testing.T) {
	t.Parallel()
	const night = 10 * time.Hour
	c := newSummerCamp(t)
	desk := pages.OpenHome(t, c.Server, pages.SettableClock(0))
	desk.WaitFor(`JSON.parse(localStorage["campref:time"] ?? "{}").epoch`)
	evening := c.Organiser().Now()
	pages.Station(desk).MoveClock(night)
	c.Restart()
	c.reportStep(night)
	if moved := c.Organiser().Now() - evening; moved >= night.Milliseconds() {
		t.Fatalf("one phone moved camp time by %d ms", moved)
	}

	desk.Open(c.URL + "/server")
	desk.WaitGone(`[data-alert="step"]`)
	if moved := c.Organiser().Now() - evening; moved < (night - time.Minute).Milliseconds() {
		t.Errorf("camp time moved by %d ms, want a night", moved)
	}
}

func TestPhoneThatIsTheOrganisersAndALeadersCannotConfirmItsOwnStep(t *testing.T) {
	t.Parallel()
	c := newSummerCamp(t)
	phone := pages.OpenHome(t, c.Server, pages.SettableClock(0))
	phone.Open(c.URL + "/join#" + c.game.Stations[0].Key)
	phone.WaitFor(`JSON.parse(localStorage["campref:time"] ?? "{}").device`)
	phone.WaitFor(`JSON.parse(localStorage["campref:time"]).epoch`)
	before := c.Organiser().Now()
	c.Kill()
	pages.Station(phone).MoveClock(20 * 24 * time.Hour)
	c.Restart()
	rig.Eventually(t, func() error {
		if status := string(c.Public().Get("/api/time").Body); !strings.Contains(status, `"held"`) {
			return fmt.Errorf("no step is held: %s", status)
		}
		return nil
	})

	phone.Open(c.page(""))
	phone.WaitFor(timeIsReported)
	phone.Tap("#refuse-step")
	phone.WaitGone(`[data-alert="step"]`)
	if moved := c.Organiser().Now() - before; moved > time.Hour.Milliseconds() {
		t.Errorf("one phone moved camp time by %d ms", moved)
	}
}

func TestPosterHasTheOrganisersDateWhenTheServerIsMonthsBehind(t *testing.T) {
	t.Parallel()
	c := newSummerCamp(t)
	today := time.Now().AddDate(0, 0, 90)
	today = time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.Local)
	desk := pages.OpenHome(t, c.Server, pages.SettableClock(time.Until(today)))
	desk.Open(c.page("/print/poster"))
	desk.WaitText("body", today.Format("2 January 2006"))

	// The poster is now the first page that the organiser opens.
	pages.Station(desk).MoveClock(48 * time.Hour)
	desk.Open(c.page("/print/poster?paper=letter"))
	desk.WaitText("body", today.AddDate(0, 0, 2).Format("2 January 2006"))
}

func TestPhonesHistoryHasTheOrganisersDayWhenTheServerIsMonthsBehind(t *testing.T) {
	t.Parallel()
	c := newSummerCamp(t)
	c.Organiser().Store(c.game, rig.Fields{"id": "tents", "type": "activity", "name": "Tents"})
	c.Client(c.game.Stations[0].Key).Store(c.game, rig.Fields{"id": "s", "type": "score", "activity": "tents", "team": 1, "value": 3})
	phone := pages.OpenHome(t, c.Server)
	phone.WaitFor(timeIsReported)
	phone.Open(c.URL + "/join#" + c.game.Stations[0].Key)
	phone.WaitVisible("#activities button")

	today := time.Now().AddDate(0, 0, 90)
	today = time.Date(today.Year(), today.Month(), today.Day(), 12, 30, 0, 0, time.UTC)
	fixture.DeskClient(t, c.Server).Post("/server/time", rig.Fields{"local": today.UnixMilli()}).Expect(http.StatusOK)
	// An open sheet is not drawn again, so the phone must have heard before its history is opened.
	c.Organiser().Store(c.game, rig.Fields{"id": "rafts", "type": "activity", "name": "Rafts"})
	phone.WaitText("#activities", "Rafts")
	pages.Station(phone).Menu("history")
	phone.WaitText("#choices time", today.Format("Mon 15:"))
}

func TestBackupsHaveTheOrganisersDateWhenTheServerIsMonthsBehind(t *testing.T) {
	t.Parallel()
	c := newSummerCamp(t)
	today := time.Now().AddDate(0, 0, 90)
	today = time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.Local)
	desk := pages.OpenHome(t, c.Server, pages.SettableClock(time.Until(today)))
	desk.WaitFor(timeIsReported)
	c.Organiser().Store(c.game, rig.Fields{"id": "end", "type": "end"})
	c.Stop()
	names, err := filepath.Glob(filepath.Join(c.DataDir, "backups", today.Format("*-20060102-15*")))
	if len(names) == 0 {
		t.Errorf("no backup is named by the organiser's date (%v)", err)
	}

	c.Restart()
	desk.Open(c.URL + "/server")
	desk.WaitText("body", today.Format("2 Jan 2006, 15:"))
	desk.WaitFor(fmt.Sprintf(`!document.body.innerText.includes(%q)`, time.Now().Format("2 Jan 2006")))
}
