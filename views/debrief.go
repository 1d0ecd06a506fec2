package views

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
)

// Debriefer is offered, beside Pages, by a game that can be looked back on.
type Debriefer interface {
	// Debrief analyses a game, which may take seconds.
	Debrief(ctx context.Context, state rules.State) (Debrief, error)
}

// Debrief is the analysis of one state of a game. It holds every secret, and never changes.
type Debrief interface {
	// Answer is the analysis for the API, ready for JSON.
	Answer() any
	// Page returns one of its pages. The first has no name.
	Page(viewContext rules.ViewContext, name string, query url.Values) (templ.Component, bool)
}

// DebriefPath is the address of the first page of a game's debrief, and the start of the others'.
func DebriefPath(id rules.GameID) string { return GamePath(id) + "/debrief" }
