package rig

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

const mainPackage = "campref/cmd/campref"

// Program is the path of campref, built once from this checkout, with the race detector if the tests have it.
func Program(t testing.TB) string {
	t.Helper()
	path, err := buildOnce()
	must(t, err)
	return path
}

var buildOnce = sync.OnceValues(func() (string, error) {
	if tempDir == "" {
		return "", errors.New("TestMain must call rig.Main")
	}
	if err := visitSources(); err != nil {
		return "", err
	}
	if raceEnabled() {
		return build(tempDir)
	}
	return cachedProgram()
})

// cachedProgram is this checkout's program in the user's cache, where it is linked once for all the packages of tests.
func cachedProgram() (string, error) {
	checkout, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return build(tempDir)
	}
	folder := filepath.Join(cache, "campref-tests", fmt.Sprintf("%.8x", sha256.Sum256(checkout)))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	// Go leaves a program alone that is up to date, so only the first package to get the lock links it.
	linking := flock.New(filepath.Join(folder, "lock"))
	if err := linking.Lock(); err != nil {
		return "", err
	}
	defer linking.Close()
	return build(folder, "-ldflags=-w")
}

// Released is the path of campref, built once from this checkout as a release is: static and stripped.
func Released(t testing.TB) string {
	t.Helper()
	path, err := releaseOnce()
	must(t, err)
	return path
}

var releaseOnce = sync.OnceValues(func() (string, error) {
	return goBuild(filepath.Join(tempDir, "released"), []string{"CGO_ENABLED=0"}, "-trimpath", "-ldflags=-s -w")
})

func raceEnabled() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func build(folder string, flags ...string) (string, error) {
	return goBuild(folder, nil, append(flags, fmt.Sprintf("-race=%t", raceEnabled()))...)
}

func goBuild(folder string, env []string, flags ...string) (string, error) {
	path := filepath.Join(folder, "campref")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	command := exec.Command("go", slices.Concat([]string{"build", "-buildvcs=false", "-o", path}, flags, []string{mainPackage})...)
	command.Env = append(command.Environ(), env...)
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build campref: %w\n%s", err, output)
	}
	return path, nil
}

// Upgrade restarts the server as a program that was built with another version.
func (s *Server) Upgrade(version string) {
	s.t.Helper()
	var err error
	s.program, err = build(s.t.TempDir(), "-ldflags=-s -w -X main.version="+version)
	must(s.t, err)
	s.Restart()
}

// visitSources opens every folder of the program. Go's test cache watches only what the test process itself touches,
// and would otherwise repeat an old pass after the program has changed.
func visitSources() error {
	const ownFolders = `{{if and .Module .Module.Main}}{{.Dir}}{{"\n"}}{{.Module.GoMod}}{{end}}`
	listing, err := exec.Command("go", "list", "-buildvcs=false", "-deps", "-f", ownFolders, mainPackage).Output()
	if err != nil {
		return fmt.Errorf("list campref's sources: %w", err)
	}
	for path := range strings.Lines(string(listing)) {
		err := filepath.WalkDir(strings.TrimSpace(path), func(_ string, _ fs.DirEntry, err error) error { return err })
		if err != nil {
			return err
		}
	}
	return nil
}
