package views

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
)

// LivePage is a page that the server renders again and sends whenever the game changes.
type LivePage struct {
	Audience Audience
	// Regions lists its parts. The query is that of the page's address, and is empty for a page that anyone may see.
	Regions func(query url.Values) []Region
}

// Audience says who may see a live page.
type Audience int

const (
	// OrganiserOnly is the default, so that a page gives no secret away by an oversight.
	OrganiserOnly Audience = iota
	// Anyone is for a page that is made from the public view alone.
	Anyone
)

// Scoreboard is the live page of a board that is made from the public view alone.
func Scoreboard(board func() templ.Component) LivePage {
	return LivePage{Audience: Anyone, Regions: func(url.Values) []Region { return []Region{{ID: "board", Content: board()}} }}
}

// Region is a part of a page that is replaced whole when it changes.
type Region struct {
	ID      string
	Content templ.Component
	// Side puts the region in the narrow column of a desk.
	Side bool
	// First puts it above both columns, across the whole desk.
	First bool
}

// RenderRegions returns the HTML of each region by its id.
func RenderRegions(ctx context.Context, regions []Region) (map[string]string, error) {
	rendered := map[string]string{}
	for _, region := range regions {
		var html strings.Builder
		if err := region.Content.Render(ctx, &html); err != nil {
			return nil, err
		}
		rendered[region.ID] = html.String()
	}
	return rendered, nil
}

// Filter chooses a page of the history.
type Filter struct {
	Station rules.Station // whose records; Public for everyone's
	Device  string
	Page    int // from 0, newest first
}

// FilterOf reads a filter from the query of an address. What cannot be read filters nothing.
func FilterOf(query url.Values) Filter {
	station, _ := rules.ParseStation(query.Get("station"))
	page, _ := strconv.ParseUint(query.Get("older"), 10, 16)
	return Filter{Station: station, Device: query.Get("device"), Page: int(page)}
}

// Query returns the filter as the query of an address.
func (f Filter) Query() url.Values {
	return url.Values{"station": {f.Station.String()}, "device": {f.Device}, "older": {strconv.Itoa(f.Page)}}
}

// Path returns the address of that page of a game's history.
func (f Filter) Path(game rules.GameID) string {
	return GamePath(game) + "/history?" + f.Query().Encode()
}

func (f Filter) Turned(pages int) Filter {
	f.Page += pages
	return f
}
