package views

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"unicode/utf8"

	"github.com/a-h/templ"

	"campref/rules"
)

// Papers are the sizes that sheets are made for. The first is the default.
var Papers = []string{"a4", "letter"}

// JoinSheets names the printout that holds the stations' keys.
const JoinSheets = "join"

// resultSheets are opened from the results, not from the print kit.
var resultSheets = map[string]func(Print, Results) templ.Component{
	"result": resultSheet, "diplomas": teamDiplomas, "members": memberDiplomas,
}

// Print is what a sheet is made from.
type Print struct {
	Game
	CreatedAt rules.Stamp
	PlayedOn  string // the day of play, as 2006-01-02, if it is known
	Paper     string
	// Options are the choices in the sheet's address.
	Options url.Values
	// Invitations are what the join sheets say. Other sheets get none.
	Invitations Invitations
}

// Sheet is one printout. Its title is the message sheet.NAME, and the print kit describes it with
// sheet.NAME.hint.
type Sheet struct {
	Name    string
	Content templ.Component
}

// FindSheet returns a printout by its name: one that all games have, or one of the game's own.
func FindSheet(ctx context.Context, pages GamePages, name string, printout Print) (templ.Component, bool) {
	if name == JoinSheets {
		return joinSheets(printout), true
	}
	if sheet := resultSheets[name]; sheet != nil {
		return sheet(printout, pages.Results(ctx)), true
	}
	own := OwnSheets(pages, printout)
	if i := slices.IndexFunc(own, func(sheet Sheet) bool { return sheet.Name == name }); i >= 0 {
		return own[i].Content, true
	}
	return nil, false
}

// OwnSheets lists the printouts that only this kind of game has.
func OwnSheets(pages GamePages, printout Print) []Sheet {
	if own, has := pages.(PrintPages); has {
		return own.Sheets(printout)
	}
	return nil
}

// KitPath is the address of a game's print kit, and the start of its sheets' addresses.
func KitPath(id rules.GameID) string { return GamePath(id) + "/print" }

// kitPath and sheetPath keep the choice of paper.
func (p Print) kitPath() string { return KitPath(p.ViewContext.Game.ID) + "?paper=" + p.Paper }

func (p Print) sheetPath(name string) string {
	return KitPath(p.ViewContext.Game.ID) + "/" + name + "?paper=" + p.Paper
}

// with returns the query of the same sheet with one choice changed.
func (p Print) with(name, value string) string {
	options := url.Values{}
	maps.Copy(options, p.Options)
	options.Set(name, value)
	return "?" + options.Encode()
}

// IsLong reports whether a name needs smaller type to fit its place on paper.
func IsLong(name string) bool { return utf8.RuneCountInString(name) > 24 }
