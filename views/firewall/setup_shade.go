package firewall

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views/i18n"
)

// otherShades has the everyday colours outside the palette, by their names in every language.
var otherShades = map[string][]string{
	"#6b1f8f": {"purple", "purpurová", "nachová", "пурпурный", "лиловый"},
	"#c5a3e8": {"lilac", "lavender", "šeříková", "сиреневый"},
	"#d6249f": {"magenta", "crimson", "malinová", "малиновый"},
	"#7a1230": {"maroon", "burgundy", "vínová", "bordó", "бордовый"},
	"#7cc7f5": {"light blue", "sky blue", "světle modrá", "bleděmodrá", "голубой"},
	"#14286e": {"dark blue", "navy", "navy blue", "tmavě modrá", "тёмно-синий"},
	"#1fc4c4": {"turquoise", "cyan", "teal", "tyrkysová", "бирюзовый"},
	"#9fdc4a": {"light green", "lime", "lime green", "světle zelená", "салатовый", "светло-зелёный"},
	"#0b4a24": {"dark green", "tmavě zelená", "тёмно-зелёный"},
	"#e3cfa6": {"beige", "cream", "béžová", "бежевый"},
	"#c9a227": {"gold", "golden", "zlatá", "золотой"},
	"#c0c5ca": {"silver", "stříbrná", "серебряный", "серебристый"},
	"#80868b": {"grey", "gray", "šedá", "šedivá", "серый"},
}

// shadesByStem has every shade that a name stands for. The form's script gets the same table.
var shadesByStem = sync.OnceValue(func() map[string]string {
	shades := map[string]string{}
	for shade, names := range otherShades {
		for _, name := range names {
			shades[colourStem(name)] = shade
		}
	}
	for _, swatch := range game.Palette {
		for _, language := range i18n.Languages {
			shades[colourStem(language.T("colour."+string(swatch.Colour)))] = swatch.Shade
		}
	}
	return shades
})

// shadeOf gives a colour its own shade where the form still holds another colour's shade, as it does when "purple" is
// typed over orange. A shade that the organiser mixed stays.
func shadeOf(name, shade string) string {
	if !slices.ContainsFunc(game.Palette, func(swatch game.Swatch) bool { return swatch.Shade == shade }) {
		return shade
	}
	return cmp.Or(shadesByStem()[colourStem(name)], shade)
}

// colourStem drops accents and the endings of gender and number: černá and cerny, чёрный and черные.
// static/js/firewall/setup.js does the same while a name is typed.
func colourStem(name string) string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(rules.NameKey(name)))
	return strings.TrimRight(plain, "aeiyаеиоыя")
}
