// Package app puts the referee together with the packages above it, and has the few operations that need several
// of them.
package app

import (
	"context"
	"errors"

	"campref/referee"
	"campref/referee/backups"
	"campref/referee/bots"
	"campref/referee/projector"
	"campref/rules"
	"campref/store"
)

// App is the whole of a server but its web pages.
type App struct {
	Referee   *referee.Referee
	Projector *projector.Projector
	Backups   *backups.Backups
	Bots      *bots.Bots
}

// Open resumes the stored games. secondBackupDir may be empty.
func Open(ctx context.Context, config referee.Config, secondBackupDir string) (*App, error) {
	ref, err := referee.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	// The parts hear of each event in this order.
	a := &App{Referee: ref}
	var errProjector, errBackups, errBots error
	a.Projector, errProjector = projector.Open(ctx, ref, config.Store)
	a.Backups, errBackups = backups.Open(ctx, ref, config, store.BackupDir(secondBackupDir))
	a.Bots, errBots = bots.Start(ctx, ref, config.Store, config.Log)
	if err := errors.Join(errProjector, errBackups, errBots); err != nil {
		ref.Close()
		return nil, err
	}
	return a, nil
}

// Close ends every subscription, saves what is kept in memory and backs it up. The store stays open.
func (a *App) Close() {
	a.Referee.Close()
	a.Backups.BackUpChanges(context.Background())
}

// Describe adds to a snapshot what the referee does not know of.
func (a *App) Describe(game referee.Snapshot) referee.Snapshot {
	a.Bots.Describe(&game)
	return game
}

// Delete removes a game with its tables, after making a backup from which Recover can bring them back.
func (a *App) Delete(ctx context.Context, id rules.GameID) error {
	return a.Referee.Delete(ctx, id, func(ctx context.Context) error { return a.Backups.BeforeDelete(ctx, id) })
}
