package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"

	"campref/rules"
	"campref/store"
)

// Game is a game without its log.
type Game = store.Game

// Create sets up a game. Its stations get new keys, or in a camp those of the leaders.
func (r *Referee) Create(ctx context.Context, setup rules.Setup) (Game, error) {
	kind, err := rules.FindKind(r.kinds, setup.Kind)
	var camp Game
	if err == nil && setup.Camp != "" {
		camp, err = r.campFor(ctx, kind, &setup)
	}
	if err == nil {
		setup, err = kind.Prepare(setup)
	}
	if err != nil {
		return Game{}, err
	}
	game := r.newGame(setup)
	if game.Camp = camp.ID; game.Camp != "" {
		game.CampTeams = campTeams(game, camp)
		if game.Keys, err = r.leaderKeys(game, camp, setup.Leaders); err != nil {
			return Game{}, err
		}
	}
	return r.add(ctx, game)
}

// PlayAgain sets up a game with the present teams, the camp and the keys of an earlier one, because a forest
// has no printer. It has the same settings unless others are given. The stations move on to it; their waiting
// records still go to the old one.
func (r *Referee) PlayAgain(ctx context.Context, id rules.GameID, name string, settings json.RawMessage) (Game, error) {
	earlier, err := r.Snapshot(ctx, Caller{}, id)
	if err != nil {
		return Game{}, err
	}
	if earlier.Game.Host != "" {
		return Game{}, errTable
	}
	setup, kept, err := earlier.Kind.Again(earlier.PublicSetup(), name, settings)
	if err != nil {
		return Game{}, err
	}
	game := r.newGame(setup)
	game.SeriesID, game.Camp, game.Keys = earlier.Game.SeriesID, earlier.Game.Camp, map[rules.Station]store.KeyName{}
	for _, info := range earlier.Kind.DescribeStations(setup) {
		was := info.Station
		if info.PerTeam {
			was.Number = int(kept[info.Team().Index()])
		}
		game.Keys[info.Station] = earlier.Game.KeyOf(was)
	}
	for _, team := range kept {
		if team.Index() < len(earlier.Game.CampTeams) {
			game.CampTeams = append(game.CampTeams, earlier.Game.CampTeams[team.Index()])
		}
	}
	if game, err = r.add(ctx, game); err != nil {
		return Game{}, err
	}
	r.devices.forgetStations(game.SeriesID, func(station rules.Station) bool { return game.KeyOf(station) != earlier.Game.KeyOf(station) })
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
	id := rules.GameID(strings.ToLower(NewSecret()[:8]))
	now := r.Now()
	return Game{ID: id, SeriesID: id, First: setup, Setup: setup, CreatedAt: now, Progress: store.Progress{WrittenAt: now}}
}

// add stores a game with the keys that it lacks.
func (r *Referee) add(ctx context.Context, game Game) (Game, error) {
	keys, err := r.newKeys(ctx, &game, nil)
	if err == nil {
		err = r.trackSaveError(r.store.CreateGames(ctx, []store.GameWithLog{{Game: game}}, keys))
	}
	if err != nil {
		return Game{}, err
	}
	r.announce(ctx, Event{Type: Created, Snapshot: Snapshot{Game: game}})
	return game, r.refreshCamp(ctx, game)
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
		game, err := r.store.Game(ctx, g.latest.Load().Game.ID)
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
		if g.latest.Load().Game.SeriesID == series {
			loaded = append(loaded, g)
		}
	}
	return loaded
}

// Games lists every game, newest first.
func (r *Referee) Games(ctx context.Context) ([]Game, error) { return r.store.Games(ctx) }
