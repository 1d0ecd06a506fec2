package datadir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// holderFile is separate from lockFile because Windows lets no other process read a locked file.
const (
	lockFile   = "campref.lock"
	holderFile = "campref.running"
)

// holderInfo is the content of holderFile. It describes the process that has the lock.
type holderInfo struct {
	PID int    `json:"pid"`
	URL string `json:"url"`
}

// Lock is this process's exclusive lock on a data folder.
type Lock struct {
	dir  string
	lock *flock.Flock
}

// Acquire creates dir if needed and locks it, or returns an [*InUseError]. The operating system releases the lock
// after a kill or a power cut. Keep a reference to the result: garbage collection releases the lock too.
//
// If root locks the [ServiceDir], the process switches to the service's user.
func Acquire(dir string) (*Lock, error) {
	if err := actAsService(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot create the data folder (%w); name another with --data", err)
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	taken, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data folder (%w); make it writable, or name another with --data", err)
	}
	if !taken {
		return nil, inUse(dir)
	}
	acquired := &Lock{dir: dir, lock: lock}
	// Overwrite the file of a killed process. The file only improves an error message, so a full disk is ignored.
	_ = acquired.SetURL("")
	return acquired, nil
}

// SetURL records this process's id and address, for the InUseError of any other process.
func (l *Lock) SetURL(url string) error {
	text, err := json.Marshal(holderInfo{PID: os.Getpid(), URL: url})
	if err == nil {
		err = os.WriteFile(filepath.Join(l.dir, holderFile), text, 0o600)
	}
	if err != nil {
		return fmt.Errorf("note the server's address in the data folder: %w", err)
	}
	return nil
}

// Release gives the folder up. A second call does nothing.
func (l *Lock) Release() error {
	if !l.lock.Locked() {
		return nil
	}
	// The lock file stays: removing it would let two later processes each lock a file of that name.
	err := os.Remove(filepath.Join(l.dir, holderFile))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return errors.Join(err, l.lock.Unlock())
}

// InUseError says that another process has locked the folder. PID and URL are zero if unknown.
type InUseError struct {
	Dir string
	PID int
	URL string
}

func inUse(dir string) *InUseError {
	var holder holderInfo
	if text, err := os.ReadFile(filepath.Join(dir, holderFile)); err == nil {
		_ = json.Unmarshal(text, &holder) // a partly written file only makes the message less exact
	}
	return &InUseError{Dir: dir, PID: holder.PID, URL: holder.URL}
}

func (e *InUseError) Error() string {
	running := "campref is already running"
	if e.URL != "" {
		running += " at " + e.URL
	}
	if e.PID != 0 {
		running += fmt.Sprintf(" (process %d)", e.PID)
	}
	return fmt.Sprintf("the data folder %s is in use: %s; stop it first, or name another folder with --data", e.Dir, running)
}
