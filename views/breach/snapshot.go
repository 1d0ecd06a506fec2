package breach

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/breach"
	"campref/views"
)

// snapshot is what a seat's page works from. The server draws the page, so most of it is HTML.
type snapshot struct {
	Game  rules.GameInfo `json:"game"`
	Team  rules.TeamID   `json:"team"`
	Step  int            `json:"step"`
	Seats int            `json:"seats"`
	// Player is the person who should hold a shared device, or 0 for nobody.
	Player rules.TeamID `json:"player"`
	// Alone says that every rival is a bot, so that there is nobody to hide the hand from.
	Alone bool `json:"alone"`
	// Own has the question and the moves, and Cards the hand in full. Cover takes their place on a shared device.
	Own   string `json:"own"`
	Cards string `json:"cards"`
	Cover string `json:"cover"`
	Open  string `json:"open"`
}

func (p pages) stationSnapshot(ctx context.Context, station rules.Station) (any, error) {
	view := p.state.SeatView(station.Team(), p.ViewContext)
	for _, taken := range p.Stations {
		if view.Game.Practice && !taken.Bots {
			view.Seats[taken.Team().Index()].Bot = false
		}
	}
	player := holderOf(view.PublicView)
	parts, err := views.RenderRegions(ctx, []views.Region{
		{ID: "own", Content: ownPart(seat{view})},
		{ID: "cards", Content: cardsInFull(seat{view})},
		{ID: "cover", Content: cover(view.PublicView, player)},
		{ID: "open", Content: openPart(view.PublicView)},
	})
	return snapshot{
		Game: view.Game, Team: view.Team, Step: view.Step, Seats: len(view.Seats), Player: player, Alone: playsAlone(view),
		Own: parts["own"], Cards: parts["cards"], Cover: parts["cover"], Open: parts["open"],
	}, err
}

// holderOf returns the person to move. While a bot defends, the holder is the person whose turn it still is.
func holderOf(view game.PublicView) rules.TeamID {
	for _, team := range []rules.TeamID{view.ToMove, view.Turn} {
		if view.State == rules.Running && team != 0 && !view.Seat(team).Bot {
			return team
		}
	}
	return 0
}

func playsAlone(view game.SeatView) bool {
	return !slices.ContainsFunc(view.Seats, func(other game.Seat) bool { return other.Bot == (other.Team == view.Team) })
}
