package printouts

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"campref/views"
)

// resultSheets are opened from the results, not from the print kit.
var resultSheets = map[string]func(views.Print, views.Results) templ.Component{
	"result": resultSheet, "diplomas": teamDiplomas, "members": memberDiplomas,
}

// FindSheet returns a printout by its name: one that all games have, or one of the game's own.
func FindSheet(ctx context.Context, pages views.GamePages, name string, printout views.Print) (templ.Component, bool) {
	if name == views.JoinSheets {
		return joinSheets(printout), true
	}
	if sheet := resultSheets[name]; sheet != nil {
		return sheet(printout, pages.Results(ctx)), true
	}
	own := OwnSheets(pages, printout)
	if i := slices.IndexFunc(own, func(sheet views.Sheet) bool { return sheet.Name == name }); i >= 0 {
		return own[i].Content, true
	}
	return nil, false
}

// OwnSheets lists the printouts that only this kind of game has.
func OwnSheets(pages views.GamePages, printout views.Print) []views.Sheet {
	if own, has := pages.(views.PrintPages); has {
		return own.Sheets(printout)
	}
	return nil
}
