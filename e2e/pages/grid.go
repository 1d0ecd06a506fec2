package pages

import (
	"fmt"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
)

// Cell selects a team's or a child's cell in an activity, on a camp's desk or on a round's page.
func Cell(entrant, activity string) string {
	return fmt.Sprintf("[data-cell][aria-label=%q]", entrant+" · "+activity)
}

// AddActivity makes an activity of a kind such as "single", and ticks options such as "daily".
func (d Desk) AddActivity(name, kind string, options ...string) {
	d.T.Helper()
	d.Do("new-activity")
	d.Fill("name", name)
	d.Tap(fmt.Sprintf("[name=kind][value=%q]", kind))
	for _, option := range options {
		d.Tap(fmt.Sprintf("[name=%q]", option))
	}
	d.Save()
}

// TypeDown clicks a cell, and types each value with Enter after it.
func (d Desk) TypeDown(cell string, values ...string) {
	d.T.Helper()
	d.Tap(cell)
	for _, value := range values {
		d.Press(value + kb.Enter)
	}
}

// SaveCells saves what has been typed into the camp's grid.
func (d Desk) SaveCells() {
	d.T.Helper()
	d.Tap("#save-cells")
	d.WaitVisible("#saved")
}

// NewGame taps "new-game" or "set-up" for a kind of game, in the menu on a camp's desk.
func (d Desk) NewGame(kind, action string) {
	d.T.Helper()
	d.Tap("#game-menu summary")
	d.Tap(fmt.Sprintf("[data-kind=%q] [data-action=%q]", kind, action))
}

// WaitTotals waits for a camp's table, as lines such as "1 Owls 5.5".
func (d Desk) WaitTotals(want ...string) {
	d.T.Helper()
	expect.EventuallyEqual(d.T, "the camp's table", func() (lines []string) {
		_ = d.TryEval(`[...document.querySelectorAll(".camp-table tbody tr")].map((row) =>
			[".rank", ".name", ".total"].map((part) => row.querySelector(part).textContent).join(" "))`, &lines)
		return lines
	}, want)
}
