package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// WasUsed reports whether a data folder has a database, or backups of a database that was lost.
func WasUsed(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, FileName))
	return !errors.Is(err, fs.ErrNotExist) || len(backupDirIn(dir).List()) > 0
}
