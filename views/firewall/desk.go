package firewall

import (
	"context"
	"net/url"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/i18n"
)

const (
	addedMinutes = 5
	latestShown  = 8
)

// desk is a game as the organiser's pages show it.
type desk struct {
	game.OrganiserView
	setup       rules.Setup
	state       *game.State
	now         rules.Stamp
	viewContext rules.ViewContext
}

func deskOf(g views.Game) *desk {
	state := stateOf(g)
	return &desk{OrganiserView: state.OrganiserView(g.ViewContext), setup: g.Setup, state: state, now: g.ViewContext.Now, viewContext: g.ViewContext}
}

// Desk implements views.Pages.
func (Pages) Desk(g views.Game) []views.Region {
	d := deskOf(g)
	return []views.Region{
		{ID: "control", Content: control(d)},
		{ID: "notices", Content: notices(d)},
		{ID: "standings", Content: standings(d)},
		{ID: "stations", Content: views.StationList(g)},
		{ID: "projector", Content: projector(d)},
		{ID: "latest", Content: latest(d)},
		{ID: "paper-logs", Content: paperLogs(d)},
	}
}

func (d *desk) path() string { return views.GamePath(d.Game.ID) }

func (d *desk) ceremonyPath() string { return d.path() + "/stage/ceremony" }

func (d *desk) formPath(name, subject string) string {
	path := d.path() + "/forms/" + name
	if subject != "" {
		path += "/" + url.PathEscape(subject)
	}
	return path
}

func (d *desk) teamName(team rules.TeamID) string { return d.setup.Teams[team.Index()] }

func (d *desk) teamNames(ctx context.Context, teams []rules.TeamID) string {
	names := make([]string, len(teams))
	for i, team := range teams {
		names[i] = d.teamName(team)
	}
	return i18n.Join(ctx, names, ", ")
}

func (d *desk) ranking() []game.Standing {
	ranking := make([]game.Standing, len(d.Teams))
	for i, team := range d.Teams {
		ranking[i] = team.Standing
	}
	return ranking
}

func (d *desk) standingOf(team rules.TeamID) game.Standing { return standingIn(d.ranking(), team) }
