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
	var stored, keys []Caller
	for _, series := range game.KeySeries() {
		ofSeries, err := r.store.Keys(ctx, series)
		if err != nil {
			return nil, err
		}
		stored = append(stored, ofSeries...)
	}
	for _, station := range r.KindOf(game).Stations(game.Setup) {
		i := slices.IndexFunc(stored, func(key Caller) bool { return key.Name() == game.KeyOf(station) })
		if i < 0 {
			return nil, rules.Errorf(rules.NotFound, "station %s has no key", station)
		}
		keys = append(keys, stored[i])
	}
	return keys, nil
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
