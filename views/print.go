package views

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
)

// Papers are the sizes that sheets are made for. The first is the default.
var Papers = []string{"a4", "letter"}

// Print is what a sheet is made from.
type Print struct {
	Game
	CreatedAt rules.Stamp
	Paper     string
	// Options are the choices in the sheet's address.
	Options url.Values
}

// Sheet returns a printout by its name: one that all games have, or one of the game's own.
func Sheet(ctx context.Context, pages Pages, name string, printout Print) (templ.Component, bool) {
	switch name {
	case "result":
		return resultSheet(printout, pages.Results(ctx, printout.Game)), true
	case "diplomas":
		return teamDiplomas(printout, pages.Results(ctx, printout.Game)), true
	case "members":
		return memberDiplomas(printout, pages.Results(ctx, printout.Game)), true
	default:
		return nil, false
	}
}

// with returns the query of the same sheet with one choice changed.
func (p Print) with(name, value string) string {
	options := url.Values{}
	for other, values := range p.Options {
		options[other] = values
	}
	options.Set(name, value)
	return "?" + options.Encode()
}
