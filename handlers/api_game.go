package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
)

// gameJSON is a game as the organiser's API gives it.
type gameJSON struct {
	ID         rules.GameID  `json:"id"`
	Kind       string        `json:"kind"`
	Name       string        `json:"name"`
	Camp       rules.GameID  `json:"camp,omitempty"`
	Host       rules.GameID  `json:"host,omitempty"`
	Practice   bool          `json:"practice"`
	CreatedAt  rules.Stamp   `json:"createdAt"`
	Teams      []rules.Team  `json:"teams"`
	Scoreboard string        `json:"scoreboard"`
	Stations   []stationJSON `json:"stations"`
}

type stationJSON struct {
	Role   rules.Role   `json:"role"`
	Team   rules.TeamID `json:"team,omitempty"`
	Number int          `json:"number,omitempty"`
	Name   string       `json:"name,omitempty"`
	Leader int          `json:"leader,omitempty"`
	Key    string       `json:"key"`
	Link   string       `json:"link"`
}

func (s *server) gameCreate(c echo.Context) error {
	body, err := readBody(c, maxBody)
	if err != nil {
		return err
	}
	setup, err := rules.ParseSetup(body)
	if err != nil {
		return err
	}
	game, err := s.Create(c.Request().Context(), setup)
	if err != nil {
		return err
	}
	return s.gameCreated(c, game)
}

func (s *server) gameCreated(c echo.Context, game referee.Game) error {
	described, err := s.describe(c.Request().Context(), game)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, described)
}

func (s *server) gamesList(c echo.Context) error {
	ctx := c.Request().Context()
	games, err := s.Referee.Games(ctx)
	if err != nil {
		return err
	}
	described := make([]gameJSON, len(games))
	for i, game := range games {
		if described[i], err = s.describe(ctx, game); err != nil {
			// The game is listed without its stations, so that one odd game does not hide the others.
			s.Log.Error("cannot read a game's keys", "game", game.ID, "error", err)
		}
	}
	return c.JSON(http.StatusOK, map[string]any{"games": described})
}

func (s *server) describe(ctx context.Context, game referee.Game) (gameJSON, error) {
	described := gameJSON{
		ID:         game.ID,
		Kind:       game.Setup.Kind,
		Name:       game.Setup.Name,
		Camp:       game.Camp,
		Host:       game.Host,
		Practice:   game.Setup.Practice,
		CreatedAt:  game.CreatedAt,
		Teams:      game.Setup.TeamList(),
		Scoreboard: s.Links.Base() + "/board/" + string(game.ID),
		Stations:   []stationJSON{},
	}
	keys, err := s.Referee.Keys(ctx, game)
	pages, _ := s.pagesOf(game.Setup.Kind) // Keys has reported an unknown kind
	for i, info := range pages.Kind.DescribeStations(game.Setup)[:len(keys)] {
		station := stationJSON{Role: info.Role, Leader: game.LeaderOf(info.Station), Key: keys[i].Secret, Link: s.Links.issue(ctx, keys[i].Secret)}
		if info.PerTeam {
			station.Team = info.Team()
		} else {
			station.Number, station.Name = info.Number, info.Name
		}
		described.Stations = append(described.Stations, station)
	}
	return described, err
}
