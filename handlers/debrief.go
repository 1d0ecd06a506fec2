package handlers

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
)

var errNoDebrief = rules.Errorf(rules.NotFound, "this kind of game has no debrief").Because("page.missing")

// debriefCache makes one debrief at a time, so that a small machine keeps a core for play. It keeps the
// latest, which holds for as long as the game has the same state.
type debriefCache struct {
	busy    chan struct{} // a lock that a caller who hangs up can stop waiting for
	state   rules.State
	debrief views.Debrief
}

func newDebriefCache() *debriefCache { return &debriefCache{busy: make(chan struct{}, 1)} }

func (a *debriefCache) analyse(ctx context.Context, game views.Debriefer, state rules.State) (views.Debrief, error) {
	select {
	case a.busy <- struct{}{}:
		defer func() { <-a.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if a.state != state {
		debrief, err := game.Debrief(ctx, state)
		if err != nil {
			return nil, err
		}
		a.state, a.debrief = state, debrief
	}
	return a.debrief, nil
}

func (s *server) debriefOf(c echo.Context) (views.Debrief, rules.ViewContext, error) {
	game, pages, err := s.snapshotWithPages(c)
	if err != nil {
		return nil, game.ViewContext, err
	}
	debriefer, offered := pages.(views.Debriefer)
	if !offered {
		return nil, game.ViewContext, errNoDebrief
	}
	releaseSharedLock(c) // the analysis is slow, and needs only what has been read
	debrief, err := s.debriefCache.analyse(c.Request().Context(), debriefer, game.State)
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
