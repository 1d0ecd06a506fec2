package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/views"
	"campref/views/projector"
)

func (s *server) boardCurrent(c echo.Context) error {
	return s.renderBoard(c, projector.Board{Game: s.Projector.Current(), Follows: true})
}

// boardShow stays on its game. With ?follow it does so only until that game is the current game.
func (s *server) boardShow(c echo.Context) error {
	follows := c.QueryParams().Has("follow")
	if follows && gameID(c) == s.Projector.Current() {
		return seeOther(c, "/board")
	}
	return s.renderBoard(c, projector.Board{Game: gameID(c), Follows: follows, Waits: follows})
}

func (s *server) renderBoard(c echo.Context, board projector.Board) error {
	if board.Game != "" {
		game, err := s.snapshotOf(c, board.Game)
		if err != nil {
			return err
		}
		page := s.open(game).Board
		if page.Audience != views.Anyone {
			return errNotOrganiser
		}
		board.Content = page.Regions(nil)[0].Content
	}
	return render(c, http.StatusOK, projector.BoardPage(board))
}
