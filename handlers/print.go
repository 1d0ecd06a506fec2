package handlers

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"campref/views"
)

func (s *server) sheetShow(c echo.Context) error {
	game, pages, err := s.lookWithPages(c)
	if err != nil {
		return err
	}
	printout := views.Print{Game: gameOf(game), CreatedAt: game.Game.CreatedAt, Paper: views.Papers[0], Options: c.QueryParams()}
	if paper := c.QueryParam("paper"); slices.Contains(views.Papers, paper) {
		printout.Paper = paper
	}
	sheet, exists := views.Sheet(c.Request().Context(), pages, c.Param("sheet"), printout)
	if !exists {
		return errNoPage
	}
	return render(c, http.StatusOK, views.PrintPage(c.Param("sheet"), printout, sheet))
}
