package backups

import (
	"cmp"
	"context"
	"errors"
	"io"
	"reflect"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/store"
)

// RestoreFolder restores a backup into a data folder that no server is using. kept is the path of the copy of the
// previous database, if there was one.
func RestoreFolder(ctx context.Context, dir string, backup io.Reader, kinds []rules.Kind) (kept string, err error) {
	return store.RestoreFolder(ctx, dir, backup, func(present *store.Store, staged store.Staged) error {
		now, err := present.LastCampTime(ctx)
		if err != nil {
			return err
		}
		return carryOver{kinds: kinds, present: present, staged: staged, now: now}.all(ctx)
	})
}

// carryOver gives a staged backup what a restore must not undo. Without a key's replacement, a freeze or the hiding
// of names a secret would get out, and without the addresses and the stations that phones have had, their records
// would not return.
type carryOver struct {
	kinds   []rules.Kind
	present *store.Store
	staged  store.Staged
	now     rules.Stamp
}

// all carries over as much as it can read, also after a failure.
func (c carryOver) all(ctx context.Context) error {
	failure := errors.Join(c.staged.KeepReplacedKeys(ctx, c.present), c.staged.KeepDevicePages(ctx, c.present))
	games, err := c.present.Games(ctx)
	for _, game := range games {
		failure = errors.Join(failure, c.game(ctx, game))
	}
	if err == nil {
		err = c.goneGames(ctx, games)
	}
	return errors.Join(failure, err, c.lateKeys(ctx))
}

// lateKeys gives a station that has no key in the backup the key that was made for it since, which may be printed.
func (c carryOver) lateKeys(ctx context.Context) error {
	games, errGames := c.staged.Games(ctx)
	keys, errKeys := c.present.AllKeys(ctx)
	needed := map[store.KeyName]bool{}
	for _, game := range games {
		kind, _ := rules.FindKind(c.kinds, game.Setup.Kind) // an unknown kind has no stations
		for _, station := range kind.Stations(game.Setup) {
			needed[game.KeyOf(station)] = true
		}
	}
	keys = slices.DeleteFunc(keys, func(key store.Key) bool { return !needed[key.Name()] })
	return errors.Join(errGames, errKeys, c.staged.AddKeys(ctx, keys))
}

// goneGames does the same for the games that the backup brings back, as when too old a backup was restored first.
func (c carryOver) goneGames(ctx context.Context, present []referee.Game) error {
	restored, err := c.staged.Games(ctx)
	if err != nil {
		return err
	}
	var gone []rules.GameID
	for _, game := range restored {
		if !slices.ContainsFunc(present, func(other referee.Game) bool { return other.ID == game.ID }) {
			gone = append(gone, game.ID)
		}
	}
	return c.present.StageLastStates(ctx, gone, func(last store.Staged, ids []rules.GameID) error {
		then, failure := last.LastCampTime(ctx)
		from := carryOver{kinds: c.kinds, present: last.Store, staged: c.staged, now: max(c.now, then)}
		for _, id := range ids {
			game, err := last.Game(ctx, id)
			if err == nil {
				err = from.game(ctx, game)
			}
			failure = errors.Join(failure, err)
		}
		return failure
	})
}

func (c carryOver) game(ctx context.Context, present referee.Game) error {
	restored, err := c.staged.Game(ctx, present.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil || reflect.DeepEqual(restored, present) {
		return err
	}
	kind, err := rules.FindKind(c.kinds, present.Setup.Kind)
	if err != nil {
		return nil //nolint:nilerr // a game that cannot be opened shows nothing, and must not stop a restore
	}
	carryStations := c.holders
	if camp.Is(kind.Name) {
		carryStations = c.leaders
	}
	return errors.Join(carryStations(ctx, kind, present, restored), c.secrets(ctx, kind, present, restored))
}

// leaders gives a restored camp the leaders who have joined since, with their keys, so that their scores return. It
// leaves a camp alone in which they would get other numbers, or share a name.
func (c carryOver) leaders(ctx context.Context, kind rules.Kind, present, restored referee.Game) error {
	joined := len(kind.Stations(present.Setup)) - len(kind.Stations(restored.Setup))
	if joined <= 0 {
		return nil
	}
	presentLog, errPresent := c.present.Records(ctx, present.ID)
	restoredLog, errRestored := c.staged.Records(ctx, restored.ID)
	keys, errKeys := c.present.Keys(ctx, present.SeriesID)
	if err := errors.Join(errPresent, errRestored, errKeys); err != nil {
		return err
	}
	after, err := kind.Open(restored.First, restoredLog)
	if err != nil {
		return nil //nolint:nilerr // a game that cannot be opened must not stop a restore
	}
	added := slices.DeleteFunc(lacking(restoredLog, presentLog), func(record rules.Record) bool { return record.Type != camp.TypeAddLeader })
	if len(added) != joined || !appendAgain(after, added) {
		return nil
	}
	restored.Setup = after.State().Setup()
	return errors.Join(c.staged.UpdateGame(ctx, restored, nil, len(restoredLog), added), c.staged.AddKeys(ctx, keys))
}

// appendAgain has a log judge another's records, and reports whether it took them all.
func appendAgain(log rules.GameLog, records []rules.Record) bool {
	for _, record := range records {
		fields, err := rules.ParseObject(record.Fields, "the record")
		if err == nil {
			draft := rules.Draft{ID: record.ID, Type: record.Type, Fields: fields}
			_, _, err = log.Append(rules.Submission{Draft: draft, Sender: record.Sender}, record.At)
		}
		if err != nil {
			return false
		}
	}
	return true
}

// holders tells a restored game who has held its stations since, because their phones will send those records again.
func (c carryOver) holders(ctx context.Context, kind rules.Kind, present, restored referee.Game) error {
	if present.Former == nil {
		return nil
	}
	restored.RememberHolders(present, kind.Stations(restored.Setup))
	if err := c.staged.UpdateGame(ctx, restored, nil, 0, nil); err != nil {
		return err
	}
	// A station that was taken from a leader has got a key of its own, which the backup lacks.
	keys, err := c.present.Keys(ctx, present.SeriesID)
	if err != nil {
		return err
	}
	return c.staged.AddKeys(ctx, slices.DeleteFunc(keys, func(key store.Key) bool { return restored.FormerStations(key.Name()) == nil }))
}

// secrets hides in a restored game what the present game hides.
func (c carryOver) secrets(ctx context.Context, kind rules.Kind, present, restored referee.Game) error {
	presentLog, errPresent := c.present.Records(ctx, present.ID)
	restoredLog, errRestored := c.staged.Records(ctx, restored.ID)
	lost := lacking(restoredLog, presentLog)
	if err := errors.Join(errPresent, errRestored); err != nil || len(lost) == 0 {
		return err
	}
	before, errBefore := kind.Open(present.First, presentLog)
	after, errAfter := kind.Open(restored.First, restoredLog)
	if errBefore != nil || errAfter != nil {
		return nil //nolint:nilerr // a game that cannot be opened shows nothing, and must not stop a restore
	}
	drafts := slices.Concat(c.freeze(before.State(), after.State(), lost), c.hideNames(before.State(), after.State(), restoredLog))
	if len(drafts) == 0 {
		return nil
	}
	var added []rules.Record
	writtenAt := restored.WrittenAt
	for _, draft := range drafts {
		draft.ID = cmp.Or(draft.ID, rules.RecordID(referee.NewSecret()))
		record, _, err := after.Append(rules.Submission{Draft: draft, Sender: rules.Organiser}, draft.At.Value)
		if rules.CodeOf(err) == rules.UnknownRecord {
			continue // the backup is from before that unfreeze
		} else if err != nil {
			return err
		}
		added, writtenAt = append(added, record), max(writtenAt, record.At)
	}
	// Camp time resumes no earlier than the last write, so the freeze has begun whatever the clock says.
	restored.Summarise(after.State(), writtenAt)
	return c.staged.Append(ctx, restored, len(restoredLog), added)
}

// freeze returns the records that give a restored game the present freeze. The freeze keeps its stamp, so that the
// play which phones send again is hidden as before.
func (c carryOver) freeze(present, restored rules.State, lost []rules.Record) []rules.Draft {
	since := rules.FrozenSince(present)
	if since > c.now || since >= rules.FrozenSince(restored) {
		return nil
	}
	frozen := present.(rules.Freezable)
	freeze := frozen.FreezeRecord()
	// With its own id, the freeze is a duplicate to a program that sends it again.
	if i := slices.IndexFunc(lost, func(record rules.Record) bool { return record.Type == freeze.Type && record.At == since }); i >= 0 {
		freeze.ID = lost[i].ID
	}
	return append(frozen.UnfreezeVoids(), freeze)
}

// hideNames returns the record that hides the children's names again, if the backup shows them and the present game
// does not.
func (c carryOver) hideNames(present, restored rules.State, restoredLog []rules.Record) []rules.Draft {
	names, hasNames := restored.(rules.ShowsNames)
	if !hasNames {
		return nil
	}
	hide, shown := names.HideNames()
	if _, stillShown := present.(rules.ShowsNames).HideNames(); stillShown || !shown {
		return nil
	}
	// The latest stamp decides, and the backup may come from a laptop whose clock was ahead.
	hide.At = rules.Some(c.now)
	for _, record := range restoredLog {
		hide.At.Value = max(hide.At.Value, record.At)
	}
	return []rules.Draft{hide}
}

// lacking returns the records of another log that a log does not have.
func lacking(log, other []rules.Record) []rules.Record {
	has := make(map[rules.RecordID]bool, len(log))
	for _, record := range log {
		has[record.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(other), func(record rules.Record) bool { return has[record.ID] })
}
