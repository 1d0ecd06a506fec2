package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"

	"campref/rules"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestCommitsAreSyncedToTheDisk(t *testing.T) {
	s := open(t, t.TempDir())
	const full = "2"
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": full, "fullfsync": "1"} {
		var got string
		must(t, s.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestDataStaysPrivateInAFolderWithAnOddName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither such names nor modes")
	}
	for _, name := range []string{"Camp #2?mode=ro", "100%20", "Tábor ёж"} {
		dir := filepath.Join(t.TempDir(), name)
		must(t, os.Mkdir(dir, 0o700))
		must(t, open(t, dir).WriteSetting(t.Context(), ServedURL, name))

		reader, err := OpenReadOnly(t.Context(), dir)
		must(t, err)
		var got string
		must(t, errors.Join(reader.ReadSetting(t.Context(), ServedURL, &got), reader.Close()))
		file, err := os.Stat(filepath.Join(dir, FileName))
		must(t, err)
		if got != name || file.Size() == 0 || file.Mode().Perm() != 0o600 {
			t.Errorf("in %q: read %q from %d bytes with the mode %v", name, got, file.Size(), file.Mode())
		}
	}
}

func TestNewerOrForeignDatabaseIsRefusedAndLeftAlone(t *testing.T) {
	for want, statement := range map[error]string{
		ErrNewer:   `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`,
		ErrForeign: `PRAGMA application_id = 7`,
	} {
		dir := t.TempDir()
		s := open(t, dir)
		_, err := s.writer.ExecContext(t.Context(), statement)
		must(t, errors.Join(err, s.Close()))
		before, err := os.ReadFile(filepath.Join(dir, FileName))
		must(t, err)

		_, writing := Open(t.Context(), dir)
		_, reading := OpenReadOnly(t.Context(), dir)
		nextStamp, err := os.ReadFile(filepath.Join(dir, FileName))
		must(t, err)
		if !errors.Is(writing, want) || !errors.Is(reading, want) || string(nextStamp) != string(before) {
			t.Errorf("got %v and %v, want %v and the file unchanged", writing, reading, want)
		}
	}
}

func TestBatchIsStoredWholeOrNotAtAll(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir())
	record := func(id rules.RecordID, at rules.Stamp) rules.Record {
		return rules.Record{ID: id, Type: "card", At: at, Sender: rules.Station{Role: "base", Number: 2}, Device: "phone", Fields: []byte(`{"n":1}`)}
	}
	log := []rules.Record{record("b", 9), record("a", 1)}
	must(t, s.CreateGames(ctx, []GameWithLog{{Game: Game{ID: "g", SeriesID: "g"}, Log: log[:1]}}, nil))
	must(t, s.Append(ctx, Game{ID: "g", WrittenAt: 10}, 1, log[1:]))
	_, err := s.writer.ExecContext(ctx,
		`CREATE TRIGGER fail BEFORE INSERT ON records WHEN new.id = 'd' BEGIN SELECT raise(FAIL, 'no room'); END`)
	must(t, err)

	if s.Append(ctx, Game{ID: "g", WrittenAt: 20}, 2, []rules.Record{record("c", 2), record("d", 3)}) == nil {
		t.Error("a batch that failed was confirmed")
	}
	got, err := s.Records(ctx, "g")
	must(t, err)
	written, err := s.LastWrite(ctx)
	must(t, err)
	if !reflect.DeepEqual(got, log) || written != 10 {
		t.Errorf("the log is %+v, written at %d", got, written)
	}
}
