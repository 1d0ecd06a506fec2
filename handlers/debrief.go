package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
)

// debriefCache makes one debrief at a time, so that a small machine keeps a core for play. It keeps the latest debrief,
// which holds for as long as the game has the same state.
type debriefCache struct {
	busy    chan struct{} // a lock that a caller who hangs up can stop waiting for
	state   rules.State
	debrief views.Debrief
}

func newDebriefCache() *debriefCache { return &debriefCache{busy: make(chan struct{}, 1)} }

func (a *debriefCache) analyse(ctx context.Context, pages views.GamePages, state rules.State) (views.Debrief, error) {
	select {
	case a.busy <- struct{}{}:
		defer func() { <-a.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if a.state != state {
		debrief, err := pages.Debrief(ctx)
		if err != nil {
			return nil, err
		}
		a.state, a.debrief = state, debrief
	}
	return a.debrief, nil
}

func (s *server) debriefOf(c echo.Context) (views.Debrief, rules.ViewContext, error) {
	game, err := s.snapshot(c)
	if err != nil {
		return nil, game.ViewContext, err
	}
	pages := s.open(game)
	if pages.Debrief == nil {
		return nil, game.ViewContext, errNoPage
	}
	releaseSharedLock(c) // the analysis is slow, and needs only what has been read
	debrief, err := s.debriefCache.analyse(c.Request().Context(), pages, game.State)
	return debrief, game.ViewContext, err
}

func (s *server) debriefAnswer(c echo.Context) error {
	debrief, _, err := s.debriefOf(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, debrief.Answer())
}

func (s *server) debriefShow(c echo.Context) error {
	debrief, viewContext, err := s.debriefOf(c)
	if err != nil {
		return err
	}
	page, exists := debrief.Page(viewContext, c.Param("page"), c.QueryParams())
	if !exists {
		return errNoPage
	}
	return render(c, http.StatusOK, page)
}
