package desk

import (
	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
	"campref/views/projector"
)

// Ceremony is the page from which the organiser holds a game's ceremony.
type Ceremony struct {
	Game views.Game
	Step int  // 0 unless it is being held
	Held bool // it has been held to its end
	// Steps may be 0 for a ceremony that has an opening, and a step for each team.
	Steps int
	// Board is what the projector shows. Curtain takes its place until the ceremony begins, if the
	// plain curtain will not do.
	Board, Curtain templ.Component
	// Begin takes the place of the button that begins the ceremony, if the game has something to settle first.
	Begin templ.Component
	// Warning stands beside the buttons while the ceremony is held, if there is one.
	Warning templ.Component
}

// Regions are the live parts of the page.
func (c Ceremony) Regions() []views.Region {
	board, controls := c.Board, c.controls()
	switch {
	case c.Game.Stage() != rules.Ended || c.Step > 0:
	case c.Held:
		controls = afterCeremony(c.Game.Path())
	default:
		board = c.Curtain
		if board == nil {
			board = projector.Curtain(projector.Ceremony{Title: c.Game.Setup.Name})
		}
	}
	return []views.Region{{ID: "board", Content: board}, {ID: "controls", Content: controls}}
}

// stepOfTenth is the step that calls the tenth team from the top, in a ceremony that is too long to sit through, and
// otherwise 0.
func (c Ceremony) stepOfTenth() int {
	const tenth = 10
	if teams := len(c.Game.Setup.Teams); c.Steps == 0 && teams > projector.OnePage {
		return teams + 2 - tenth
	}
	return 0
}
