package breach

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views"
)

// snapshot is what a seat's page works from. The server is the table, so it is the page itself.
type snapshot struct {
	Game rules.GameInfo `json:"game"`
	Team rules.TeamID   `json:"team"`
	Step int            `json:"step"`
	// Player is the seat to move if a person plays it, for whom a shared device should be made ready.
	Player rules.TeamID `json:"player"`
	// Own has the hand and the moves. Cover takes its place on a shared device.
	Own   string `json:"own"`
	Cover string `json:"cover"`
	Open  string `json:"open"`
}

func (p pages) StationSnapshot(ctx context.Context, station rules.Station) (any, error) {
	view := p.state.SeatView(station.Team(), p.ViewContext)
	for _, taken := range p.Stations {
		if view.Game.Practice && !taken.Bots {
			view.Seats[taken.Team().Index()].Bot = false
		}
	}
	gameLog := snapshot{Game: view.Game, Team: view.Team, Step: view.Step}
	if view.ToMove != 0 && !view.Seat(view.ToMove).Bot {
		gameLog.Player = view.ToMove
	}
	parts, err := views.RenderRegions(ctx, []views.Region{
		{ID: "own", Content: ownPart(seat{view})},
		{ID: "cover", Content: cover(view.PublicView, gameLog.Player)},
		{ID: "open", Content: openPart(view.PublicView)},
	})
	gameLog.Own, gameLog.Cover, gameLog.Open = parts["own"], parts["cover"], parts["open"]
	if playsAlone(view) {
		gameLog.Cover = gameLog.Own
	}
	return gameLog, err
}

// playsAlone reports whether every rival is a bot, so that there is nobody to hide the hand from.
func playsAlone(view game.SeatView) bool {
	return !slices.ContainsFunc(view.Seats, func(other game.Seat) bool { return other.Bot == (other.Team == view.Team) })
}
