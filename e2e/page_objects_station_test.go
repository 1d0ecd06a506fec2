package e2e

import (
	"fmt"
	"testing"

	"campref/e2e/rig"
)

// stationPage is what a base's phone and the vendor's have in common.
type stationPage struct {
	*rig.Tab
	t *testing.T
}

// openStationPage scans a station's code with a new phone, and waits until it has joined.
func openStationPage(t *testing.T, link string, options ...rig.DeviceOption) stationPage {
	t.Helper()
	page := stationPage{rig.NewDevice(t, rig.Phone, options...).Open(link), t}
	page.WaitSaved()
	return page
}

// WaitSaved waits until the phone is in contact and the server has confirmed all its records.
func (s stationPage) WaitSaved() {
	s.t.Helper()
	s.WaitVisible(`.joined #link[data-state="live"][data-waiting="0"]`)
}

// Pick answers the open question, and any that follow it, by the names of the options.
func (s stationPage) Pick(options ...string) {
	s.t.Helper()
	for _, option := range options {
		s.Tap(fmt.Sprintf("#choices [data-option=%q]", option))
	}
}

func (s stationPage) Menu(option string) {
	s.t.Helper()
	s.Tap("#menu")
	s.Pick(option)
}

// Correct opens the history's latest entry that contains text, and picks a correction.
func (s stationPage) Correct(text, correction string) {
	s.t.Helper()
	s.Menu("history")
	s.TapText("#choices .entry", text)
	s.Pick(correction)
}

// leaderPage is a base leader's phone. Cards are named by their position, from 1 at the low end.
type leaderPage struct{ stationPage }

func (l leaderPage) NewCard(colour string, number int) {
	l.t.Helper()
	l.Tap("#new-card")
	l.Tap(fmt.Sprintf("#choices [data-colour=%q]", colour))
	l.Number(number)
}

// NextCard enters a further card of a handful.
func (l leaderPage) NextCard(colour string, number int) {
	l.t.Helper()
	l.Tap(fmt.Sprintf("#next-colours [data-colour=%q]", colour))
	l.Number(number)
}

func (l leaderPage) Number(number int) {
	l.t.Helper()
	l.Tap(fmt.Sprintf(`#choices [data-number="%d"]`, number))
}

func (l leaderPage) TapCard(position int) {
	l.t.Helper()
	l.Tap(fmt.Sprintf(`#row [data-position="%d"]`, position))
}

// BeginGuess is a guess without its last tap, the number.
func (l leaderPage) BeginGuess(position int, team string) {
	l.t.Helper()
	l.TapCard(position)
	l.TapText("#choices .team", team)
}

func (l leaderPage) Guess(position int, team string, number int) {
	l.t.Helper()
	l.BeginGuess(position, team)
	l.Number(number)
}

func (l leaderPage) Reveal(position int) {
	l.t.Helper()
	l.TapCard(position)
	l.Tap("#reveal")
}

// CloseBase enters the closing count.
func (l leaderPage) CloseBase(faceDown int) {
	l.t.Helper()
	l.Menu("close")
	l.Type("#count", fmt.Sprint(faceDown))
	l.Tap("#count-done")
}

// Act taps the step that the answer offers, such as "Find the cause" or "It happened before the end".
func (l leaderPage) Act() {
	l.t.Helper()
	l.Tap("#answer-action")
}

// PickCard answers a question about a card.
func (l leaderPage) PickCard(position int) {
	l.t.Helper()
	l.Tap(fmt.Sprintf(`#choices [data-position="%d"]`, position))
}

// ForgottenHit names a hit as the cause of a count that differs. The phone then asks when it happened.
func (l leaderPage) ForgottenHit(position int) {
	l.t.Helper()
	l.Act()
	l.Pick("hit")
	l.PickCard(position)
}

// ForgottenCard names a card as the cause. Of a turned one, the phone then asks when it was hit.
func (l leaderPage) ForgottenCard(colour string, number int, turned bool) {
	l.t.Helper()
	l.Act()
	l.Pick("card")
	l.Tap(fmt.Sprintf("#choices [data-colour=%q]", colour))
	l.Number(number)
	if turned {
		l.Pick("faceUp")
	} else {
		l.Pick("faceDown")
	}
}

// WhenUnknown says that a hit came before the end, at a time that nobody knows.
func (l leaderPage) WhenUnknown() {
	l.t.Helper()
	l.Pick("unknown")
}

// WhenAfterEntry puts a hit after so many of the entries that followed its card.
func (l leaderPage) WhenAfterEntry(entries int) {
	l.t.Helper()
	l.Pick("between", fmt.Sprint("gap-", entries))
}

// WhenAbout puts a hit within a minute of a reading of the game clock.
func (l leaderPage) WhenAbout(minutes int) {
	l.t.Helper()
	l.Pick("about")
	l.Type("#minute", fmt.Sprint(minutes))
	l.Tap("#minute-done")
}

// TurnPenaltyCard waits to be told to turn a card, and says that it is done.
func (l leaderPage) TurnPenaltyCard(position int) {
	l.t.Helper()
	l.TapText("#banner-penalty", fmt.Sprintf("turn card %d ", position))
	l.WaitGone("#banner-penalty")
}

// Row is the row from its low end: "blue" for a card that shows no number, "blue 5" for one that does.
func (l leaderPage) Row() (row []string) {
	l.t.Helper()
	l.Eval(`[...document.querySelectorAll("#row .card")].map((card) =>
		(card.dataset.colour + " " + card.querySelector("b").textContent).trim())`, &row)
	return row
}

func (l leaderPage) WaitRow(want ...string) {
	l.t.Helper()
	waitEqual(l.t, "the row", l.Row, want)
}

// WaitAnswer waits for the answer's title and all its lines.
func (l leaderPage) WaitAnswer(want ...string) {
	l.t.Helper()
	l.WaitTexts("#answer-title, #answer-lines p", want...)
}

func (l leaderPage) WaitFigures(unrevealed, bonusLeft int) {
	l.t.Helper()
	l.WaitTexts("#unrevealed, #bonus", fmt.Sprint(unrevealed), fmt.Sprint(bonusLeft))
}

// vendorPage is the vendor's phone.
type vendorPage struct{ stationPage }

// Sell chooses a team once, and sells it a card of each colour.
func (v vendorPage) Sell(team string, colours ...string) {
	v.t.Helper()
	v.TapText("#teams .team", team)
	for _, colour := range colours {
		v.Tap(fmt.Sprintf("#colours [data-colour=%q]", colour))
	}
}

func (v vendorPage) WaitStock(colour, want string) {
	v.t.Helper()
	v.WaitTexts(fmt.Sprintf("#colours [data-colour=%q] small", colour), want)
}

func (v vendorPage) WaitCredits(team int, want string) {
	v.t.Helper()
	v.WaitTexts(fmt.Sprintf(`#teams [data-team="%d"] small`, team), want)
}
