package views

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
)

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
