// Package app puts the referee together with the packages above it, and has the few operations that need several
// of them.
package app

import (
	"context"
	"errors"

	"campref/referee"
	"campref/referee/backups"
	"campref/referee/bots"
	"campref/referee/camps"
	"campref/referee/evenings"
	"campref/referee/projector"
	"campref/rules"
	"campref/store"
)

// App is the whole of a server but its web pages.
type App struct {
	Referee   *referee.Referee
	Camps     *camps.Camps
	Evenings  *evenings.Evenings
	Projector *projector.Projector
	Backups   *backups.Backups
	Bots      *bots.Bots

	store *store.Store
	kinds []rules.Kind
}

// Open resumes the stored games. secondBackupDir may be empty.
func Open(ctx context.Context, config referee.Config, secondBackupDir string) (*App, error) {
	ref, err := referee.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	// The parts hear of each event in this order.
	a := &App{Referee: ref, store: config.Store, kinds: config.Kinds}
	a.Camps = camps.Open(ref, config.Log)
	var errProjector, errBackups, errBots error
	a.Projector, errProjector = projector.Open(ctx, ref, config.Store)
	a.Backups, errBackups = backups.Open(ctx, ref, config, store.BackupDir(secondBackupDir))
	a.Evenings = evenings.Open(ctx, ref, config.Store, config.Log)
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
