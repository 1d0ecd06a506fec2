package referee

import (
	"context"
	"errors"

	"campref/store"
)

// repair gives a key to each station that an earlier release left without one. A full disk puts this off until the
// next start.
func (r *Referee) repair(ctx context.Context) {
	if err := r.addMissingKeys(ctx); err != nil {
		r.log.Error("cannot check the games' keys", "error", err)
	}
}

func (r *Referee) addMissingKeys(ctx context.Context) error {
	games, errGames := r.store.Games(ctx)
	keys, errKeys := r.store.AllKeys(ctx)
	if err := errors.Join(errGames, errKeys); err != nil {
		return err
	}
	has := map[store.KeyName]bool{}
	for _, key := range keys {
		has[key.Name()] = true
	}
	var missing []Caller
	for _, game := range games {
		for _, station := range r.KindOf(game).Stations(game.Setup) {
			if name := game.KeyOf(station); !has[name] {
				missing = append(missing, Caller{SeriesID: name.SeriesID, Station: name.Station, Secret: NewSecret()})
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return r.store.AddKeys(ctx, missing)
}
