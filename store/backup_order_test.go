package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"campref/rules"
)

// newestAfterALoss deletes a closed database, and returns the setting ChosenURL of the backup that takes its place.
func newestAfterALoss(t *testing.T, dir string, others ...BackupDir) (mark string) {
	t.Helper()
	must(t, os.Remove(filepath.Join(dir, FileName)))
	s, err := Open(t.Context(), dir, others...)
	must(t, err)
	must(t, errors.Join(s.ReadSetting(t.Context(), ChosenURL, &mark), s.Close()))
	return mark
}

func TestNewestBackupIsTheLastMadeWhateverTheClocksSaid(t *testing.T) {
	ctx, dir, stick := t.Context(), t.TempDir(), BackupDir(t.TempDir())
	s, err := Open(ctx, dir, stick)
	must(t, err)
	must(t, os.Mkdir(string(s.BackupDir()), 0o700))
	unnumbered := func(in BackupDir, name string) {
		must(t, errors.Join(s.WriteSetting(ctx, ChosenURL, name), s.CopyTo(ctx, filepath.Join(string(in), "campref-"+name+".db"))))
	}
	unnumbered(s.BackupDir(), "20990101-120000.000-restore")
	unnumbered(s.BackupDir(), "20990101-120000.000-upgrade")
	unnumbered(s.BackupDir(), "20900101-120000.000-auto")
	unnumbered(stick, "20900101-120100.000-auto")
	must(t, s.Close())
	if got := newestAfterALoss(t, dir, stick); got != "20900101-120100.000-auto" {
		t.Errorf("of the backups without numbers, %s came back", got)
	}

	s, err = Open(ctx, dir, stick)
	must(t, err)
	must(t, s.CopyTo(ctx, stick.Path(newBackup(500, Date{At: 9000}, Automatic, ""))))
	for i, reason := range []BackupReason{BeforeUpgrade, BeforeRestore, Automatic, Automatic} {
		must(t, s.WriteSetting(ctx, ChosenURL, string(rune('a'+i))))
		_, err := s.Backup(ctx, Date{At: rules.Stamp(1000 - i)}, reason, "")
		must(t, err)
	}
	must(t, s.Close())
	if got := newestAfterALoss(t, dir, stick); got != "d" {
		t.Errorf("backup %s came back", got)
	}
}

func TestLossJustAfterARestoreDoesNotUndoIt(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, errors.Join(s.WriteSetting(t.Context(), ChosenURL, "given up"), s.Close()))
	_, err := RestoreFolder(t.Context(), dir, bytes.NewReader(backupOfOneGame(t)), func(*Store, Staged) error { return nil })
	must(t, err)
	if got := newestAfterALoss(t, dir); got != "" {
		t.Errorf("the data that was %s came back", got)
	}
}

func TestEveryChangeButTheClockAndTheDevicesOutdatesABackup(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir())
	must(t, errors.Join(s.CreateGames(ctx, []GameWithLog{{Game: Game{ID: "g", SeriesID: "g"}}}, nil), s.WriteSetting(ctx, CampTime, map[string]int{"camp": 1})))
	for _, change := range []struct {
		statement string
		outdates  bool
	}{
		{`UPDATE settings SET value = '{"camp":2}' WHERE name = 'camp_time'`, false},
		{`UPDATE settings SET value = '{"camp":2,"calendar":[{"offset":1}]}' WHERE name = 'camp_time'`, true},
		{`INSERT INTO settings VALUES ('current_game', '"g"')`, true},
		{`UPDATE games SET links = '{"campTeams":[1]}'`, true},
		{`UPDATE games SET setup = json_set(setup, '$.name', 'Other')`, true},
		{`INSERT INTO records (game, position, id, type, at, sender, device, fields) VALUES (1, 0, 'r', 'end', 1, 'organiser', '', '{}')`, true},
		{`CREATE TABLE later (x TEXT); INSERT INTO later VALUES (NULL)`, true},
		{`UPDATE later SET x = ''`, true},
	} {
		_, err := s.Backup(ctx, Date{}, Automatic, "")
		must(t, errors.Join(err, s.PutDevices(ctx, "g", []DeviceReport{{Station: rules.Organiser, ID: change.statement}})))
		before := s.IsBackedUp(ctx, s.BackupDir())
		_, err = s.writer.ExecContext(ctx, change.statement)
		must(t, err)
		if after := s.IsBackedUp(ctx, s.BackupDir()); !before || after == change.outdates {
			t.Errorf("%s: backed up before %t, and after %t", change.statement, before, after)
		}
	}
}
