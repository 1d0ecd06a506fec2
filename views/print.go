package views

import (
	"maps"
	"net/url"
	"unicode/utf8"

	"github.com/a-h/templ"

	"campref/rules"
)

// Papers are the sizes that sheets are made for. The first is the default.
var Papers = []string{"a4", "letter"}

// JoinSheets names the printout that holds the stations' keys.
const JoinSheets = "join"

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

// KitPath is the address of a game's print kit, and the start of its sheets' addresses.
func KitPath(id rules.GameID) string { return GamePath(id) + "/print" }

// KitAddress and SheetAddress keep the choice of paper.
func (p Print) KitAddress() string { return KitPath(p.ViewContext.Game.ID) + "?paper=" + p.Paper }

func (p Print) SheetAddress(name string) string {
	return KitPath(p.ViewContext.Game.ID) + "/" + name + "?paper=" + p.Paper
}

// With returns the query of the same sheet with one choice changed.
func (p Print) With(name, value string) string {
	options := url.Values{}
	maps.Copy(options, p.Options)
	options.Set(name, value)
	return "?" + options.Encode()
}

// IsLong reports whether a name needs smaller type to fit its place on paper.
func IsLong(name string) bool { return utf8.RuneCountInString(name) > 24 }

// Invitations are how the stations' phones get into a game.
type Invitations struct {
	Network Network
	// Certificate is the address of the certificate's guide, if phones need one.
	Certificate string
	Address     string
	Stations    []Invitation
}

// Invitation is one station's key, and the link that holds it.
type Invitation struct {
	Station   rules.Station
	Key, Link string
}
