// Package datadir finds the folder that holds a server's data, and keeps a second server out of the folder. The package
// knows nothing of what is stored there.
package datadir

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Default is campref's folder among the user's application data. The folder may not exist yet. For root the default is
// the service's folder, if that exists, so that "sudo campref link" needs no flag.
func Default() (string, error) {
	if service := ServiceDir(); service != "" && os.Geteuid() == 0 && os.Getenv("XDG_DATA_HOME") == "" {
		return service, nil
	}
	base, err := userData(runtime.GOOS)
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data", err)
	}
	return filepath.Join(base, "campref"), nil
}

func userData(system string) (string, error) {
	variable, underHome := "XDG_DATA_HOME", ".local/share"
	switch system {
	case "windows":
		// Not the roaming profile, which may be on a network drive where SQLite's locks do not hold.
		variable, underHome = "LOCALAPPDATA", "AppData/Local"
	case "darwin":
		variable, underHome = "", "Library/Application Support"
	}
	if dir := os.Getenv(variable); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, underHome), nil
}
