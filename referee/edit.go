package referee

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"campref/rules"
)

// SettingsOpen reports whether a game's settings can still change. Once a station has opened the game, its
// phone may be out of range and playing by them.
func (s Snapshot) SettingsOpen() bool {
	opened := slices.ContainsFunc(s.Devices, func(device Device) bool { return device.Game == s.Game.ID })
	return !opened && !s.State.PlayedAt().Set && !s.Kind.IsCamp
}

// TeamsOpen reports whether a team could still be added, in a game that takes late teams.
func (s Snapshot) TeamsOpen() bool {
	return len(s.Game.Setup.Teams) < s.Kind.MaxTeams && (s.Kind.IsCamp || !s.State.PlayedAt().Set && s.Game.Next == "")
}

// TakesLeaders reports whether the game is in a camp whose leaders its stations can have.
func (s Snapshot) TakesLeaders() bool { return s.Kind.TakesLeaders && s.ViewContext.Game.Camp != "" }

// ChangeSettings gives a game other settings, while SettingsOpen.
func (r *Referee) ChangeSettings(ctx context.Context, id rules.GameID, settings json.RawMessage) error {
	defer r.followWrite(ctx, id)
	return r.edit(ctx, id, func(g *loadedGame, game *Game) (err error) {
		byStation := func(record rules.Record) bool { return record.Sender != rules.Organiser }
		if !r.snapshot(g).SettingsOpen() || slices.ContainsFunc(g.log, byStation) {
			return errSettingsFixed
		}
		game.First.Settings = settings
		if game.First.Settings, err = g.kind.Complete(game.First); err != nil {
			return err
		}
		game.Setup.Settings = game.First.Settings
		if !g.kind.Accepts(game.First, g.log) {
			return errSettingsFixed
		}
		return nil
	})
}

var errSettingsFixed = rules.Errorf(rules.Invalid, "a station has opened the game; Play again takes other settings").
	Because("settings.fixed")

// edit changes what is stored beside a game's log. The stations' pages then connect afresh.
func (r *Referee) edit(ctx context.Context, id rules.GameID, change func(*loadedGame, *Game) error) error {
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return err
	}
	defer g.mu.Unlock()
	before := g.latest.Load().Game
	game := before
	if err := change(g, &game); err != nil {
		return err
	}
	keys, err := r.newKeys(ctx, &game, g.kind.Stations(before.Setup))
	if err == nil {
		game.RememberHolders(before, g.kind.Stations(before.Setup))
		err = r.trackSaveError(r.store.UpdateGame(ctx, game, keys, len(g.log), nil))
	}
	if err != nil {
		return err
	}
	r.devices.forgetStations(game.SeriesID, func(station rules.Station) bool { return game.KeyOf(station) != before.KeyOf(station) })
	err = g.replay(game.First, g.log)
	if err == nil {
		g.commit(game, g.gameLog.State())
	}
	g.disconnect(func(caller Caller) bool { return caller.SeriesID != "" })
	err = errors.Join(err, r.refreshCamp(ctx, game))
	r.publish(g)
	return err
}
