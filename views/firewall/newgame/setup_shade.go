package newgame

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views/i18n"
)

// shadeOf gives a known colour its own shade where the form still holds that of another, as it does
// when "black" is typed over yellow. A shade that the organiser mixed stays.
func shadeOf(name, shade string) string {
	if !slices.ContainsFunc(game.Palette, func(swatch game.Swatch) bool { return swatch.Shade == shade }) {
		return shade
	}
	for _, swatch := range game.Palette {
		for _, language := range i18n.Languages {
			if colourStem(name) == colourStem(language.T("colour."+string(swatch.Colour))) {
				return swatch.Shade
			}
		}
	}
	return shade
}

// colourStem drops accents and the endings of gender and number: černá and cerny, чёрный and черные.
func colourStem(name string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(rules.NameKey(name)))
	return strings.TrimRight(plain, "aeiyаеиоыя")
}
