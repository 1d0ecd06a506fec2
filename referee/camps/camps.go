// Package camps ties games to their camp: it gives them the camp's teams and its leaders' keys, says where a leader's
// key leads, and keeps the overview from which a game's result enters the camp's table.
package camps

import (
	"context"
	"log/slog"
	"reflect"
	"slices"
	"sync"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
)

// Camps follows every camp of a server.
type Camps struct {
	referee *referee.Referee
	log     *slog.Logger

	// overviews spares a page from reading other games. It maps a camp's id to a *camp.Overview, which is nil for a
	// camp that was deleted.
	overviews sync.Map
	mu        sync.Mutex // held from reading an overview until it is in place, and while an overview is dropped
}

// Open begins to follow the camps.
func Open(ref *referee.Referee, log *slog.Logger) *Camps {
	c := &Camps{referee: ref, log: log}
	ref.Listen(c.dropOutdated)
	ref.Listen(c.passOnChildren)
	ref.OnRestore(func(context.Context) error {
		c.overviews.Clear()
		return nil
	})
	return c
}

// idOf returns the id of the camp that a game is or belongs to, or "".
func idOf(game referee.Game) rules.GameID {
	if camp.Is(game.Setup.Kind) {
		return game.ID
	}
	return game.Camp
}

// dropOutdated drops the overview that an event has changed. The changed game's pages show the new overview at once,
// and those of the camp's other games within a second.
func (c *Camps) dropOutdated(_ context.Context, event referee.Event) {
	id := idOf(event.Game)
	if id == "" || event.Type == referee.Loaded || event.Type == referee.Changed && sameInOverview(event.Before.Game, event.Game) {
		return
	}
	c.mu.Lock()
	c.overviews.Delete(id)
	c.mu.Unlock()
	c.referee.Publish(event.ID)
}

func sameInOverview(before, after referee.Game) bool {
	before.WrittenAt = after.WrittenAt
	return reflect.DeepEqual(before, after)
}

// Overview returns the overview of the camp that a game is or belongs to, or nil if there is no such camp.
func (c *Camps) Overview(game referee.Game) *camp.Overview {
	id := idOf(game)
	if id == "" {
		return nil
	}
	if known, found := c.overviews.Load(id); found {
		return known.(*camp.Overview)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	games, err := c.referee.GamesOfSeries(context.Background(), id)
	if err != nil {
		c.log.Error("cannot read the camp's games", "camp", id, "error", err)
		return nil
	}
	var overview *camp.Overview
	if i := slices.IndexFunc(games, func(game referee.Game) bool { return game.ID == id }); i >= 0 {
		row := games[i]
		overview = overviewOf(row, slices.Delete(games, i, i+1))
	}
	c.overviews.Store(id, overview)
	return overview
}

// Describe gives a game in a camp the names of the camp and of the leader at each station.
func (c *Camps) Describe(game *referee.Snapshot) {
	if game.Camp == "" {
		return
	}
	overview := c.Overview(game.Game)
	if overview == nil {
		return
	}
	game.Info.Camp, game.Info.CampName = overview.ID, overview.Name
	for i, station := range game.Stations {
		if leader := game.LeaderOf(station.Station); leader > 0 && leader <= len(overview.Leaders) {
			game.Stations[i].Leader, game.Stations[i].LeaderName = leader, overview.Leaders[leader-1]
		}
	}
}

func overviewOf(row referee.Game, games []referee.Game) *camp.Overview {
	overview := &camp.Overview{ID: row.ID, Name: row.Setup.Name, Leaders: camp.Leaders(row.Setup)}
	for _, game := range games {
		listed := listedGame(game)
		listed.Ranks = make([]rules.Optional[int], len(row.Setup.Teams))
		listed.Entered = row.Status.Entered[game.ID]
		for i, team := range campTeams(game, row)[:len(game.Status.Ranks)] {
			if team > 0 && team.Index() < len(listed.Ranks) {
				listed.Ranks[team.Index()] = game.Status.Ranks[i]
			}
		}
		overview.Games = append(overview.Games, listed)
	}
	return overview
}

// listedGame says how far one of a camp's games has come, and which leaders have its stations.
func listedGame(game referee.Game) camp.ListedGame {
	listed := camp.ListedGame{
		ID: game.ID, Kind: game.Setup.Kind, Name: game.Setup.Name, CreatedAt: game.CreatedAt, Stations: map[int]rules.Station{},
		Stage: game.Status.Stage, Times: game.Status.Times, Final: game.Status.Final, Public: game.Status.Public,
	}
	for station := range game.Keys {
		if leader := game.LeaderOf(station); leader > 0 {
			listed.Stations[leader] = station
		}
	}
	return listed
}
