// Package static embeds the style sheets, scripts and icons. They are served at addresses that carry a
// hash of them all, so a browser may keep them for good. There is no build step: the scripts are
// served as they are written, but for their comments.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"sync"
)

//go:embed css js icons
var files embed.FS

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

// URL returns the address of a file, such as "css/board.css".
func URL(name string) string { return "/static/" + Build() + "/" + name }

var (
	styleImport = regexp.MustCompile(`(?m)^@import "(.+)";\n`)
	// lineComment is a comment that has its lines to itself.
	lineComment  = regexp.MustCompile(`(?m)^ *(?://.*|/\*(?:[^*]|\*+[^*/])*\*+/)$`)
	scriptImport = regexp.MustCompile(`(?m)^(?:import|import .* from|\} from) "(\..+)";$`)
)

// Read returns a file as a phone gets it. A script keeps its line numbers and loses its comments, which
// are a third of its weight. A style sheet comes with its imports put in place, which saves a round trip
// for each.
func Read(name string) ([]byte, error) {
	content, err := readSource(files, name)
	switch {
	case err != nil:
		return nil, err
	case path.Ext(name) == ".js":
		return withoutComments(content), nil
	case path.Ext(name) == ".css":
		return withImports(name, withoutComments(content))
	default:
		return content, nil
	}
}

// readSource gives scripts and style sheets Unix line ends, whichever they were checked out with.
func readSource(from fs.FS, name string) ([]byte, error) {
	content, err := fs.ReadFile(from, name)
	if extension := path.Ext(name); extension == ".js" || extension == ".css" {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	}
	return content, err
}

func withoutComments(source []byte) []byte {
	return lineComment.ReplaceAllFunc(source, func(comment []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(comment, []byte("\n")))
	})
}

func withImports(name string, content []byte) ([]byte, error) {
	var whole bytes.Buffer
	for _, match := range styleImport.FindAllSubmatch(content, -1) {
		imported, err := Read(path.Join(path.Dir(name), string(match[1])))
		if err != nil {
			return nil, err
		}
		whole.Write(imported)
	}
	whole.Write(styleImport.ReplaceAll(content, nil))
	return whole.Bytes(), nil
}

var imports sync.Map // script → []string

// Imports lists every module that a script needs, so that a page can ask for them all at once.
func Imports(script string) []string {
	if known, found := imports.Load(script); found {
		return known.([]string)
	}
	modules := importsIn(files, script)
	imports.Store(script, modules)
	return modules
}

func importsIn(from fs.FS, script string) []string {
	modules := []string{script}
	for i := 0; i < len(modules); i++ {
		source, _ := readSource(from, modules[i]) // the browser reports a missing one
		for _, match := range scriptImport.FindAllSubmatch(source, -1) {
			if name := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules[1:]
}
