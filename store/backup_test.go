package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"campref/migrations"
	"campref/rules"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func backupOfOneGame(t *testing.T) []byte {
	t.Helper()
	s, path := open(t, t.TempDir()), filepath.Join(t.TempDir(), "backup.db")
	must(t, s.CreateGames(t.Context(), []GameWithLog{{Game: Game{ID: "g", SeriesID: "g"}}}, nil))
	must(t, s.CopyTo(t.Context(), path))
	return read(t, path)
}

func TestBackupCutShortAnywhereIsRefusedAndLeavesNothingBehind(t *testing.T) {
	whole, dir := backupOfOneGame(t), t.TempDir()
	lengths := []int{1, 15, 16, 100, len(whole) - 1}
	for length := 0; length < len(whole); length += 512 {
		lengths = append(lengths, length)
	}
	for _, length := range lengths {
		if _, err := Stage(t.Context(), dir, bytes.NewReader(whole[:length])); !errors.Is(err, ErrDamaged) {
			t.Fatalf("%d of %d bytes: got %v", length, len(whole), err)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestBackupWithAWipedPageIsRefusedAsDamaged(t *testing.T) {
	const page = 4096
	whole := backupOfOneGame(t)
	for start := page; start < len(whole); start += page {
		wiped := slices.Clone(whole)
		clear(wiped[start : start+page])
		if _, err := Stage(t.Context(), t.TempDir(), bytes.NewReader(wiped)); !errors.Is(err, ErrDamaged) {
			t.Errorf("the page at %d: got %v", start, err)
		}
	}
}

func TestUpgradeMakesABackupFirstAndAnOldBackupIsUpgraded(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	old := open(t, dir)
	must(t, errors.Join(old.CreateGames(ctx, []GameWithLog{{Game: Game{ID: "g", SeriesID: "g"}}}, nil), old.Close()))

	names, err := fs.Glob(migrations.Files, "*.sql")
	must(t, err)
	later := fstest.MapFS{
		fmt.Sprintf("%03d_later.sql", latestVersion()+1): {Data: []byte("-- +goose Up\nCREATE TABLE later (x TEXT);")},
	}
	for _, name := range names {
		later[name] = &fstest.MapFile{Data: read(t, filepath.Join("..", "migrations", name))}
	}
	migrationFiles = later
	t.Cleanup(func() { migrationFiles = migrations.Files })

	must(t, open(t, dir).Close())
	s := open(t, dir)
	backups := s.BackupDir().List()
	if len(backups) != 1 || backups[0].Reason != BeforeUpgrade {
		t.Fatalf("two starts made the backups %v", backups)
	}
	backup := read(t, s.BackupDir().Path(backups[0]))
	if bytes.Contains(backup, []byte("CREATE TABLE later")) {
		t.Error("the backup was made after the upgrade")
	}
	staged, err := s.Stage(ctx, bytes.NewReader(backup))
	must(t, err)
	defer staged.Discard()
	_, err = staged.Game(ctx, "g")
	must(t, err)
	_, err = staged.writer.ExecContext(ctx, `SELECT x FROM later`)
	must(t, err)
}

func TestRotationKeepsTheLatestAndTheLastOfEachHourAndDay(t *testing.T) {
	const hour = rules.Stamp(60 * rules.Minute)
	backupDir := BackupDir(t.TempDir())
	put := func(at rules.Stamp, reason BackupReason) {
		must(t, backupDir.put(newBackup(int(2*at/hour)+1, Date{At: at}, reason, ""), func(path string) error { return os.WriteFile(path, nil, 0o600) }))
	}
	foreign := filepath.Join(string(backupDir), "holiday.db")
	must(t, os.WriteFile(foreign, []byte("photos"), 0o600))
	put(0, BeforeUpgrade)
	end := 20 * 24 * hour
	for at := hour / 2; at < end; at += hour / 2 {
		put(at, Automatic)
	}

	var want, got []rules.Stamp
	for i := range rules.Stamp(10) { // the latest, which cover five hours
		want = append(want, end-hour/2-i*hour/2)
	}
	for i := rules.Stamp(5); i < 12; i++ {
		want = append(want, end-hour/2-i*hour)
	}
	for i := rules.Stamp(1); i < 14; i++ {
		want = append(want, end-hour/2-i*24*hour)
	}
	for _, backup := range backupDir.List() {
		got = append(got, backup.At)
	}
	if want = append(want, 0); !slices.Equal(got, want) || len(read(t, foreign)) == 0 {
		t.Errorf("kept %v, want %v", got, want)
	}
}

func TestCopyToAStickClearsWhatPullingItOutLeftBehind(t *testing.T) {
	s, stick := open(t, t.TempDir()), t.TempDir()
	must(t, os.WriteFile(filepath.Join(stick, ".campref-draft-1"), nil, 0o600))
	backup, err := s.Backup(t.Context(), Date{At: 1}, Automatic, "")
	must(t, errors.Join(err, BackupDir(stick).CopyFrom(s.BackupDir(), backup)))
	if files, _ := os.ReadDir(stick); len(files) != 1 || files[0].Name() != backup.Name {
		t.Errorf("the stick has %v", files)
	}
}
