// Package views renders the pages that all games share, and says what a game's own pages must offer.
// A template formats and decides nothing. The package knows nothing of requests or of the referee.
package views

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/i18n"
)

var t = i18n.T

// Pages are the screens of one kind of game.
type Pages interface {
	Kind() rules.Kind

	// SettingsForm is the game's part of the setup form, showing values. Without any it shows the
	// defaults.
	SettingsForm(values url.Values) templ.Component
	// ReadSettings adds what that part of the form says to a setup that has its name and teams.
	ReadSettings(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error)

	// Board is the scoreboard. It is made from the public view alone.
	Board(view any) templ.Component
	// Desk is the organiser's page, in its live parts.
	Desk(game Game) []Region
	// History is one page of the log, for the organiser.
	History(game Game, filter Filter) templ.Component
	// Form returns one of the organiser's forms, such as the correction of a record.
	Form(ctx context.Context, game Game, name, subject string) (Form, bool)
	// PresenterPage is a live page that the organiser drives and may project, such as the ceremony.
	PresenterPage(game Game, name string) ([]Region, bool)
	// Results is the outcome, for printing and export.
	Results(ctx context.Context, game Game) Results
	// Sheets are the game's own printouts, in the order in which the print kit lists them.
	Sheets(printout Print) []Sheet
	// Help is the rules and each role's help. It holds nothing of any one game.
	Help() templ.Component

	// Shell is a station's page. It holds no secret and nothing of any one game.
	Shell(role rules.Role) (templ.Component, bool)
	// StationSnapshot is what that page works from, ready for JSON.
	StationSnapshot(ctx context.Context, game Game, station rules.Station) (any, error)
}

// Files is implemented by the Pages of a game that has JSON files for the organiser to download.
type Files interface {
	File(name string) ([]byte, bool)
}

// Game is one game at one moment, with every secret.
type Game struct {
	Setup       rules.Setup
	State       rules.State
	ViewContext rules.ViewContext
	Stations    []Station
}

// Region is a part of a page that is replaced whole when it changes.
type Region struct {
	ID      string
	Content templ.Component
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

// GamePath is the address of a game's desk, and the start of its other pages' addresses.
func GamePath(id rules.GameID) string { return "/games/" + string(id) }

// Moment gives a moment of camp time as a date and time of day on the server.
func Moment(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.moment"))
}

// exactMoment is Moment with seconds.
func exactMoment(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.exactMoment"))
}

// Day is Moment without the time of day.
func Day(ctx context.Context, at rules.Stamp) string {
	return time.UnixMilli(int64(at)).Format(t(ctx, "format.day"))
}

// Explain words an error for a page, in the page's language where the error allows.
func Explain(ctx context.Context, err error) string {
	refusal, ok := errors.AsType[*rules.Error](err)
	if !ok {
		return t(ctx, "problem.internal")
	}
	if id := "problem." + refusal.Reason; i18n.Of(ctx).Has(id) {
		values := slices.Clone(refusal.Values)
		for i, value := range values {
			if cause, isError := value.(error); isError {
				values[i] = Explain(ctx, cause)
			}
		}
		return t(ctx, id, values...)
	}
	return t(ctx, "problem.other", "Reason", refusal.Message)
}
