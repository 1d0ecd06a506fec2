package e2e

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

// boardPage is the scoreboard on a projector.
type boardPage struct {
	*rig.Tab
	t *testing.T
}

func openBoardPage(t *testing.T, server *rig.Server, options ...rig.DeviceOption) boardPage {
	t.Helper()
	return boardPage{rig.NewDevice(t, rig.Projector, options...).Open(server.URL + "/board"), t}
}

// WaitRanking waits for lines of rank, team and unrevealed count, such as "1 Foxes 3".
func (b boardPage) WaitRanking(want ...string) {
	b.t.Helper()
	waitEqual(b.t, "the scoreboard", func() []string { return rankingIn(b.Tab, ".ranking > li") }, want)
}

func (b boardPage) WaitStage(stage string) {
	b.t.Helper()
	b.WaitVisible(fmt.Sprintf(".tag[data-stage=%q]", stage))
}

// rankingIn finds no lines while the tab is between two pages.
func rankingIn(tab *rig.Tab, selector string) (lines []string) {
	_ = tab.TryEval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((line) =>
		[".rank", ".name", ".count"].map((part) => line.querySelector(part).textContent).join(" "))`, selector), &lines)
	return lines
}

// deskPage is the organiser's laptop.
type deskPage struct {
	*rig.Tab
	t *testing.T
}

// openOrganiserPage opens the organiser's link, and waits for the first page.
func openOrganiserPage(t *testing.T, server *rig.Server, options ...rig.DeviceOption) deskPage {
	t.Helper()
	desk := deskPage{rig.NewDevice(t, rig.Laptop, options...).Open(server.URL + "/join#" + rig.OrganiserKey), t}
	desk.WaitVisible(".kinds")
	return desk
}

// Do taps a button or link by the name of its action, such as "start" or "undo-end".
func (d deskPage) Do(action string) {
	d.t.Helper()
	d.Tap(fmt.Sprintf("[data-action=%q]", action))
}

func (d deskPage) Fill(field, text string) {
	d.t.Helper()
	d.Type(fmt.Sprintf("form [name=%q]", field), text)
}

// Save sends the open form, and waits until it has led back to the desk.
func (d deskPage) Save() {
	d.t.Helper()
	d.Tap("#save, #create")
	d.WaitDesk()
}

// Confirm agrees to the effect that the page shows, and waits until it has led back to the desk.
func (d deskPage) Confirm() {
	d.t.Helper()
	d.Tap("#confirm")
	d.WaitDesk()
}

// SaveAndConfirm is Save for a form that changes the result, and so asks first.
func (d deskPage) SaveAndConfirm() {
	d.t.Helper()
	d.Tap("#save")
	d.Confirm()
}

// WaitEffect waits for the standings of a review, as lines such as "Foxes: 2nd place → 1st place".
func (d deskPage) WaitEffect(want ...string) {
	d.t.Helper()
	waitEqual(d.t, "the effect", func() (lines []string) {
		_ = d.TryEval(`[...document.querySelectorAll("#effect tbody tr")].map((row) =>
			row.cells[0].textContent + ": " + [...row.querySelectorAll("b")].map((b) => b.textContent).join(" → "))`, &lines)
		return lines
	}, want)
}

// WaitDesk waits until the desk has loaded, since its buttons need its script.
func (d deskPage) WaitDesk() {
	d.t.Helper()
	d.WaitFor(`document.querySelector(".desk") && document.readyState === "complete"`)
}

// End ends the game now, and confirms it.
func (d deskPage) End() {
	d.t.Helper()
	d.Do("end")
	d.Save()
}

// DeclareWithoutCounts declares the result final although closing counts are missing.
func (d deskPage) DeclareWithoutCounts() {
	d.t.Helper()
	d.Do("settle")
	d.Tap("[name=without]")
	d.Save()
}

// Answer taps one of the buttons of a form that is a single question.
func (d deskPage) Answer(value string) {
	d.t.Helper()
	d.Tap(fmt.Sprintf(".answer[value=%q]", value))
}

// Correct changes one field of the latest record whose description contains text, and agrees to its
// effect if asked.
func (d deskPage) Correct(text, field, value string) {
	d.t.Helper()
	d.Do("history")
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
func (d deskPage) ScanCode(station string) (link, key string) {
	d.t.Helper()
	d.Tap(fmt.Sprintf(`[data-station=%q] [data-action="code"]`, station))
	d.WaitFor(`document.querySelector("#qr").naturalWidth > 0 && document.readyState === "complete"`)
	link, err := rig.ReadQR(d.Picture("#qr"))
	if err != nil {
		d.t.Fatal(err)
	}
	key = d.Text("#key")
	d.Tap("#to-desk")
	d.WaitDesk()
	return link, key
}

// StandIn opens a station's own page in place of the desk.
func (d deskPage) StandIn(station string) stationPage {
	d.t.Helper()
	var link string
	d.Eval(fmt.Sprintf(`document.querySelector('[data-station=%q] [data-action="stand-in"]').href`, station), &link)
	d.Open(link)
	page := stationPage(d)
	page.WaitSaved()
	return page
}

// WaitRanking is like the scoreboard's.
func (d deskPage) WaitRanking(want ...string) {
	d.t.Helper()
	waitEqual(d.t, "the desk's standings", func() []string { return rankingIn(d.Tab, ".teams > li") }, want)
}

// WaitFacts waits for a team's credits and short-circuiters, and its tiebreak time if it has one.
func (d deskPage) WaitFacts(team int, want ...string) {
	d.t.Helper()
	d.WaitTexts(fmt.Sprintf(`.teams [data-moves="%d"] [data-fact]`, team), want...)
}
