package referee

import (
	"context"
	"maps"
	"slices"

	"campref/rules"
	"campref/store"
)

// Keys returns the key of each of a game's stations, in the order in which its kind lists them. A key's own
// Station may differ, if the key is borrowed from another series or had another number in an earlier game.
func (r *Referee) Keys(ctx context.Context, game Game) ([]Caller, error) {
	keys, missing, err := r.storedKeys(ctx, game)
	if len(missing) == 0 {
		return keys, err
	}
	// An earlier release could leave a station without a key. The lock keeps the game from being deleted meanwhile.
	g, err := r.lock(ctx, Caller{}, game.ID)
	if err != nil {
		return nil, err
	}
	defer g.mu.Unlock()
	if err := r.trackSaveError(r.store.AddKeys(ctx, missing)); err != nil {
		return nil, err
	}
	keys, _, err = r.storedKeys(ctx, game)
	return keys, err
}

// storedKeys fails if a station has no key, and then returns a new one for each such station.
func (r *Referee) storedKeys(ctx context.Context, game Game) (keys, missing []Caller, err error) {
	var stored []Caller
	for _, series := range game.KeySeries() {
		ofSeries, err := r.store.Keys(ctx, series)
		if err != nil {
			return nil, nil, err
		}
		stored = append(stored, ofSeries...)
	}
	for _, station := range r.KindOf(game).Stations(game.Setup) {
		name := game.KeyOf(station)
		if i := slices.IndexFunc(stored, func(key Caller) bool { return key.Name() == name }); i >= 0 {
			keys = append(keys, stored[i])
		} else {
			missing = append(missing, Caller{SeriesID: name.SeriesID, Station: name.Station, Secret: NewSecret()})
			err = rules.Errorf(rules.NotFound, "station %s has no key", station)
		}
	}
	return keys, missing, err
}

// newKeys makes a key for each station that is neither among the known ones nor linked to a key, and for each
// that is linked to the zero KeyName. A key of the series is never given to a second team.
func (r *Referee) newKeys(ctx context.Context, game *Game, known []rules.Station) (made []Caller, err error) {
	stored, err := r.store.Keys(ctx, game.SeriesID)
	taken := func(station rules.Station) bool {
		return slices.ContainsFunc(slices.Concat(stored, made), func(key Caller) bool { return key.Station == station })
	}
	links := map[rules.Station]store.KeyName{}
	maps.Copy(links, game.Keys)
	for _, station := range r.KindOf(*game).Stations(game.Setup) {
		if name, linked := links[station]; name == (store.KeyName{}) && (linked || !slices.Contains(known, station)) {
			key := Caller{SeriesID: game.SeriesID, Station: station, Secret: NewSecret()}
			for taken(key.Station) {
				key.Station.Number++
			}
			made, links[station] = append(made, key), key.Name()
		}
	}
	maps.DeleteFunc(links, func(station rules.Station, name store.KeyName) bool {
		return name == store.KeyName{SeriesID: game.SeriesID, Station: station}
	})
	game.Keys = links
	return made, err
}
