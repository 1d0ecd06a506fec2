package rig

import (
	"os"
	"path/filepath"
	"testing"
)

// RepoPath is the absolute path of a file, given with slashes from the top of the repository.
func RepoPath(t testing.TB, path string) string {
	t.Helper()
	folder, err := os.Getwd()
	must(t, err)
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return filepath.Join(folder, filepath.FromSlash(path))
		}
	}
	t.Fatal("the tests are not running inside the repository")
	return ""
}
