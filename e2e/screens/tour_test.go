package screens

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// sections are the parts of the tour. Each starts its own server, so they run in parallel.
// A screen that a section shows is checked for fit, in CI also for accessibility, and can be saved as a screenshot.
var sections = map[string]func(tour){
	"out-of-range":     tour.outOfRange,
	"devices":          tour.devices,
	"setup":            tour.setup,
	"before-start":     tour.beforeStart,
	"running":          tour.running,
	"stations":         tour.stations,
	"stations-crowded": tour.crowdedStations,
	"after-end":        tour.afterEnd,
	"disputes":         tour.disputes,
	"paper-log":        tour.paperLog,
	"practice":         tour.practice,
	"edit":             tour.edit,
	"camp-teams":       tour.campTeams,
	"camp-wall":        tour.campWall,
	"camp-assembly":    tour.campAssembly,
	"points":           tour.points,
	"leader-day":       tour.leaderDay,
	"leader-crowd":     tour.leaderCrowd,
	"leaders":          tour.leaders,
	"breach-desk":      tour.breachDesk,
	"breach-play":      tour.breachPlay,
	"held-step":        tour.heldStep,
	"camp-desk":        tour.campDesk,
	"evening":          tour.evening,
}

// tour opens every page, and every state of it that looks different, and calls inspect on each.
type tour struct {
	t        *testing.T
	language rig.DeviceOption
	screen   rig.Screen // for the organiser's pages and the scoreboard; stations are always on phones
	inspect  func(t *testing.T, tab *rig.Tab, name string)
}

// takeTour runs each section as a subtest.
func takeTour(t *testing.T, language string, screen rig.Screen, inspect func(*testing.T, *rig.Tab, string)) {
	t.Helper()
	for name, section := range sections {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			section(tour{t, rig.Language(language), screen, inspect})
		})
	}
}

// show waits for a selector that only the named screen matches, and then inspects the screen.
func (tr tour) show(tab *rig.Tab, name, selector string) {
	tr.t.Helper()
	tab.WaitVisible(selector)
	tab.WaitDrawn()
	tr.inspect(tr.t, tab, name)
}

// visit opens an address, and then is show.
func (tr tour) visit(tab *rig.Tab, address, name, selector string) {
	tr.t.Helper()
	tab.Open(address)
	tr.show(tab, name, selector)
}

func (tr tour) openHome(server *rig.Server) pages.Desk {
	tr.t.Helper()
	desk := pages.OpenHome(tr.t, server, tr.language)
	desk.Resize(tr.screen)
	return desk
}

func (tr tour) openBoard(g *fixture.GameServer) *rig.Tab {
	tr.t.Helper()
	return rig.NewDevice(tr.t, tr.screen, tr.language).Open(g.Server.URL + "/board")
}

// sheets opens each sheet that the open print kit lists.
func (tr tour) sheets(desk pages.Desk, kind string) {
	var sheets []struct{ Name, Address string }
	desk.Eval(`[...document.querySelectorAll('[data-sheet][href*="/print/"]')].map((link) =>
		({ name: link.dataset.sheet, address: link.href }))`, &sheets)
	if len(sheets) == 0 {
		tr.t.Error("the print kit lists no sheets")
	}
	for _, sheet := range sheets {
		tr.visit(desk.Tab, sheet.Address, kind+"-sheet-"+sheet.Name, ".page, .flowing")
	}
}
