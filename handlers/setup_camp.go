package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/newgame"
)

// setupInCamp shows and takes the form for a new game in the camp that the query names. Sent without any field,
// it creates a game of all the teams.
func (s *server) setupInCamp(c echo.Context, pages views.Pages) error {
	ctx := c.Request().Context()
	camp, err := s.snapshotOf(c, rules.GameID(c.QueryParam("camp")))
	if err != nil {
		return err
	}
	if !camp.Kind.IsCamp || pages.Kind.IsCamp {
		return referee.ErrNoGame
	}
	present, _ := camp.PublicSetup().WithoutDropped()
	form := newgame.InCamp{Pages: pages, Camp: camp.ViewContext.Game, Teams: present.Teams, Name: camp.ViewContext.Camp.UnusedName(views.KindTitle(ctx, pages.Kind))}
	if c.Request().Method != http.MethodPost {
		return render(c, http.StatusOK, form.Page(nil, nil))
	}
	values, _, err := readSetupForm(c)
	if err != nil {
		return err
	}
	if redraws(c) {
		return render(c, http.StatusOK, form.Page(values, nil))
	}
	setup := rules.Setup{Kind: pages.Kind.Name, Name: cmp.Or(strings.TrimSpace(values.Get("name")), form.Name), Teams: form.Playing(values), Camp: camp.Game.ID}
	game, err := s.create(ctx, pages, values, setup)
	if refusal, ok := errors.AsType[*rules.Error](err); ok && refusal.Reason == "range.teams" {
		err = refusal.Because("range.playing", refusal.Values...)
	}
	if err != nil {
		return s.renderFailure(c, err, form.Page(values, err))
	}
	return seeOther(c, views.TabPrepare.Path(game.ID))
}
