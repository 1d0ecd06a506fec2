package firewall

import (
	"net/url"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/desk"
	"campref/views/firewall/projector"
)

const addedMinutes = 5

// Desk is a game as the organiser's pages show it.
type Desk struct {
	game.OrganiserView
	page  views.Game
	state *game.State
	now   rules.Stamp
}

// newDesk returns the organiser's pages of a game.
func newDesk(page views.Game, state *game.State) *Desk {
	return &Desk{OrganiserView: state.OrganiserView(page.ViewContext), page: page, state: state, now: page.Now}
}

func (d *Desk) play() []views.Region {
	return []views.Region{
		{ID: "notices", Content: notices(d), First: true},
		{ID: "control", Content: control(d)},
		{ID: "standings", Content: standings(d)},
		{ID: "awaited", Content: awaited(d), Side: true},
		{ID: "ending", Content: endCorrections(d), Side: true},
		{ID: "projector", Content: boardOptions(d), Side: true},
	}
}

// history is the log, with the link for typing in a paper log.
func (d *Desk) history(query url.Values) []views.Region {
	return append(d.Log().History(query), views.Region{ID: "paper-logs", Content: paperLogs(d), Side: true})
}

func (d *Desk) ceremony() []views.Region {
	view := d.state.PublicView(d.page.ViewContext)
	ceremony := desk.Ceremony{
		Game: d.page, Step: view.Ceremony.StepOrZero(), Held: d.state.CeremonyHeld(),
		Board: projector.Board(view, d.page.BoardAddress), Curtain: projector.Curtain(view),
	}
	if !d.Final {
		ceremony.Begin = d.settleAndBegin()
	}
	return ceremony.Regions()
}

// stoppedReading is blank while the clock runs, because the page's script then draws it.
func (d *Desk) stoppedReading() string {
	if d.Clock.State == rules.Running {
		return ""
	}
	return d.state.Clock.At(d.now).String()
}

func (d *Desk) ceremonyPath() string { return d.page.Path() + "/stage/ceremony" }

func (d *Desk) ranking() []game.Standing {
	ranking := make([]game.Standing, len(d.Teams))
	for i, team := range d.Teams {
		ranking[i] = team.Standing
	}
	return ranking
}

func (d *Desk) standingOf(team rules.TeamID) game.Standing {
	return projector.StandingIn(d.ranking(), team)
}

func show(fields game.Fields) rules.Draft { return rules.Draft{Type: game.TypeShow, Fields: fields} }
