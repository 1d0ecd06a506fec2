package firewall

import (
	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

const addedMinutes = 5

// desk is a game as the organiser's pages show it.
type desk struct {
	game.OrganiserView
	page  views.Game
	state *game.State
	now   rules.Stamp
}

// newDesk returns the organiser's pages of a game.
func newDesk(page views.Game, state *game.State) *desk {
	return &desk{OrganiserView: state.OrganiserView(page.ViewContext), page: page, state: state, now: page.ViewContext.Now}
}

// Regions are the live parts of the desk.
func (d *desk) Regions() []views.Region {
	return []views.Region{
		{ID: "control", Content: control(d)},
		{ID: "notices", Content: notices(d)},
		{ID: "standings", Content: standings(d)},
		{ID: "stations", Content: views.StationList(d.page)},
		{ID: "projector", Content: projector(d)},
		{ID: "latest", Content: d.Log().Latest()},
		{ID: "paper-logs", Content: paperLogs(d)},
	}
}

func (d *desk) ceremonyPath() string { return d.page.Path() + "/stage/ceremony" }

func (d *desk) ranking() []game.Standing {
	ranking := make([]game.Standing, len(d.Teams))
	for i, team := range d.Teams {
		ranking[i] = team.Standing
	}
	return ranking
}

func (d *desk) standingOf(team rules.TeamID) game.Standing { return standingIn(d.ranking(), team) }
