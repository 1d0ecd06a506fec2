package help

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"campref/docs"
	"campref/views/i18n"
)

// ManualNames are the pages of the manual. Each is docs/NAME.md, with the title help.NAME.
var ManualNames = []string{"guide", "troubleshooting"}

// Manual is one page of the manual in one language.
type Manual struct {
	Name     string
	Sections []Section
	// Opening is the HTML before the first section, and Body the HTML from there on.
	Opening, Body string
}

// Section is a heading below the title. An English heading's anchor is made from its words, as a Git host would
// make it. A translation gives the same anchor in braces.
type Section struct {
	Anchor, Title string
	Minor         bool
}

// ReadManual renders a page afresh, so that an idle server holds none in memory.
func ReadManual(name string, language *i18n.Language) (Manual, error) {
	file := name + ".md"
	if language != i18n.Languages[0] {
		file = language.Code + "/" + file
	}
	source, err := docs.Files.ReadFile(file)
	if err != nil {
		return Manual{}, err
	}
	markdown := goldmark.New(goldmark.WithParserOptions(parser.WithAutoHeadingID(), parser.WithHeadingAttribute()))
	document := markdown.Parser().Parse(text.NewReader(source))
	relink(document)

	manual := Manual{Name: name}
	var opening, body bytes.Buffer
	out := &opening
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		if heading, is := block.(*ast.Heading); is && heading.Level > 1 {
			manual.Sections, out = append(manual.Sections, sectionOf(heading, source)), &body
		}
		// The pictures are of the English pages, and the reader has the real ones.
		if first := block.FirstChild(); first != nil && first.Kind() == ast.KindImage {
			continue
		}
		if err := markdown.Renderer().Render(out, source, block); err != nil {
			return Manual{}, err
		}
	}
	manual.Opening, manual.Body = opening.String(), body.String()
	return manual, nil
}

// IsManual reports whether a name under /help is a page of the manual, and not a kind of game.
func IsManual(name string) bool { return slices.Contains(ManualNames, name) }

func sectionOf(heading *ast.Heading, source []byte) Section {
	id, _ := heading.AttributeString("id")
	anchor, _ := id.([]byte)
	return Section{Anchor: string(anchor), Title: strings.TrimSpace(string(heading.Lines().Value(source))), Minor: heading.Level > 2}
}

// relink leads a link to NAME.md to the program's page of that name: the manual's, or a game's rules.
func relink(document ast.Node) {
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
		if link, is := node.(*ast.Link); is && entering {
			if file, anchor, found := strings.Cut(string(link.Destination), ".md"); found {
				link.Destination = []byte(Path(path.Base(file)) + anchor)
			}
		}
		return ast.WalkContinue, nil
	})
}
