package pages

import (
	"fmt"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

// Desk is the organiser's laptop.
type Desk struct {
	*rig.Tab
	T *testing.T
}

// OpenDesk opens one of the organiser's pages on a laptop that has their cookie, as if it had opened their link.
func OpenDesk(t *testing.T, server *rig.Server, path string, options ...rig.DeviceOption) Desk {
	t.Helper()
	desk := Desk{rig.NewDevice(t, rig.Laptop, options...).NewTab(), t}
	desk.TakeCookies(server.URL, server.Organiser().Post("/api/join", "").Expect(http.StatusOK))
	desk.Open(server.URL + path)
	return desk
}

// OpenHome opens the organiser's first page.
func OpenHome(t *testing.T, server *rig.Server, options ...rig.DeviceOption) Desk {
	t.Helper()
	desk := OpenDesk(t, server, "/", options...)
	desk.WaitVisible(".kinds")
	return desk
}

// GoTo opens a tab of the game's desk, such as "prepare".
func (d Desk) GoTo(tab string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf("[data-tab=%q]", tab))
	d.WaitFor(fmt.Sprintf(`document.querySelector(".desk[data-open=%s]") && document.readyState === "complete"`, tab))
}

// DoFor taps an action in the menu of a station, such as "base-2", on the Play tab.
func (d Desk) DoFor(station, action string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf("[data-station=%q] summary", station))
	d.Tap(fmt.Sprintf("[data-station=%q] [data-action=%q]", station, action))
}

// ChooseLanguage taps a language, which a game's pages keep in their menu.
func (d Desk) ChooseLanguage(code string) {
	d.T.Helper()
	d.WaitVisible(".top")
	if len(d.Texts("#menu")) > 0 {
		d.Tap("#menu summary")
	}
	d.Tap(fmt.Sprintf(".languages [lang=%q]", code))
}

// Do taps a button or link by the name of its action, such as "start" or "undo-end".
func (d Desk) Do(action string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf("[data-action=%q]", action))
}

func (d Desk) Fill(field, text string) {
	d.T.Helper()
	d.Type(fmt.Sprintf("form [name=%q]", field), text)
}

// Save sends the open form, and waits until it has led back to the desk.
func (d Desk) Save() {
	d.T.Helper()
	d.Tap("#save, #create")
	d.WaitDesk()
}

// Confirm agrees to the effect that the page shows, and waits until it has led back to the desk.
func (d Desk) Confirm() {
	d.T.Helper()
	d.Tap("#confirm")
	d.WaitDesk()
}

// SaveAndConfirm is Save for a form that changes the result, and so asks first.
func (d Desk) SaveAndConfirm() {
	d.T.Helper()
	d.Tap("#save")
	d.Confirm()
}

// WaitEffect waits for the standings of a review, as lines such as "Foxes: 2 → 1".
func (d Desk) WaitEffect(want ...string) {
	d.T.Helper()
	expect.EventuallyEqual(d.T, "the effect", func() (lines []string) {
		_ = d.TryEval(`[...document.querySelectorAll("#effect .after li")].map((after) => {
			const before = document.querySelector('#effect .before [data-moves="' + after.dataset.moves + '"]');
			const ranks = [before, after].map((line) => line.querySelector(".rank").textContent);
			return after.querySelector(".name").textContent + ": " + ranks.join(" → ");
		})`, &lines)
		return lines
	}, want)
}

// WaitDesk waits until the desk has loaded, since its buttons need its script.
func (d Desk) WaitDesk() {
	d.T.Helper()
	d.WaitFor(`document.querySelector(".desk") && document.readyState === "complete"`)
}

// End ends the game now, and confirms it.
func (d Desk) End() {
	d.T.Helper()
	d.Do("end")
	d.Save()
}

// DeclareWithoutCounts declares the result final although closing counts are missing.
func (d Desk) DeclareWithoutCounts() {
	d.T.Helper()
	d.Do("settle")
	d.Tap("[name=without]")
	d.Save()
}

// Answer taps one of the buttons of a form that is a single question.
func (d Desk) Answer(value string) {
	d.T.Helper()
	d.Tap(fmt.Sprintf(".answer[value=%q]", value))
}

// Correct changes one field of the latest record whose description contains text, and agrees to its
// effect if asked.
func (d Desk) Correct(text, field, value string) {
	d.T.Helper()
	d.GoTo("history")
	d.TapText(`#history li:not([data-type="fix"]) .what`, text)
	d.Fill(field, value)
	d.Tap("#save")
	d.WaitVisible("#confirm, .desk")
	if len(d.Texts("#confirm")) > 0 {
		d.Tap("#confirm")
	}
	d.WaitDesk()
}

// ScanCode shows the QR code of a station, such as "base-2", reads it from the screen, and goes back.
func (d Desk) ScanCode(station string) (link, key string) {
	d.T.Helper()
	d.GoTo("prepare")
	d.Tap(fmt.Sprintf(`[data-station=%q] [data-action="code"]`, station))
	d.WaitFor(`document.querySelector("#qr").naturalWidth > 0 && document.readyState === "complete"`)
	link, err := rig.ReadQR(d.Picture("#qr"))
	if err != nil {
		d.T.Fatal(err)
	}
	key = d.Text("#key")
	d.Tap("#to-desk")
	d.WaitDesk()
	return link, key
}

// StandIn opens a station's own page in place of the desk.
func (d Desk) StandIn(station string) Station {
	d.T.Helper()
	var link string
	d.Eval(fmt.Sprintf(`document.querySelector('[data-station=%q] [data-action="stand-in"]').href`, station), &link)
	d.Open(link)
	page := Station(d)
	page.WaitSaved()
	return page
}

// WaitRanking is like the scoreboard's.
func (d Desk) WaitRanking(want ...string) {
	d.T.Helper()
	expect.EventuallyEqual(d.T, "the desk's standings", func() []string { return rankingIn(d.Tab, ".teams > li") }, want)
}

// WaitFacts waits for a team's credits and short-circuiters, and its tiebreak time if it has one.
func (d Desk) WaitFacts(team int, want ...string) {
	d.T.Helper()
	d.WaitTexts(fmt.Sprintf(`.teams [data-moves="%d"] [data-fact]`, team), want...)
}
