package referee

import (
	"context"
	"encoding/json"
	"slices"

	"campref/rules"
)

// SettingsOpen reports whether a game's settings can still change. Once a station has opened the game, its
// phone may be out of range and playing by them.
func (s Snapshot) SettingsOpen() bool {
	opened := slices.ContainsFunc(s.Stations, func(station Station) bool {
		return slices.ContainsFunc(station.Devices, func(device Device) bool { return device.Game == s.ID })
	})
	return !opened && !s.State.PlayedAt().Set
}

// ChangeSettings gives a game other settings, while SettingsOpen.
func (r *Referee) ChangeSettings(ctx context.Context, id rules.GameID, settings json.RawMessage) error {
	return r.Edit(ctx, id, func(present Snapshot, game *Game) (err error) {
		byStation := func(record rules.Record) bool { return record.Sender != rules.Organiser }
		if !present.SettingsOpen() || slices.ContainsFunc(present.Log, byStation) {
			return errSettingsFixed
		}
		game.First.Settings = settings
		if game.First.Settings, err = present.Kind.NormaliseSettings(game.First); err != nil {
			return err
		}
		game.Setup.Settings = game.First.Settings
		if !present.Kind.Accepts(game.First, present.Log) {
			return errSettingsFixed
		}
		return nil
	})
}

var errSettingsFixed = rules.Errorf(rules.Invalid, "a station has opened the game; Play again takes other settings").
	Because("settings.fixed")

// Edit lets change alter what is stored beside a game's log: its setup and its stations' keys. Nothing is written to
// the game meanwhile. The stations' pages then connect afresh.
func (r *Referee) Edit(ctx context.Context, id rules.GameID, change func(present Snapshot, game *Game) error) error {
	event, err := r.commitEdit(ctx, id, change)
	if err == nil {
		r.announce(ctx, event)
	}
	return err
}

func (r *Referee) commitEdit(ctx context.Context, id rules.GameID, change func(Snapshot, *Game) error) (Event, error) {
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return Event{}, err
	}
	defer g.mu.Unlock()
	before := r.snapshot(g)
	game, stations := before.Game, g.kind.Stations(before.Setup)
	if err := change(before, &game); err != nil {
		return Event{}, err
	}
	keys, err := r.newKeys(ctx, &game, stations)
	if err == nil {
		game.RememberHolders(before.Game, stations)
		err = r.trackSaveError(r.store.UpdateGame(ctx, game, keys, len(g.log), nil))
	}
	if err != nil {
		return Event{}, err
	}
	r.devices.forgetStations(game.SeriesID, func(station rules.Station) bool { return game.KeyOf(station) != before.KeyOf(station) })
	if err = g.replay(game.First, g.log); err == nil {
		g.commit(game, g.gameLog.State())
	}
	g.audience.disconnect(func(caller Caller) bool { return caller.SeriesID != "" })
	r.publish(g)
	return Event{Type: Changed, Snapshot: *g.latest.Load(), Before: before}, err
}
