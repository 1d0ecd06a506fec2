package datadir

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachSystemHasItsOwnPlaceForData(t *testing.T) {
	home, chosen := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	cases := []struct{ system, xdg, localAppData, want string }{
		{"linux", "", chosen, filepath.Join(home, ".local", "share")},
		{"linux", chosen, "", chosen},
		{"linux", "relative/paths/are/ignored", "", filepath.Join(home, ".local", "share")},
		{"darwin", chosen, chosen, filepath.Join(home, "Library", "Application Support")},
		{"windows", "", chosen, chosen},
		{"windows", chosen, "", filepath.Join(home, "AppData", "Local")},
	}
	for _, c := range cases {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		t.Setenv("LOCALAPPDATA", c.localAppData)
		if got, err := userData(c.system); err != nil || got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestWithoutAHomeTheErrorNamesTheFlag(t *testing.T) {
	if ServiceDir() != "" && os.Geteuid() == 0 {
		t.Skip("root has the service's folder here")
	}
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_DATA_HOME", "LOCALAPPDATA"} {
		t.Setenv(variable, "")
	}
	if dir, err := Default(); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("got %q, %v", dir, err)
	}
}
