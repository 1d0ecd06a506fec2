package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// pluralForms are the categories into which each language puts whole numbers, and the fallback.
var pluralForms = map[string][]string{
	"en": {"one", "other"},
	"cs": {"one", "few", "other"},
	"ru": {"one", "few", "many", "other"},
}

var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

// placeholders lists those of a text but the count, which a form for one number may spell out.
func placeholders(text string) []string {
	found := placeholder.FindAllString(strings.ReplaceAll(text, "{{.Count}}", ""), -1)
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func TestEveryLanguageHasEveryMessageWithItsFormsAndPlaceholders(t *testing.T) {
	english := Languages[0].Messages("")
	for _, language := range Languages {
		messages := language.Messages("")
		for id := range english {
			if !language.Has(id) {
				t.Errorf("%s lacks %s", language.Code, id)
			}
		}
		for id, forms := range messages {
			original := english[id].Other
			if original == "" {
				t.Errorf("%s has %s, which English lacks", language.Code, id)
			}
			if strings.Contains(forms.Other, "{{.Count}}") != strings.Contains(original, "{{.Count}}") {
				t.Errorf("%s %s: only one of %q and %q has the count", language.Code, id, forms.Other, original)
			}
			texts := map[string]string{"one": forms.One, "two": forms.Two, "few": forms.Few, "many": forms.Many, "other": forms.Other}
			for _, form := range pluralForms[language.Code] {
				if texts[form] == "" && (form == "other" || forms.hasPlurals() && id != ordinal) {
					t.Errorf("%s %s lacks the form %q", language.Code, id, form)
				}
			}
			for _, text := range texts {
				if text != "" && !slices.Equal(placeholders(text), placeholders(original)) {
					t.Errorf("%s %s: %q has other placeholders than %q", language.Code, id, text, original)
				}
			}
		}
	}
}

// mentions maps what a pattern's group matches in the hand-written source of some folders to a file
// that has it.
func mentions(t *testing.T, pattern string, folders ...string) map[string]string {
	t.Helper()
	root, expression, found := os.DirFS("../.."), regexp.MustCompile(pattern), map[string]string{}
	for _, folder := range folders {
		err := fs.WalkDir(root, folder, func(name string, _ fs.DirEntry, err error) error {
			generated := strings.HasSuffix(name, "_templ.go") || strings.HasSuffix(name, "_test.go")
			if err != nil || generated || !slices.Contains([]string{".go", ".templ", ".js"}, path.Ext(name)) {
				return err
			}
			source, err := fs.ReadFile(root, name)
			for _, match := range expression.FindAllSubmatch(source, -1) {
				found[string(match[1])] = name
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(found) == 0 {
		t.Fatalf("nothing in %v matches %s", folders, pattern)
	}
	return found
}

func TestEveryMessageThatTheSourceNamesExists(t *testing.T) {
	english := Languages[0]
	areas := map[string]bool{}
	for id := range english.Messages("") {
		area, _, _ := strings.Cut(id, ".")
		areas[area] = true
	}
	// An id may also reach its call through a variable, so anything that looks like one counts.
	named := mentions(t, `"((?:`+strings.Join(slices.Collect(maps.Keys(areas)), "|")+`)\.[\w.]*)"`, "views")
	maps.Copy(named, mentions(t, `\b[tT]\(ctx, "([^"]+)"`, "views"))
	maps.Copy(named, mentions(t, "(?:\\bt\\(|[?:=,] )[\"`](say\\.[\\w.]*)", "static/js"))
	maps.Copy(named, mentions(t, "\\bt\\([\"`]([\\w.]+)", "static/js"))
	for reason, file := range mentions(t, `Because\("([^"]+)"`, "rules", "referee", "handlers", "views", "internal") {
		named["problem."+reason] = file
	}
	for id, file := range named {
		isFile := slices.Contains([]string{".css", ".js"}, path.Ext(id))
		isPrefix := strings.HasSuffix(id, ".") && len(english.Messages(id)) > 0
		if !english.Has(id) && !isPrefix && !isFile {
			t.Errorf("%s names the message %s, which does not exist", file, id)
		}
	}
}

func TestEveryColourStageAndNoticeHasItsWording(t *testing.T) {
	var ids []string
	for _, swatch := range firewall.Palette {
		ids = append(ids, "colour."+string(swatch.Colour))
	}
	for _, stage := range []rules.Stage{rules.Ready, rules.Running, rules.Paused, rules.Ended} {
		ids = append(ids, "stage."+string(stage))
	}
	for code := range mentions(t, `(?m)^\t[A-Z]\w+ += "([a-z_]+)"$`, "rules/firewall/notice.go") {
		ids = append(ids, "notice."+code)
	}
	for _, id := range ids {
		if len(Languages[0].Messages(id)) == 0 {
			t.Errorf("there is no message %s", id)
		}
	}
}

func TestBrowserGetsTheFirstOfItsLanguagesThatIsKnown(t *testing.T) {
	for header, want := range map[string]string{"de, ru;q=0.5, cs-CZ;q=0.8": "cs", "sk": "cs", "ru-RU": "ru", "fr": "en", ";;": "en"} {
		if got := Match(header).Code; got != want {
			t.Errorf("%q gets %s, want %s", header, got, want)
		}
	}
}
