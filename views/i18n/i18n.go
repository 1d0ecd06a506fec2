// Package i18n holds the wording of the interface in every language, and chooses the language.
//
// The catalogue is locales/LANGUAGE/AREA.json. A message is a text, or an object of plural forms that a
// value named Count chooses from. Messages whose id begins with "say." are also sent to scripts, which
// know only the plain {{.Name}} placeholder.
package i18n

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed locales
var locales embed.FS

// Language is one language of the interface.
type Language struct {
	Code string
	Name string // in itself

	load      sync.Once
	forms     map[string]*Forms
	localizer *goi18n.Localizer
}

// Forms is one message by plural category. A message without plurals has only Other.
type Forms struct {
	One   string `json:"one,omitempty"`
	Two   string `json:"two,omitempty"`
	Few   string `json:"few,omitempty"`
	Many  string `json:"many,omitempty"`
	Other string `json:"other"`
}

func (f *Forms) hasPlurals() bool { return *f != Forms{Other: f.Other} }

// isFixed reports whether a message reads the same whatever its values.
func (f *Forms) isFixed() bool { return !f.hasPlurals() && !strings.Contains(f.Other, "{{") }

// UnmarshalJSON reads a text or an object of forms.
func (f *Forms) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &f.Other) == nil {
		return nil
	}
	type object Forms // without this method
	return json.Unmarshal(data, (*object)(f))
}

// Languages lists the languages. The first is for a browser that knows none of them.
var Languages = []*Language{
	{Code: "en", Name: "English"},
	{Code: "cs", Name: "Čeština"},
	{Code: "ru", Name: "Русский"},
}

// ByCode returns the language with this code, if there is one.
func ByCode(code string) (*Language, bool) {
	for _, known := range Languages {
		if known.Code == code {
			return known, true
		}
	}
	return Languages[0], false
}

// Match chooses a language from an Accept-Language header. Slovak speakers read Czech.
func Match(header string) *Language {
	wishes, _, _ := language.ParseAcceptLanguage(header) // a malformed one wishes for nothing
	for _, wish := range wishes {
		base, _ := wish.Base()
		if found, known := ByCode(strings.Replace(base.String(), "sk", "cs", 1)); known {
			return found
		}
	}
	return Languages[0]
}

// Messages returns the messages whose id begins with one of the prefixes.
func (l *Language) Messages(prefixes ...string) map[string]Forms {
	l.load.Do(l.read)
	chosen := map[string]Forms{}
	for id, forms := range l.forms {
		for _, prefix := range prefixes {
			if strings.HasPrefix(id, prefix) {
				chosen[id] = *forms
			}
		}
	}
	return chosen
}

// Has reports whether there is a message with this id.
func (l *Language) Has(id string) bool {
	l.load.Do(l.read)
	return l.forms[id] != nil
}

// T returns a message, given its values as pairs of name and value. An unknown id comes back as it is.
func (l *Language) T(id string, values ...any) string {
	if !l.Has(id) {
		return id
	}
	forms := l.forms[id]
	if len(values) == 0 || forms.isFixed() {
		return forms.Other
	}
	data := map[string]any{}
	for i := 0; i+1 < len(values); i += 2 {
		data[values[i].(string)] = values[i+1]
	}
	config := &goi18n.LocalizeConfig{MessageID: id, TemplateData: data}
	if forms.hasPlurals() {
		config.PluralCount = data["Count"]
	}
	text, _ := l.localizer.Localize(config) // it falls back to the form "other"
	return text
}

// read panics on a malformed catalogue, which is embedded, so any test would have found it.
func (l *Language) read() {
	l.forms = map[string]*Forms{}
	names, _ := fs.Glob(locales, "locales/"+l.Code+"/*.json")
	for _, name := range names {
		data, _ := locales.ReadFile(name)
		if err := json.Unmarshal(data, &l.forms); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	tag := language.MustParse(l.Code)
	bundle := goi18n.NewBundle(tag)
	for id, forms := range l.forms {
		if !forms.isFixed() {
			bundle.MustAddMessages(tag, &goi18n.Message{
				ID: id, One: forms.One, Two: forms.Two, Few: forms.Few, Many: forms.Many, Other: forms.Other,
			})
		}
	}
	l.localizer = goi18n.NewLocalizer(bundle, l.Code)
}

type contextKey struct{}

// With returns a context whose templates speak the language.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, contextKey{}, l)
}

// Of returns the language of a context.
func Of(ctx context.Context) *Language {
	if l, chosen := ctx.Value(contextKey{}).(*Language); chosen {
		return l
	}
	return Languages[0]
}

// T returns a message in the language of a context, with each text among its values isolated.
func T(ctx context.Context, id string, values ...any) string {
	values = slices.Clone(values)
	for i := 1; i < len(values); i += 2 {
		if value := reflect.ValueOf(values[i]); value.Kind() == reflect.String {
			if isolated := Isolate(ctx, value.String()); isolated != value.String() {
				values[i] = isolated
			}
		}
	}
	return Of(ctx).T(id, values...)
}
