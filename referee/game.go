package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"campref/rules"
	"campref/store"
)

// Game is a game without its log.
type Game = store.Game

// NewGame returns a game with a new id, for a setup that its kind has prepared. Add stores it.
func (r *Referee) NewGame(setup rules.Setup) Game {
	if kind, _ := rules.FindKind(r.kinds, setup.Kind); kind.Seeded && !setup.Seed.Set {
		// The seed stays within what JavaScript holds exactly, so that an export survives any JSON tool.
		setup.Seed = rules.Some(rand.Int64N(int64(rules.Forever)))
	}
	id, now := GameIDFrom(randomBytes(gameIDBytes)), r.Now()
	return Game{ID: id, SeriesID: id, First: setup, Setup: setup, CreatedAt: now, WrittenAt: now}
}

// gameIDBytes only keep games apart, also those of other servers on one phone. An id is no secret.
const gameIDBytes = 5

// GameIDFrom makes an id from the start of some random bytes, or of a digest.
func GameIDFrom(bits []byte) rules.GameID {
	return rules.GameID(strings.ToLower(keyEncoding.EncodeToString(bits[:gameIDBytes])))
}

// Add stores new games, all or none, with a new key for each station that is linked to no key. It returns the first
// game, and the event is about that game.
func (r *Referee) Add(ctx context.Context, games ...store.GameWithLog) (Game, error) {
	var keys []Caller
	for i := range games {
		made, err := r.newKeys(ctx, &games[i].Game, nil)
		if err != nil {
			return Game{}, err
		}
		keys = append(keys, made...)
	}
	if err := r.trackSaveError(r.store.CreateGames(ctx, games, keys)); err != nil {
		return Game{}, err
	}
	r.announce(ctx, Event{Type: Created, Snapshot: Snapshot{Game: games[0].Game, Log: games[0].Log}})
	return games[0].Game, nil
}

// PlayAgain sets up a game with the teams and the keys of an earlier game, because a forest has no printer.
// It has the same settings unless others are given. The stations move on to the new game; their waiting records
// still go to the earlier game.
func (r *Referee) PlayAgain(ctx context.Context, earlier Game, name string, settings json.RawMessage) (Game, error) {
	kind := r.KindOf(earlier)
	setup, kept, err := kind.Again(earlier.Setup, name, settings)
	if err != nil {
		return Game{}, err
	}
	game := r.NewGame(setup)
	game.Inherit(earlier, kept)
	game.Keys = map[rules.Station]store.KeyName{}
	for _, info := range kind.DescribeStations(setup) {
		was := info.Station
		if info.PerTeam {
			was.Number = int(kept[info.Team().Index()])
		}
		game.Keys[info.Station] = earlier.KeyOf(was)
	}
	if game, err = r.Add(ctx, store.GameWithLog{Game: game}); err != nil {
		return Game{}, err
	}
	r.devices.forgetStations(game.SeriesID, func(station rules.Station) bool { return game.KeyOf(station) != earlier.KeyOf(station) })
	return game, r.refreshSeries(ctx, game.SeriesID)
}

// Unfinished returns the game that PlayAgain would take the stations out of, which is the latest of the
// series, and whether that is in play or has a result that is not settled.
func (r *Referee) Unfinished(ctx context.Context, game Game) (Snapshot, bool, error) {
	latest, err := r.Snapshot(ctx, Caller{}, cmp.Or(game.Next, game.ID))
	if err != nil {
		return latest, false, err
	}
	now := latest.Now
	return latest, latest.State.Stage(now) != rules.Ready && !latest.State.Settled(now), nil
}

// KindOf returns the zero Kind for a game of a kind that this program lacks, which has no stations.
func (r *Referee) KindOf(game Game) rules.Kind {
	kind, _ := rules.FindKind(r.kinds, game.Setup.Kind)
	return kind
}

// refreshSeries tells the games of a series that are in memory which of them is now the latest.
func (r *Referee) refreshSeries(ctx context.Context, series rules.GameID) (failure error) {
	for _, g := range r.loadedOfSeries(series) {
		g.mu.Lock()
		game, err := r.store.Game(ctx, g.latest.Load().ID)
		if err == nil {
			g.commit(game, g.latest.Load().State)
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
		if g.latest.Load().SeriesID == series {
			loaded = append(loaded, g)
		}
	}
	return loaded
}

// Games lists every game with its status, newest first.
func (r *Referee) Games(ctx context.Context) ([]Game, error) {
	games, err := r.store.Games(ctx)
	r.fillStatuses(ctx, games)
	return games, err
}

// Game returns a game's row without loading the game.
func (r *Referee) Game(ctx context.Context, id rules.GameID) (Game, error) {
	game, err := r.store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrNoGame
	}
	return game, err
}

// GamesOfSeries lists the games that may use a series' keys, newest first, each with its status.
func (r *Referee) GamesOfSeries(ctx context.Context, series rules.GameID) ([]Game, error) {
	games, err := r.store.GamesOfSeries(ctx, series)
	r.fillStatuses(ctx, games)
	return games, err
}

// GamesOfKey is GamesOfSeries for the games in which a key has a station. It fails if there is none.
func (r *Referee) GamesOfKey(ctx context.Context, key Caller) ([]Game, error) {
	games, err := r.GamesOfSeries(ctx, key.SeriesID)
	games = slices.DeleteFunc(games, func(game Game) bool {
		return !slices.ContainsFunc(r.KindOf(game).Stations(game.Setup), func(station rules.Station) bool { return game.KeyOf(station) == key.Name() })
	})
	if err == nil && len(games) == 0 {
		err = ErrNoGame
	}
	return games, err
}
