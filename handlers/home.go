package handlers

import (
	"math/rand/v2"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/home"
	"campref/views/i18n"
	"campref/views/projector"
)

const practiceTeams = 4

func (s *server) home(c echo.Context) error {
	if callerOf(c).Station != rules.Organiser {
		return s.renderBoard(c, projector.Board{Game: s.Projector.Current(), Follows: true, AsksKey: true})
	}
	games, err := s.Referee.GamesWithOutcomes(c.Request().Context())
	if err != nil {
		return err
	}
	page := home.Home{Alerts: s.alerts()}
	for _, pages := range s.Games {
		page.Kinds = append(page.Kinds, pages.Kind)
	}
	for _, game := range games {
		if game.Host != "" {
			continue // its host's desk leads to it
		}
		listed := home.Listed{
			ID:        game.ID,
			Setup:     game.Setup,
			CreatedAt: game.CreatedAt,
			PlayedOn:  game.PlayedOn,
			Stage:     game.Stage(s.Referee.Now()),
			Camp:      game.Camp,
			Current:   game.ID == s.Projector.Current(),
		}
		if pages, _ := s.pagesOf(game.Setup.Kind); pages.IsCamp() && listed.Stage == rules.Ready {
			listed.Stage = rules.Running // a camp has no clock, and begins when it is created
		}
		if game.Outcome != nil {
			listed.Winners, listed.Final = game.Outcome.Winners, game.Outcome.Final
		}
		page.Games = append(page.Games, listed)
	}
	return render(c, http.StatusOK, home.Page(page))
}

func (s *server) practiceStart(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	game, err := s.App.Practise(ctx, views.BotSetup(i18n.Of(ctx), pages.Kind, practiceTeams), rand.Uint64())
	if err != nil {
		return err
	}
	return seeOther(c, views.GamePath(game.ID))
}
