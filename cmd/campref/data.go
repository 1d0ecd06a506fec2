package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"campref/app"
	"campref/internal/datadir"
	"campref/store"
)

// dataFlag names the data folder.
type dataFlag struct {
	Data string `help:"The data folder (default: the user's data folder)." env:"CAMPREF_DATA" placeholder:"DIR"`
}

func (f dataFlag) folder() (string, error) {
	if f.Data != "" {
		return filepath.Abs(f.Data)
	}
	return datadir.Default()
}

// openReadOnly opens the database without locking the folder, so it works while a server is running.
func (f dataFlag) openReadOnly(ctx context.Context) (*store.Store, error) {
	folder, err := f.folder()
	if err != nil {
		return nil, err
	}
	data, err := store.OpenReadOnly(ctx, folder)
	absent := errors.Is(err, fs.ErrNotExist)
	if service := datadir.ServiceDir(); service != "" && os.Geteuid() != 0 && (absent && f.Data == "" || err != nil && folder == service) {
		return nil, fmt.Errorf("only root can read the service's data in %s; run this with sudo", service)
	}
	if absent {
		return nil, fmt.Errorf("there is no campref data in %s; start campref first, or name its folder with --data", folder)
	}
	if err == nil && data.InMemory() {
		fmt.Fprintf(os.Stderr, "campref: the disk with %s is full or cannot be written to; games cannot be saved until it has room\n", folder)
	}
	return data, err
}

// reportRecovery prints how a missing or damaged database was replaced, if it was.
func reportRecovery(out io.Writer, parts *app.App, backupDir store.BackupDir) {
	recovery := parts.Backups.Recovery()
	if recovery.Cause == "" {
		return
	}
	cause := "The database was missing or empty."
	if recovery.Cause == store.WasDamaged {
		cause = fmt.Sprintf("The database was damaged, and is kept in %s.", backupDir)
	}
	outcome := `No sound backup was found, so campref started with no games. If you have one, restore it under "Server and backups".`
	if recovery.BackupAt != 0 {
		outcome = fmt.Sprintf("The backup of %s was restored.", parts.Referee.LocalTime(recovery.BackupAt).Format("2 January 2006, 15:04"))
	}
	_, _ = fmt.Fprintf(out, "\n%s\n%s\n", cause, outcome)
}
