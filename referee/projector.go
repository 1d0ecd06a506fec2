package referee

import (
	"context"
	"errors"
	"slices"
	"sync"

	"campref/rules"
	"campref/store"
)

// projector holds which game the scoreboards follow. A change that cannot be saved still takes effect, and
// SaveError tells the organiser.
type projector struct {
	mu      sync.Mutex // held while a change is decided
	current cachedSetting[rules.GameID]
	// next is the latest game that was created while the current one was in play, or "".
	next cachedSetting[rules.GameID]
}

// Current returns the game that projectors follow, or "" if there is none.
func (r *Referee) Current() rules.GameID { return r.projector.current.get() }

// Project makes a game the current one.
func (r *Referee) Project(ctx context.Context, id rules.GameID) error {
	if _, err := r.gameByID(ctx, id); err != nil {
		return err
	}
	return r.project(ctx, id)
}

func (r *Referee) project(ctx context.Context, id rules.GameID) error {
	r.projector.mu.Lock()
	defer r.projector.mu.Unlock()
	return r.setProjector(ctx, id, "")
}

// projectNewest shows the newest game that is no table, or none.
func (r *Referee) projectNewest(ctx context.Context) error {
	games, err := r.store.Games(ctx)
	if err != nil {
		return err
	}
	games = slices.DeleteFunc(games, func(game Game) bool { return game.Host != "" })
	return r.project(ctx, append(games, Game{})[0].ID)
}

// projectNew shows a game that was just added, unless children are playing the current one. Then it
// waits its turn, if it is a real game that is yet to be played.
func (r *Referee) projectNew(ctx context.Context, game Game, unplayed bool) {
	r.projector.mu.Lock()
	defer r.projector.mu.Unlock()
	switch {
	case game.Host != "":
	case game.Camp != "" && r.camps.of(game.Camp) != nil:
		// The camp's table stays on the wall until the game starts.
		if !r.projectorBusy(ctx) {
			_ = r.setProjector(ctx, game.Camp, "")
		}
	case !r.projectorBusy(ctx):
		_ = r.setProjector(ctx, game.ID, "")
	case unplayed && !game.Setup.Practice:
		_ = r.setProjector(ctx, r.Current(), game.ID)
	}
}

// projectStarted shows a game that has just started, if it was kept waiting for the projector.
func (r *Referee) projectStarted(ctx context.Context, game Game) {
	r.projector.mu.Lock()
	defer r.projector.mu.Unlock()
	switch next := r.projector.next.get(); {
	case next == game.ID, game.Camp != "" && (r.kindOf(game).TakesLeaders || !r.projectorBusy(ctx)):
		_ = r.setProjector(ctx, game.ID, "")
	case next != "" && !game.Setup.Practice:
		// Several games were prepared, and this is not the latest of them.
		if current, err := r.store.Game(ctx, r.Current()); err == nil && current.CreatedAt < game.CreatedAt {
			_ = r.setProjector(ctx, game.ID, next)
		}
	}
}

// projectCampAgain goes back to a camp's table from one of its games, once everyone knows that game's winner.
func (r *Referee) projectCampAgain(ctx context.Context, camp rules.GameID) {
	r.projector.mu.Lock()
	defer r.projector.mu.Unlock()
	if game, inCamp := r.camps.of(camp).Game(r.Current()); inCamp && game.Ready() {
		_ = r.setProjector(ctx, camp, r.projector.next.get())
	}
}

// projectNextIfFree shows the game that waits, once the current one is over.
func (r *Referee) projectNextIfFree(ctx context.Context) {
	r.projector.mu.Lock()
	defer r.projector.mu.Unlock()
	next := r.projector.next.get()
	if next == "" || r.projectorBusy(ctx) {
		return
	}
	if _, err := r.store.Game(ctx, next); errors.Is(err, store.ErrNotFound) {
		next = r.Current()
	}
	_ = r.setProjector(ctx, next, "")
}

// projectorBusy reports whether the current game is a real one that is running or paused.
func (r *Referee) projectorBusy(ctx context.Context) bool {
	current, err := r.store.Game(ctx, r.Current())
	if err != nil {
		return !errors.Is(err, store.ErrNotFound)
	}
	return !current.Setup.Practice && current.InPlay(r.Now())
}

// setProjector is called with projector.mu held.
func (r *Referee) setProjector(ctx context.Context, current, next rules.GameID) error {
	return errors.Join(
		r.projector.current.write(ctx, r, store.CurrentGame, current),
		r.projector.next.write(ctx, r, store.NextGame, next),
	)
}
