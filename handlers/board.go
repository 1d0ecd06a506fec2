package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
)

func (s *server) boardCurrent(c echo.Context) error {
	return s.renderBoard(c, views.Board{Game: s.Referee.Current(), Follows: true})
}

// boardShow stays on its game. With ?follow it does so only until that game is the current one.
func (s *server) boardShow(c echo.Context) error {
	follows := c.QueryParams().Has("follow")
	if follows && gameID(c) == s.Referee.Current() {
		return seeOther(c, "/board")
	}
	return s.renderBoard(c, views.Board{Game: gameID(c), Follows: follows, Waits: follows})
}

func (s *server) renderBoard(c echo.Context, board views.Board) error {
	if board.Game != "" {
		game, err := s.Referee.Snapshot(c.Request().Context(), referee.Caller{}, board.Game)
		if err != nil {
			return err
		}
		pages, err := s.pagesOf(game.Game.Setup.Kind)
		if err != nil {
			return err
		}
		board.Content = boardOf(pages, game)
	}
	return render(c, http.StatusOK, views.BoardPage(board))
}

// boardOf is always the public view, whoever asks.
func boardOf(pages views.Pages, game referee.Snapshot) templ.Component {
	return pages.Board(game.State.View(rules.Public, game.ViewContext))
}
