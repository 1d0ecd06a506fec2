// Bundle writes static/dist: each page's script and style sheet, bundled and minified by esbuild.
// "go generate ./static" runs it, after "npm ci". It is a program of its own so that campref does not link esbuild.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are the ones that the docs promise to support.
var oldestBrowsers = []api.Engine{{Name: api.EngineSafari, Version: "15.4"}, {Name: api.EngineChrome, Version: "105"}}

func main() {
	files, err := bundle(".")
	if err == nil {
		err = os.RemoveAll("dist")
	}
	if err == nil {
		err = os.CopyFS("dist", files)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// bundle builds the entry points under root. An entry point is a script or style sheet that no other imports.
func bundle(root string) (fstest.MapFS, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	// Building every source file is how esbuild tells which of them are imported.
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:     root,
		EntryPoints:       []string{"./js/**/*.js", "./css/**/*.css"},
		Outbase:           ".",
		Outdir:            "dist",
		Bundle:            true,
		Format:            api.FormatESModule,
		Engines:           oldestBrowsers,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		External:          []string{"/fonts/*"},
		Metafile:          true,
		Plugins:           []api.Plugin{{Name: "glob-imports", Setup: globImports}},
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return nil, fmt.Errorf("esbuild:\n%s", strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	files := fstest.MapFS{}
	for _, file := range result.OutputFiles {
		// A module that only declares types comes out empty.
		if len(file.Contents) > 0 {
			name := strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(file.Path, root)), "/dist/")
			files[name] = &fstest.MapFile{Data: file.Contents}
		}
	}
	var metafile struct {
		Inputs map[string]struct{ Imports []struct{ Path string } }
	}
	err = json.Unmarshal([]byte(result.Metafile), &metafile)
	for _, input := range metafile.Inputs {
		for _, imported := range input.Imports {
			delete(files, imported.Path)
		}
	}
	if err != nil {
		return nil, err
	}
	return files, addLicences(files, root, slices.Collect(maps.Keys(metafile.Inputs)))
}

var libraryFolder = regexp.MustCompile(`^.*node_modules/((?:@[^/]+/)?[^/]+)`)

// addLicences writes the licences of the libraries among the inputs to NOTICES.txt, for a release to include.
func addLicences(files fstest.MapFS, root string, inputs []string) error {
	folders := map[string]string{}
	for _, input := range inputs {
		if match := libraryFolder.FindStringSubmatch(input); match != nil {
			folders[match[1]] = match[0]
		}
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := os.ReadFile(filepath.Join(root, folders[name], "LICENSE"))
		if err != nil {
			return err
		}
		notices = fmt.Appendf(notices, "==== %s ====\n\n%s\n", name, licence)
		files["NOTICES.txt"] = &fstest.MapFile{Data: notices}
	}
	return nil
}

// globImports expands a style sheet's @import "*/pages/board.css" to every file that matches, so that a
// shared page takes in each game's styles without naming the games.
func globImports(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: `\*.*\.css$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: args.Path, Namespace: "glob", PluginData: args.ResolveDir}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "glob"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		folder, _ := args.PluginData.(string)
		matches, err := filepath.Glob(filepath.Join(folder, args.Path))
		var imports string
		for _, match := range matches {
			imports += fmt.Sprintf("@import %q;\n", filepath.ToSlash(match))
		}
		return api.OnLoadResult{Contents: &imports, ResolveDir: folder, Loader: api.LoaderCSS}, err
	})
}
