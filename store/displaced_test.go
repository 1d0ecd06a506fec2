//go:build unix

package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"campref/rules"
)

func addGame(t *testing.T, s *Store, id rules.GameID) error {
	return s.CreateGames(t.Context(), []GameWithLog{{Game: Game{ID: id, SeriesID: id}}}, nil)
}

func expectGames(t *testing.T, s *Store, want ...rules.GameID) {
	t.Helper()
	for _, id := range want {
		if _, err := s.Game(t.Context(), id); err != nil {
			t.Errorf("game %s: %v", id, err)
		}
	}
}

func TestNothingIsLostWhenTheOpenDatabaseIsDeletedOrReplaced(t *testing.T) {
	foreign := backupOfOneGame(t)
	for name, displace := range map[string]func(live string) error{
		"file":    os.Remove,
		"journal": func(live string) error { return os.Remove(live + "-wal") },
		"folder":  func(live string) error { return os.RemoveAll(filepath.Dir(live)) },
		"moved":   func(live string) error { return os.Rename(live, live+".old") },
		"replaced": func(live string) error {
			return errors.Join(os.WriteFile(live+".new", foreign, 0o600), os.Rename(live+".new", live))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			live, s := filepath.Join(dir, FileName), open(t, dir)
			must(t, errors.Join(addGame(t, s, "before"), displace(live), addGame(t, s, "after")))
			afterAKill, err := OpenReadOnly(t.Context(), dir)
			must(t, err)
			expectGames(t, afterAKill, "before", "after")
			must(t, errors.Join(afterAKill.Close(), addGame(t, s, "last"), displace(live), s.Close()))

			s = open(t, dir)
			expectGames(t, s, "before", "after", "last")
			var recovery Recovery
			must(t, s.ReadSetting(t.Context(), Recovered, &recovery))
			if recovery.Cause != "" {
				t.Errorf("the start had to recover: %+v", recovery)
			}
			if kept := s.BackupDir().List(); name == "replaced" && string(read(t, s.BackupDir().Path(kept[1]))) != string(foreign) {
				t.Errorf("the other file is not kept among %v", kept)
			}
		})
	}
}

func TestNoWriteIsConfirmedWhileADeletedDatabaseCannotBeWrittenAgain(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "disk", "data")
	must(t, os.MkdirAll(dir, 0o700))
	s := open(t, dir)
	must(t, errors.Join(addGame(t, s, "before"), os.RemoveAll(filepath.Dir(dir))))
	if addGame(t, s, "after") == nil {
		t.Error("a write was confirmed")
	}
	expectGames(t, s, "before")
	must(t, errors.Join(os.Mkdir(filepath.Dir(dir), 0o700), addGame(t, s, "after"), s.Close()))
	expectGames(t, open(t, dir), "before", "after")
}

func TestNoWriteIsConfirmedAfterAFileIsCopiedOverTheOpenDatabase(t *testing.T) {
	for name, content := range map[string][]byte{"nothing": nil, "a backup": backupOfOneGame(t)} {
		dir := t.TempDir()
		live, s := filepath.Join(dir, FileName), open(t, dir)
		must(t, errors.Join(addGame(t, s, "before"), os.Chtimes(live, time.Time{}, time.Unix(1, 0)), addGame(t, s, "touched")))
		must(t, os.WriteFile(live, content, 0o600))
		if addGame(t, s, "after") == nil || addGame(t, s, "again") == nil || !s.Damaged() {
			t.Errorf("%s: a write was confirmed, or the organiser is not told", name)
		}
	}
}
