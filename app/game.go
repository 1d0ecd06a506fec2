package app

import (
	"context"
	"encoding/json"

	"campref/referee"
	"campref/referee/evenings"
	"campref/rules"
	"campref/rules/camp"
	"campref/store"
)

// Describe adds to a snapshot what the referee does not know of: the names of its camp and its leaders, the play at
// its tables, and its bots.
func (a *App) Describe(game referee.Snapshot) referee.Snapshot {
	a.Camps.Describe(&game)
	a.Evenings.Describe(&game)
	a.Bots.Describe(&game)
	return game
}

// Create sets up a game. Its stations get new keys, or in a camp those of the leaders.
func (a *App) Create(ctx context.Context, setup rules.Setup) (game referee.Game, err error) {
	kind, err := rules.FindKind(a.kinds, setup.Kind)
	if err != nil {
		return game, err
	}
	if setup.Camp != "" {
		game, err = a.Camps.NewGame(ctx, kind, setup)
	} else if setup, err = kind.Prepare(setup); err == nil {
		game = a.Referee.NewGame(setup)
	}
	if err != nil {
		return referee.Game{}, err
	}
	return a.Referee.Add(ctx, store.GameWithLog{Game: game})
}

// Practise sets up a game that bots play. Left alone, they play the same game for the same seed.
func (a *App) Practise(ctx context.Context, setup rules.Setup, seed uint64) (referee.Game, error) {
	if kind, err := rules.FindKind(a.kinds, setup.Kind); err == nil && kind.Bots == nil {
		return referee.Game{}, rules.Errorf(rules.NotFound, "bots cannot play %s", kind.Title).Because("page.missing")
	}
	setup.Practice = true
	game, err := a.Create(ctx, setup)
	if err == nil {
		a.Bots.Wake(game, seed)
	}
	return game, err
}

// PlayAgain is Referee.PlayAgain for any game but a camp or one of an evening's tables.
func (a *App) PlayAgain(ctx context.Context, id rules.GameID, name string, settings json.RawMessage) (referee.Game, error) {
	earlier, err := a.Referee.Snapshot(ctx, referee.Caller{}, id)
	switch {
	case err != nil:
		return referee.Game{}, err
	case earlier.Host != "":
		return referee.Game{}, evenings.ErrTable
	case camp.Is(earlier.Kind.Name):
		return referee.Game{}, rules.Errorf(rules.NotFound, "a camp cannot be played again").Because("page.missing")
	}
	game, err := a.Camps.WithPresentTeams(ctx, earlier)
	if err != nil {
		return referee.Game{}, err
	}
	return a.Referee.PlayAgain(ctx, game, name, settings)
}

// Delete removes a game with its tables, after making a backup from which Backups.Recover can bring them back.
func (a *App) Delete(ctx context.Context, id rules.GameID) error {
	return a.Evenings.Delete(ctx, id, func(ctx context.Context) error { return a.Backups.BeforeDelete(ctx, id) })
}
