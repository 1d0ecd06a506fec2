package backups

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

// RestoreEffect is what restoring a backup changes.
type RestoreEffect struct {
	// Gone are the games that the backup lacks, and SetBack those that have changed since it was made.
	Gone, SetBack []referee.Game
	// Unreadable is set if the present games cannot be read, and so not compared.
	Unreadable bool
	// OrganiserKey is the key that works afterwards.
	OrganiserKey string
	// Kept names the backup of what was replaced. A preview has none.
	Kept string
}

// PreviewRestore says what Restore would change now.
func (b *Backups) PreviewRestore(ctx context.Context, backup io.Reader) (RestoreEffect, error) {
	staged, err := b.stage(ctx, backup)
	if err != nil {
		return RestoreEffect{}, err
	}
	defer staged.Discard()
	return b.prepareRestore(ctx, staged)
}

// Restore makes a backup the server's data, keeping a backup of what was there. Its caller must hold no SharedLock.
func (b *Backups) Restore(ctx context.Context, backup io.Reader) (effect RestoreEffect, err error) {
	staged, err := b.stage(ctx, backup)
	if err != nil {
		return effect, err
	}
	defer staged.Discard()
	ctx = context.WithoutCancel(ctx)
	err = b.referee.Restore(ctx, staged, func() (err error) {
		if effect, err = b.prepareRestore(ctx, staged); err != nil {
			return err
		}
		kept, err := b.backUpFirst(ctx, store.BeforeRestore, "")
		if kept.Reason == store.BeforeRestore { // the copy of a damaged database cannot be restored
			effect.Kept = kept.Name
		}
		return err
	})
	if err == nil {
		// Otherwise the newest backup would be of the data that was just given up.
		b.referee.WithSharedLock(func() { b.BackUpChanges(ctx) })
	}
	return effect, err
}

// RestoredTo returns the time of the last record in a backup that was restored, until the organiser
// has acknowledged the restore. Otherwise it is zero.
func (b *Backups) RestoredTo() rules.Stamp { return b.restoredTo.Get() }

// Recovery says what was done at a start about a lost or damaged database. It is zero if nothing was, or once the
// organiser has acknowledged it.
func (b *Backups) Recovery() store.Recovery { return b.recovery.Get() }

// AcknowledgeRestore notes that the organiser knows of the restore.
func (b *Backups) AcknowledgeRestore(ctx context.Context) error {
	return cmp.Or(b.restoredTo.Set(ctx, 0), b.recovery.Set(ctx, store.Recovery{}))
}

// prepareRestore compares a staged backup with the data, and gives it the keys and freezes that it will have.
func (b *Backups) prepareRestore(ctx context.Context, staged store.Staged) (RestoreEffect, error) {
	after, err := staged.Games(ctx)
	if err != nil {
		return RestoreEffect{}, err
	}
	if err := b.carryOver(ctx, staged); err != nil {
		return RestoreEffect{}, err
	}
	key, err := staged.OrganiserKey(ctx)
	if b.givenKey != "" || errors.Is(err, store.ErrNotFound) {
		key = store.Key{Station: rules.Organiser, Secret: cmp.Or(b.givenKey, referee.NewSecret())}
		err = staged.PutKey(ctx, key)
	}
	if err != nil {
		return RestoreEffect{}, err
	}

	before, err := b.store.Games(ctx)
	effect := RestoreEffect{OrganiserKey: key.Secret, Unreadable: err != nil}
	for _, game := range before {
		switch i := slices.IndexFunc(after, func(other referee.Game) bool { return other.ID == game.ID }); {
		case i < 0:
			effect.Gone = append(effect.Gone, game)
		case after[i].WrittenAt < game.WrittenAt:
			effect.SetBack = append(effect.SetBack, game)
		}
	}
	return effect, nil
}

// carryOver keeps replaced keys and freezes through a restore. What damage hides is taken from the newest backup.
func (b *Backups) carryOver(ctx context.Context, staged store.Staged) error {
	now := b.referee.Stamp()
	err := carryOver{kinds: b.kinds, present: b.store, staged: staged, now: now}.all(ctx)
	if err == nil || !b.Damaged() {
		return err
	}
	newest, err := b.store.StageNewestBackup(ctx)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	defer newest.Discard()
	return carryOver{kinds: b.kinds, present: newest.Store, staged: staged, now: now}.all(ctx)
}

func (b *Backups) stage(ctx context.Context, backup io.Reader) (store.Staged, error) {
	staged, err := b.store.Stage(ctx, backup)
	for fault, reason := range map[error]string{
		store.ErrForeign: "backup.foreign", store.ErrDamaged: "backup.damaged", store.ErrNewer: "file.newer",
	} {
		if errors.Is(err, fault) {
			return staged, rules.Errorf(rules.Invalid, "%v", fault).Because(reason)
		}
	}
	return staged, err
}
