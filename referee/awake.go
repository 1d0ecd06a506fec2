package referee

import (
	"context"
	"slices"

	"campref/rules"
)

// abandonedAfter is long enough for a game whose stations are all out of range, and shorter than a night.
const abandonedAfter = 6 * 60 * rules.Minute

// GameIsOn reports whether any game is being played, so that the machine should stay awake. A game with no end in
// sight counts only until it seems abandoned.
func (r *Referee) GameIsOn(ctx context.Context) (on bool, err error) {
	r.WithSharedLock(func() {
		now := r.Now()
		var games []Game
		games, err = r.store.GamesInPlay(ctx, now)
		on = slices.ContainsFunc(games, func(game Game) bool {
			return !game.Status.Paused && game.Status.RunsUntil < rules.Forever || now.Since(game.WrittenAt) < abandonedAfter
		})
	})
	return on, err
}
