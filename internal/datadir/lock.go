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

// The note is a file of its own because Windows lets nobody else read a locked file.
const (
	lockFile   = "campref.lock"
	holderFile = "campref.running"
)

// note is what the holder of a folder tells those who find it locked.
type holderInfo struct {
	PID int    `json:"pid"`
	URL string `json:"url"`
}

// Lock is a data folder that this process has to itself.
type Lock struct {
	dir  string
	lock *flock.Flock
}

// Acquire creates dir if need be and takes it for this process, or returns an [*InUseError]. The lock is the operating
// system's, so a kill or a power cut leaves nothing to clean up. Keep the result: the lock goes when it is collected.
//
// Root, on taking the folder of the [ServiceDir], becomes the service's user.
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
	// This replaces the note of a killed holder. The note is a courtesy, so a full disk does not stop the start.
	_ = acquired.SetURL("")
	return acquired, nil
}

// SetURL notes this process and the address it serves at, for whoever finds the folder locked.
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

// InUseError says that another process holds the folder. PID and URL are zero when it has not told them.
type InUseError struct {
	Dir string
	PID int
	URL string
}

func inUse(dir string) *InUseError {
	var holder holderInfo
	if text, err := os.ReadFile(filepath.Join(dir, holderFile)); err == nil {
		_ = json.Unmarshal(text, &holder) // A half-written note only makes the message less exact.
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
