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
	games, err := s.Referee.Games(c.Request().Context())
	if err != nil {
		return err
	}
	page := home.Home{Alerts: s.alerts()}
	for _, pages := range s.Games {
		page.Kinds = append(page.Kinds, pages.Kind)
	}
	for _, game := range games {
		if game.Host == "" { // an evening's desk leads to its tables
			listed := home.Listed{Game: game, Stage: game.Status.Stage(s.Referee.Now()), Current: game.ID == s.Projector.Current()}
			page.Games = append(page.Games, listed)
		}
	}
	return render(c, http.StatusOK, home.Page(page))
}

func (s *server) practiceStart(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	game, err := s.Practise(ctx, views.BotSetup(i18n.Of(ctx), pages.Kind, practiceTeams), rand.Uint64())
	if err != nil {
		return err
	}
	return seeOther(c, views.GamePath(game.ID))
}
