// Package static embeds the icons, the fonts, and the bundles in dist that "go generate" makes from js and css. They
// are served at addresses that carry a hash of them all, so a browser may cache them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"strings"
	"sync"
)

//go:generate go run ./bundle

//go:embed dist icons fonts/*.woff2
var files embed.FS

//go:embed icons/icon.svg
var icon []byte

// InlineIcon is the icon as a data URL, which saves a page one request. As text it compresses better than as Base64.
var InlineIcon = "data:image/svg+xml," + strings.NewReplacer("#", "%23", "\n", "").Replace(string(icon))

// Build is a hash of every file.
var Build = sync.OnceValue(func() string {
	digest := sha256.New()
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := files.ReadFile(name) // a folder has none
		digest.Write([]byte(name))
		digest.Write(content)
		return nil
	})
	return hex.EncodeToString(digest.Sum(nil)[:5])
})

// URL returns the address of an icon or a bundle. A bundle has the name of its entry point, such as "css/board.css".
func URL(name string) string { return "/static/" + Build() + "/" + name }

// Read returns the icon, font or bundle of that name.
func Read(name string) ([]byte, error) {
	if strings.HasPrefix(name, "icons/") || strings.HasPrefix(name, "fonts/") {
		return files.ReadFile(name)
	}
	return files.ReadFile("dist/" + name)
}
