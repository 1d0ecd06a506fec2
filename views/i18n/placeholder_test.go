package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// wordings are the functions that take a message's id and then its values, by the position of the id and its prefix.
var wordings = map[string]struct {
	position int
	prefix   string
}{"t": {1, ""}, "T": {1, ""}, "ForKind": {2, ""}, "Because": {0, "problem."}}

func literal(expression ast.Expr) (string, bool) {
	if text, is := expression.(*ast.BasicLit); is {
		value, err := strconv.Unquote(text.Value)
		return value, err == nil
	}
	return "", false
}

// messageOf returns the message that a call names outright, with the placeholders that the call fills.
func messageOf(call *ast.CallExpr) (id string, filled []string) {
	name, _ := call.Fun.(*ast.Ident)
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		name = selector.Sel
	}
	wording, words := wordings[name.String()]
	if !words || call.Ellipsis.IsValid() || len(call.Args) <= wording.position {
		return "", nil
	}
	id, _ = literal(call.Args[wording.position])
	for _, argument := range call.Args[wording.position+1:] {
		if text, is := literal(argument); is {
			filled = append(filled, "{{."+text+"}}")
		}
	}
	return wording.prefix + id, filled
}

// The tests that open pages look for placeholders in the messages whose ids are worked out, and in those of scripts.
func TestEveryCallThatNamesAMessageFillsItsPlaceholders(t *testing.T) {
	english, files, checked := Languages[0].Messages(""), token.NewFileSet(), 0
	check := func(node ast.Node) bool {
		if call, is := node.(*ast.CallExpr); is {
			id, filled := messageOf(call)
			for _, wanted := range placeholder.FindAllString(english[id].Other, -1) {
				if checked++; !slices.Contains(filled, wanted) {
					t.Errorf("%s: %s lacks %s", files.Position(call.Pos()), id, wanted)
				}
			}
		}
		return true
	}
	for _, folder := range []string{"views", "handlers", "app", "referee", "rules", "internal"} {
		err := filepath.WalkDir(filepath.Join("..", "..", folder), func(name string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, check)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if checked == 0 {
		t.Error("no call with a placeholder was found")
	}
}
