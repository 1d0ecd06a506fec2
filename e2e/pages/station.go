package pages

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

// Station is what a base's phone and the vendor's have in common.
type Station struct {
	*rig.Tab
	T *testing.T
}

// OpenStation scans a station's code with a new phone, and waits until it has joined.
func OpenStation(t *testing.T, link string, options ...rig.DeviceOption) Station {
	t.Helper()
	page := Station{rig.NewDevice(t, rig.Phone, options...).Open(link), t}
	page.WaitSaved()
	return page
}

// WaitSaved waits until the phone is in contact and the server has confirmed all its records.
func (s Station) WaitSaved() {
	s.T.Helper()
	s.WaitVisible(`.joined #link[data-state="live"][data-waiting="0"]`)
}

// WaitHeardBack waits until the server's snapshot, with its standings, has come with all of the phone's records in it.
// That is a moment later than [Station.WaitSaved].
func (s Station) WaitHeardBack() {
	s.T.Helper()
	s.WaitFor(`!Object.keys(localStorage).some((name) => name.includes(":slip:"))`)
}

// Pick answers the open question, and any that follow it, by the names of the options.
func (s Station) Pick(options ...string) {
	s.T.Helper()
	for _, option := range options {
		s.Tap(fmt.Sprintf("#choices [data-option=%q]", option))
	}
}

func (s Station) Menu(option string) {
	s.T.Helper()
	s.Tap("#menu")
	s.Pick(option)
}

// GoToGame chooses the leader's page in another game, or in the camp.
func (s Station) GoToGame(game rig.Game) {
	s.T.Helper()
	s.Tap("#menu")
	s.Tap(fmt.Sprintf("[data-option=other-page][data-game=%q]", game.ID))
	s.WaitGame(game)
}

// WaitGame waits until the page shows its station in a game, or in a camp.
func (s Station) WaitGame(game rig.Game) {
	s.T.Helper()
	s.WaitVisible(fmt.Sprintf("body.joined[data-game=%q]", game.ID))
}

// WaitStoredAhead waits until a leader's phone could open their station in a game without the server.
func (s Station) WaitStoredAhead(game rig.Game) {
	s.T.Helper()
	s.WaitFor(fmt.Sprintf(`Object.keys(localStorage).some((name) =>
		name.includes("destinations:") && JSON.parse(localStorage[name]).value.some(({ game }) => game === %q))`, game.ID))
}

// Correct opens the history's latest entry that contains text, and picks a correction.
func (s Station) Correct(text, correction string) {
	s.T.Helper()
	s.Menu("history")
	s.TapText("#choices .entry", text)
	s.Pick(correction)
}

func (s Station) WaitWaiting(count int) {
	s.T.Helper()
	s.WaitVisible(fmt.Sprintf(`#link[data-waiting="%d"]`, count))
}

// LoadFile loads records from a file, and returns what the page says of it.
func (s Station) LoadFile(path string) string {
	s.T.Helper()
	s.Menu("load")
	s.Upload("#records-file", path)
	s.WaitVisible(`[data-option="noted"]`)
	said := s.Text("#sheet-title")
	s.Pick("noted")
	return said
}
