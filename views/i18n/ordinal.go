package i18n

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// ordinal is the message whose forms follow a language's rules for ordering, not for counting. Czech and Russian have
// one form, and English has four.
const ordinal = "say.station.nth"

// Nth gives "3rd" in English. Czech and Russian decline an ordinal, so the message around it adds the ending.
func (l *Language) Nth(position int) string {
	l.load.Do(l.read)
	forms := l.forms[ordinal]
	texts := map[plural.Form]string{plural.One: forms.One, plural.Two: forms.Two, plural.Few: forms.Few, plural.Many: forms.Many}
	text := cmp.Or(texts[plural.Ordinal.MatchPlural(language.Make(l.Code), position, 0, 0, 0, 0)], forms.Other)
	return strings.ReplaceAll(text, "{{.Count}}", strconv.Itoa(position))
}
