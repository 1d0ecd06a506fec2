package firewall

import (
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

const (
	addedMinutes = 5
	latestShown  = 8
)

// desk is a game as the organiser's pages show it.
type desk struct {
	game.OrganiserView
	setup rules.Setup
	state *game.State
	now   rules.Stamp
	byID  map[rules.RecordID]*game.Entry // made when it is first needed
}

func deskOf(g views.Game) *desk {
	state := stateOf(g)
	return &desk{OrganiserView: state.OrganiserView(g.Scene), setup: g.Setup, state: state, now: g.Scene.Now}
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

func (d *desk) formPath(name, subject string) string {
	path := views.GamePath(d.Game.ID) + "/forms/" + name
	if subject != "" {
		path += "/" + subject
	}
	return path
}

func (d *desk) teamName(team rules.TeamID) string { return d.setup.Teams[team.Index()] }

// addTime lengthens the game. One that has run out gets the whole addition from the present minute.
func (d *desk) addTime() game.Draft {
	minutes := int(d.Clock.Length / rules.Minute)
	if d.Clock.State == rules.Ended {
		minutes = int(d.state.Clock.Unstopped(d.now) / rules.Minute)
	}
	return game.Draft{Type: game.TypeLength, Fields: game.Fields{Minutes: rules.Some(min(minutes+addedMinutes, game.MaxMinutes))}}
}

// undoEnd takes back the organiser's end, with the final word if that was given.
func (d *desk) undoEnd() []any {
	return voids(slices.Concat(d.state.InForce(game.TypeEnd), d.state.InForce(game.TypeFinal))...)
}

func (d *desk) endedByHand() bool { return len(d.state.InForce(game.TypeEnd)) > 0 }

func (d *desk) ranking() []game.Standing {
	ranking := make([]game.Standing, len(d.Teams))
	for i, team := range d.Teams {
		ranking[i] = team.Standing
	}
	return ranking
}

// rulings lists the rulings on a team, oldest first.
func (d *desk) rulings(team rules.TeamID) []*game.Entry {
	return slices.DeleteFunc(d.state.InForce(game.TypeRuling), func(ruling *game.Entry) bool {
		return ruling.Team.Value != team
	})
}
