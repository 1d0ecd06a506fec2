package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views/help"
	"campref/views/i18n"
)

func (s *server) helpShow(c echo.Context) error {
	ctx, name := help.WithAddress(c.Request().Context(), s.Links.Base()), c.Param("name")
	c.SetRequest(c.Request().WithContext(ctx))
	if help.IsManual(name) {
		manual, err := help.ReadManual(name, i18n.Of(ctx))
		if err != nil {
			return err
		}
		return render(c, http.StatusOK, help.ManualPage(manual, s.Games))
	}
	pages, err := s.pagesOf(name)
	if err != nil {
		return err
	}
	if id := c.QueryParam("game"); id != "" {
		game, err := s.snapshotOf(c, rules.GameID(id))
		if err != nil {
			return err
		}
		if own := s.open(game); own.Help != nil && game.Kind.Name == pages.Kind.Name {
			pages.Help = own.Help()
		}
	}
	return render(c, http.StatusOK, help.Page(pages, s.Games))
}

// helpCurrent leads to the help for the game on the projector, or for the first kind if there is none.
func (s *server) helpCurrent(c echo.Context) error {
	current := s.Projector.Current()
	if current == "" {
		return seeOther(c, help.Path(s.Games[0].Kind.Name))
	}
	game, err := s.snapshotOf(c, current)
	if err != nil {
		return err
	}
	return seeOther(c, help.GamePath(game.Info))
}
