package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// portFile is apart from the database because a port belongs to this machine, and a restore must not change the port.
const portFile = "campref.port"

// Port returns the port that the folder's server keeps, or 0 if no port is kept.
func (l *Lock) Port() uint16 {
	text, _ := os.ReadFile(filepath.Join(l.dir, portFile))
	port, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 16)
	if err != nil {
		return 0
	}
	return uint16(port)
}

// KeepPort stores the port for later starts.
func (l *Lock) KeepPort(port uint16) error {
	file, err := os.OpenFile(filepath.Join(l.dir, portFile), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, port)
	return errors.Join(err, file.Sync(), file.Close())
}
