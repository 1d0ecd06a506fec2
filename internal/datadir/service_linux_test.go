package datadir

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

const serviceUser = 65532

// installService stands in for the package, until the test ends.
func installService(t *testing.T, dir string) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root is treated differently")
	}
	usual := serviceFolder
	serviceFolder = dir
	t.Cleanup(func() { serviceFolder = usual })
}

func TestRootsDefaultIsTheServicesFolderOnceThereIsOne(t *testing.T) {
	home, service := t.TempDir(), filepath.Join(t.TempDir(), "service")
	installService(t, service)
	t.Setenv("HOME", home)
	expect := func(xdg, want string) {
		t.Helper()
		t.Setenv("XDG_DATA_HOME", xdg)
		if got, err := Default(); got != want {
			t.Errorf("with XDG_DATA_HOME=%q the folder is %q (%v), want %q", xdg, got, err, want)
		}
	}
	expect("", filepath.Join(home, ".local/share/campref"))
	if err := os.Mkdir(service, 0o700); err != nil {
		t.Fatal(err)
	}
	expect("", service)
	expect(home, filepath.Join(home, "campref"))
}

// A process cannot become root again, so the test runs itself as another.
func TestRootLeavesOnlyTheServicesOwnFilesInItsFolder(t *testing.T) {
	if dir := os.Getenv("SERVICE_FOLDER"); dir != "" {
		installService(t, dir)
		if _, err := Acquire(dir); err != nil {
			t.Fatal(err)
		}
		return
	}
	dir := t.TempDir()
	installService(t, dir)
	if os.Chown(dir, serviceUser, serviceUser) != nil || os.Chmod(filepath.Dir(dir), 0o755) != nil {
		t.Skip("this root cannot give a folder away")
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "SERVICE_FOLDER="+dir)
	if output, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, name := range []string{lockFile, holderFile} {
		file, err := os.Stat(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		if owner := file.Sys().(*syscall.Stat_t); owner.Uid != serviceUser || owner.Gid != serviceUser {
			t.Errorf("%s belongs to %d:%d", name, owner.Uid, owner.Gid)
		}
	}
}
