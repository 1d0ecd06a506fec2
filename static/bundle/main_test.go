package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestDistIsWhatTheSourcesBundleTo(t *testing.T) {
	if _, err := os.Stat("../../node_modules"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the bundled libraries are missing: run npm ci")
	}
	want, err := bundle("..")
	if err != nil {
		t.Fatal(err)
	}
	dist := os.DirFS("../dist")
	for name, file := range want {
		if got, _ := fs.ReadFile(dist, name); !bytes.Equal(got, file.Data) {
			t.Errorf("dist/%s is out of date: run go generate ./static", name)
		}
	}
	err = fs.WalkDir(dist, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && want[name] == nil {
			t.Errorf("dist/%s has no source: run go generate ./static", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyFilesThatNothingImportsAreBundled(t *testing.T) {
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"js/page.js":                {Data: []byte(`import "./part.js";`)},
		"js/part.js":                {Data: []byte(`alert("part");`)},
		"js/types.js":               {Data: []byte(`export {};`)},
		"css/board.css":             {Data: []byte(`@import "*/pages/board.css";`)},
		"css/chess/pages/board.css": {Data: []byte(`.rook { top: 0 }`)},
		"css/go/pages/board.css":    {Data: []byte(`.stone { left: 0 }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	files, err := bundle(root)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := slices.Sorted(maps.Keys(files)), []string{"css/board.css", "js/page.js"}; !slices.Equal(got, want) {
		t.Fatalf("bundled %q, want %q", got, want)
	}
	for name, want := range map[string]string{"css/board.css": ".rook{top:0}.stone{left:0}", "js/page.js": `alert("part");`} {
		if got := strings.TrimSpace(string(files[name].Data)); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}
