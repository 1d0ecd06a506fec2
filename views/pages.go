// Package views says what a game's pages must offer, and holds the data that pages are made from. The pages themselves
// are in the packages below it, one for each screen and one for each game. A template chooses what to show, but works
// out no rule of a game. These packages read the referee's snapshots, and know nothing of requests.
package views

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/camp"
	"campref/rules/gamelog"
)

// Pages registers one kind of game. Kind, Open and Help are required.
type Pages struct {
	Kind rules.Kind
	// Open returns the pages of one game at one moment. Make it with OpenWith.
	Open func(Game) GamePages
	// Help is the rules and each role's help. It holds nothing of any one game.
	Help templ.Component

	// SettingsForm is the game's part of the setup form, showing values, or without any the defaults.
	SettingsForm func(values url.Values) templ.Component
	// SetupScript is the script that SettingsForm needs, if any.
	SetupScript string
	// OneTeam is set for a game that also takes a list of people without teams. It names the team that they form.
	OneTeam func(ctx context.Context) string
	// ReadSettings adds what that part of the form says to a setup that has its name and teams.
	ReadSettings func(ctx context.Context, values url.Values, setup rules.Setup) (rules.Setup, error)
	// SettingsValues returns a game's settings as that part of the form holds them. ReadSettings is then given
	// the game's setup, with its settings, and leaves its teams alone.
	SettingsValues func(ctx context.Context, setup rules.Setup) (url.Values, error)
	// Shells has the page of each role. It holds no secret and nothing of any one game, so phones cache it.
	Shells map[rules.Role]templ.Component
	// SharedRole is a role whose stations one device may play in turn.
	SharedRole rules.Role
	// Files are JSON files for the organiser to download, by name.
	Files map[string][]byte
}

// IsCamp reports whether these are the pages of a camp.
func (p Pages) IsCamp() bool { return camp.Is(p.Kind.Name) }

// SettingsInView is among the values of a SettingsForm that should not be folded away.
const SettingsInView = "inView"

// OpenWith lets a game's pages take their own type of state.
func OpenWith[State rules.State, Pages any](open func(Game, State) Pages) func(Game) Pages {
	return func(game Game) Pages { return open(game, game.State.(State)) }
}

// GamePages are the pages of one game at one moment. They are opened for every request and every change, so each is
// a function that does its work only when it is called. Board, Play, History, Forms and Results are required.
type GamePages struct {
	// Board is the scoreboard. Make it with Scoreboard.
	Board LivePage
	// Prepare replaces the usual Prepare tab, which hands out the game's stations.
	Prepare LivePage
	Play    LivePage
	History LivePage
	// Presenters are the pages that the organiser steps through on the projector, such as "ceremony" and "slides".
	Presenters map[string]LivePage
	// Standings draws the Results tab under its headline. Without Standings the tab lists the placings of Results.
	Standings func() templ.Component

	// Forms are the game's own. The forms that change a game's name and teams are added to every game's.
	Forms func() Forms
	// Drops tells of dropped teams, in a game whose teams and members can change. Without Drops, teams can only be
	// renamed.
	Drops gamelog.Drops

	// Results words the outcome, for printing and export.
	Results func(ctx context.Context) Results
	// Sheets are the game's own printouts, in the order in which the print kit lists them.
	Sheets func(printout Print) []Sheet

	// StationSnapshot is what a station's page works from, ready for JSON. A game that has Shells needs it.
	StationSnapshot func(ctx context.Context, station rules.Station) (any, error)
	// Help replaces Pages.Help with the rules by this game's settings. Anyone may read it.
	Help func() templ.Component
	// Debrief analyses the game, which may take seconds.
	Debrief func(ctx context.Context) (Debrief, error)
}

// Debrief is the analysis of one state of a game. It holds every secret, and never changes.
type Debrief interface {
	// Answer is the analysis for the API, ready for JSON.
	Answer() any
	// Page returns a page of the debrief by its name. The first page's name is empty.
	Page(viewContext rules.ViewContext, name string, query url.Values) (templ.Component, bool)
}
