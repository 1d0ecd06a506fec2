package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// Released is the path of campref, built once from this checkout as a release is: static and stripped.
func Released(t testing.TB) string {
	t.Helper()
	path, err := releaseOnce()
	must(t, err)
	return path
}

var releaseOnce = sync.OnceValues(func() (string, error) {
	folder := filepath.Join(scratch, "released")
	command := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", folder+"/", mainPackage)
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build campref: %w\n%s", err, output)
	}
	return exec.LookPath(filepath.Join(folder, "campref"))
})
