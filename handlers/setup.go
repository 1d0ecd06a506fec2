package handlers

import (
	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/newgame"
)

// setupForm creates a game, in the camp that the query names if it names one.
func (s *server) setupForm(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	create := func(setup rules.Setup) (rules.GameID, error) {
		game, err := s.Create(ctx, setup)
		return game.ID, err
	}
	if err != nil {
		return err
	}
	if !c.QueryParams().Has("camp") {
		return s.serveForm(c, rules.GameInfo{}, newgame.Form(ctx, pages, create))
	}
	camp, err := s.snapshotOf(c, rules.GameID(c.QueryParam("camp")))
	if err == nil && (!camp.IsCamp() || pages.IsCamp()) {
		err = referee.ErrNoGame
	}
	if err != nil {
		return err
	}
	present, _ := camp.PublicSetup().WithoutDropped()
	game := newgame.InCamp{Pages: pages, Camp: camp.ID, Teams: present.Teams, Name: camp.CampOverview.UnusedName(views.KindTitle(ctx, pages.Kind))}
	return s.serveForm(c, camp.Info, game.Form(ctx, create))
}
