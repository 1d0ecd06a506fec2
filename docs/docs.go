// Package docs embeds the parts of the manual that the program shows: the English pages, and their translations in
// a folder for each language.
package docs

import "embed"

// Files has NAME.md in English and LANGUAGE/NAME.md in the other languages.
//
//go:embed guide.md troubleshooting.md */*.md
var Files embed.FS
