package views

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"campref/rules"
)

// Papers are the sizes that sheets are made for. The first is the default.
var Papers = []string{"a4", "letter"}

// The printouts that hold the stations' keys.
const (
	JoinSheets = "join"
	Everything = "all" // the kit as one print job
)

// WholeKit is the choice that prints what is in the Stock too.
const WholeKit = "whole"

// Print is what a sheet is made from.
type Print struct {
	Game
	Paper string
	// Options are the choices in the sheet's address.
	Options url.Values
	// Invitations are what the join sheets say. Other sheets get none.
	Invitations Invitations
	// Stock is what the sheets leave out. It is empty for a sheet that is printed by itself.
	Stock Stock
}

// Stock is what a camp or a series has from before this game.
type Stock struct {
	// Played has the setups of the games of this kind that have been played.
	Played []rules.Setup
	// WithCodes has the stations whose leaders have their codes.
	WithCodes []rules.Station
}

// Whole returns the same printout with nothing left out.
func (p Print) Whole() Print {
	p.Stock = Stock{}
	return p
}

// HasCode reports whether a station needs no join sheet.
func (p Print) HasCode(station rules.Station) bool {
	return slices.Contains(p.Stock.WithCodes, station)
}

// Sheet is one printout. Its title is the message sheet.NAME, and the print kit describes it with
// sheet.NAME.hint.
type Sheet struct {
	Name    string
	Content templ.Component
	Pages   int // of one copy, or 0 if it takes as many as it needs
	// Copies is how many the kit has. The kit is printed on one side, so it has no copy of a two-sided sheet.
	Copies int
	// OfResults marks a sheet that the Results tab offers.
	OfResults bool
	// Choices are the options that the organiser may turn on. Each has the messages sheet.choice.NAME and
	// sheet.choice.NAME.off.
	Choices []string
	// Savable marks a sheet that can also be saved as one HTML file.
	Savable bool
	// InStock names the sheets of which the print job leaves out some or all, unless WholeKit is chosen.
	InStock []string
}

// Chose reports whether one of a sheet's Choices is on.
func (p Print) Chose(choice string) bool { return p.Options.Get(choice) == "true" }

// InPlay lists the stations that get sheets: all but the stations of dropped teams.
func (p Print) InPlay() []Station {
	return slices.DeleteFunc(slices.Clone(p.Stations), func(station Station) bool { return station.Dropped })
}

// KitPath is the address of a game's print kit, and the start of its sheets' addresses.
func KitPath(id rules.GameID) string { return GamePath(id) + "/print" }

// KitAddress and SheetAddress keep the choice of paper.
func (p Print) KitAddress() string { return KitPath(p.ID) + "?paper=" + p.Paper }

func (p Print) SheetAddress(name string) string {
	return KitPath(p.ID) + "/" + name + "?paper=" + p.Paper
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

// TypeSize is the class of the largest type in which a name fits across a page without breaking a usual word.
func TypeSize(name string) string {
	longest := 0
	for word := range strings.FieldsSeq(name) {
		longest = max(longest, utf8.RuneCountInString(word))
	}
	switch {
	case IsLong(name) || longest > 11:
		return "long"
	case longest > 6 || utf8.RuneCountInString(name) > 12:
		return "medium"
	default:
		return "short"
	}
}

// Invitations are how the stations' phones get into a game.
type Invitations struct {
	Network Network
	// Certificate is the address of the certificate's guide, if phones need the certificate.
	Certificate string
	Address     string
	Stations    []Invitation
	Tables      []TableInvitations // of an evening
}

// TableInvitations are the ways into one table's game.
type TableInvitations struct {
	Seats []Invitation
	// Shared is the link for one device that plays every seat.
	Shared string
}

// Invitation is one station's key, and the link that holds it.
type Invitation struct {
	Station   rules.StationInfo
	Key, Link string
}
