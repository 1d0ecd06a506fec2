package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// replacedKeysSince is the first version of the database that notes replaced keys.
const replacedKeysSince = 7

// replacement says which key took the place of another. A trigger on the table of keys writes each.
type replacement struct{ secret, successor string }

const selectReplacements = `SELECT secret, successor FROM replaced_keys`

func scanReplacement(rows *sql.Rows) (replaced replacement, err error) {
	err = rows.Scan(&replaced.secret, &replaced.successor)
	return replaced, err
}

// AllKeys returns the keys of every series, and the organiser's.
func (s *Store) AllKeys(ctx context.Context) ([]Key, error) {
	return query(ctx, s, scanKey, `SELECT crew, station, secret FROM keys`)
}

// ReplacingKeys returns the secrets that have taken the place of others.
func (s *Store) ReplacingKeys(ctx context.Context) ([]string, error) {
	return query(ctx, s, scanValue[string], `SELECT successor FROM replaced_keys`)
}

// KeepReplacedKeys exchanges each of the backup's keys that the present data has replaced for its successor.
func (s Staged) KeepReplacedKeys(ctx context.Context, present *Store) error {
	replacements, err := query(ctx, present, scanReplacement, selectReplacements)
	if err == nil && s.version < replacedKeysSince {
		var unnoted []replacement
		unnoted, err = s.unnotedReplacements(ctx, present)
		replacements = append(replacements, unnoted...)
	}
	if err != nil {
		return err
	}
	return s.applyReplacements(ctx, replacements)
}

// unnotedReplacements finds the keys that were replaced before databases noted it: those that differ in an earlier
// backup of the same server. A backup is of the same server if it has a series of the present data.
func (s Staged) unnotedReplacements(ctx context.Context, present *Store) (found []replacement, _ error) {
	then, errThen := s.AllKeys(ctx)
	now, errNow := present.AllKeys(ctx)
	backedUpAt, errBackup := s.LastWrite(ctx)
	writtenAt, errPresent := present.LastWrite(ctx)
	if err := errors.Join(errThen, errNow, errBackup, errPresent); err != nil || backedUpAt > writtenAt {
		return nil, err
	}
	sameServer := false
	for _, old := range then {
		i := slices.IndexFunc(now, func(key Key) bool { return key.Name() == old.Name() })
		if i < 0 {
			continue
		}
		sameServer = sameServer || old.SeriesID != ""
		if now[i].Secret != old.Secret {
			found = append(found, replacement{old.Secret, now[i].Secret})
		}
	}
	if !sameServer {
		return nil, nil
	}
	return found, nil
}

// applyReplacements replaces the keys that are named, and notes the replacements for later restores.
func (s *Store) applyReplacements(ctx context.Context, replacements []replacement) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, replaced := range replacements {
			_, err := tx.ExecContext(ctx, `
				UPDATE OR IGNORE keys SET secret = ?2, digest = ?3 WHERE secret = ?1;
				REPLACE INTO replaced_keys (secret, successor) VALUES (?1, ?2)`,
				replaced.secret, replaced.successor, digest(replaced.successor))
			if err != nil {
				return err
			}
		}
		return nil
	})
}
