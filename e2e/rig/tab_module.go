package rig

import (
	"fmt"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Import runs modules of static/js in the page, and makes their exports the global "imported".
// The product serves only whole pages' bundles, so these are copies that share no state with the page's own.
func (tab *Tab) Import(modules ...string) {
	tab.t.Helper()
	var source strings.Builder
	for _, module := range modules {
		fmt.Fprintf(&source, "export * from %q;\n", "./"+module)
	}
	result := api.Build(api.BuildOptions{
		Stdin:      &api.StdinOptions{Contents: source.String(), ResolveDir: RepoPath(tab.t, "static/js")},
		Bundle:     true,
		Format:     api.FormatIIFE,
		GlobalName: "imported",
	})
	if len(result.Errors) > 0 {
		if _, err := os.Stat(RepoPath(tab.t, "node_modules")); err != nil && strings.HasPrefix(result.Errors[0].Text, "Could not resolve") {
			SkipUnlessInCI(tab.t, "the bundled libraries are not installed: run `npm ci` at the top of the checkout")
		}
		tab.t.Fatalf("import %q: %s", modules, result.Errors[0].Text)
	}
	tab.Eval(fmt.Sprintf("(() => { %s; window.imported = imported; })()", result.OutputFiles[0].Contents), nil)
}
