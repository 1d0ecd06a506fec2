package referee

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"campref/rules"
	"campref/store"
)

// Game is a game without its log.
type Game = store.Game

// Create sets up a game with new keys.
func (r *Referee) Create(ctx context.Context, setup rules.Setup) (Game, error) {
	kind, err := rules.FindKind(r.kinds, setup.Kind)
	if err != nil {
		return Game{}, err
	}
	if setup, err = kind.Prepare(setup); err != nil {
		return Game{}, err
	}
	game := r.newGame(setup)
	return game, r.add(ctx, game, newKeys(kind, game), nil)
}

// PlayAgain sets up a game with the teams, settings and keys of an earlier one, so that no QR code has to be
// printed again. The stations move on to it; their waiting records still go to the old one.
func (r *Referee) PlayAgain(ctx context.Context, id rules.GameID, name string) (Game, error) {
	earlier, err := r.Snapshot(ctx, Caller{}, id)
	if err != nil {
		return Game{}, err
	}
	setup := earlier.Game.Setup
	setup.Version, setup.Seed = rules.FormatVersion, rules.Optional[int64]{}
	if name != setup.Name {
		if setup.Name, err = rules.CleanName(name, "game"); err != nil {
			return Game{}, err
		}
	}
	game := r.newGame(setup)
	game.SeriesID = earlier.Game.SeriesID
	if err := r.add(ctx, game, nil, nil); err != nil {
		return Game{}, err
	}
	return game, r.refreshSeries(ctx, game.SeriesID)
}

// Unfinished returns the game that PlayAgain would take the stations out of, which is the latest of the
// series, and whether that is in play or has a result that is not settled.
func (r *Referee) Unfinished(ctx context.Context, game Game) (Snapshot, bool, error) {
	latest, err := r.Snapshot(ctx, Caller{}, cmp.Or(game.Next, game.ID))
	if err != nil {
		return latest, false, err
	}
	now := latest.ViewContext.Now
	return latest, latest.State.Stage(now) != rules.Ready && !latest.State.Settled(now), nil
}

func (r *Referee) newGame(setup rules.Setup) Game {
	if kind, _ := rules.FindKind(r.kinds, setup.Kind); kind.Seeded && !setup.Seed.Set {
		// It stays within what JavaScript holds exactly, so that an export survives any JSON tool.
		setup.Seed = rules.Some(rand.Int64N(int64(rules.Forever)))
	}
	// An id is no secret: 40 bits only keep games apart, also those of other servers on one phone.
	id := rules.GameID(strings.ToLower(newSecret()[:8]))
	now := r.Now()
	return Game{ID: id, SeriesID: id, Setup: setup, CreatedAt: now, Progress: store.Progress{WrittenAt: now}}
}

func newKeys(kind rules.Kind, game Game) []store.Key {
	var keys []store.Key
	for _, station := range kind.Stations(game.Setup) {
		keys = append(keys, store.Key{SeriesID: game.SeriesID, Station: station, Secret: newSecret()})
	}
	return keys
}

// add stores a game and offers it to the projector.
func (r *Referee) add(ctx context.Context, game Game, keys []store.Key, log []rules.Record) error {
	if err := r.saved(r.store.CreateGame(ctx, game, keys, log)); err != nil {
		return err
	}
	r.changed.Store(true)
	r.projectNew(ctx, game, len(log) == 0)
	return nil
}

// refreshSeries tells the games of a series that are in memory which of them is now the latest.
func (r *Referee) refreshSeries(ctx context.Context, series rules.GameID) (failure error) {
	for _, g := range r.loadedOfSeries(series) {
		g.mu.Lock()
		game, err := r.store.Game(ctx, g.latest.Load().game.ID)
		if err == nil {
			g.change(func(latest *committed) { latest.game = game })
			r.publish(g)
		}
		g.mu.Unlock()
		failure = errors.Join(failure, err)
	}
	return failure
}

func (r *Referee) loadedOfSeries(series rules.GameID) []*loadedGame {
	var loaded []*loadedGame
	for _, g := range r.loadedGames() {
		if g.latest.Load().game.SeriesID == series {
			loaded = append(loaded, g)
		}
	}
	return loaded
}

// Games lists every game, newest first.
func (r *Referee) Games(ctx context.Context) ([]Game, error) { return r.store.Games(ctx) }

// GameOf returns the game that a station's key leads to: the latest of its series.
func (r *Referee) GameOf(ctx context.Context, caller Caller) (rules.GameID, error) {
	id, err := r.store.LatestGame(ctx, caller.SeriesID)
	if errors.Is(err, store.ErrNotFound) {
		return "", ErrNoGame
	}
	return id, err
}
