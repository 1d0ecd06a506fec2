package cards

import (
	"context"
	"math"
	"slices"
	"strconv"

	game "campref/rules/firewall"
	"campref/views/i18n"
)

// Symbols tell the colours apart for colour-blind leaders and black-and-white printers. A colour has
// the symbol of its place in the order. Each is an outline in a square of 24.
var Symbols = [game.MaxColours]string{
	"M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z", // circle
	"M12 2 23 21H1z",                        // triangle
	"M12 22C-6 10 5-4 12 6c7-10 18 4 0 16z", // heart
	"M3 3h18v18H3z",                         // square
	"m12 0 10 12-10 12L2 12z",               // diamond
	"m12 1 3.2 7.4 8 .7-6 5.3 1.8 7.9-7-4.2-7 4.2 1.8-7.9-6-5.3 8-.7z", // star
	"M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",                                    // cross
	"M18 3a10.5 10.5 0 1 0 3 15A9 9 0 0 1 18 3z",                       // moon
	"M15 0 3 14h7L8 24 21 9h-8z",                                       // bolt
	"M3 2h18l-7 10 7 10H3l7-10z",                                       // hourglass
}

func SymbolID(index int) string { return "symbol-" + strconv.Itoa(index) }

// Look is how a colour is drawn.
type Look struct{ Shade, Ink, Symbol string }

func LookOf(settings game.Settings, colour game.Colour) Look {
	index := slices.Index(settings.Colours, colour)
	shade := settings.Shades[index]
	return Look{Shade: shade, Ink: inkOn(shade), Symbol: Symbols[index]}
}

// inkOn chooses black or white, whichever stands out more from a shade.
func inkOn(shade string) string {
	luminance := 0.0
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		channel, _ := strconv.ParseUint(shade[1+2*i:3+2*i], 16, 8) // the setup checked it
		luminance += weight * math.Pow(float64(channel)/255, 2.2)
	}
	if luminance > 0.18 {
		return "#000"
	}
	return "#fff"
}

// ColourName translates the colours that the pages know, and leaves the organiser's own as typed.
func ColourName(ctx context.Context, colour game.Colour) string {
	if id := "colour." + string(colour); i18n.Of(ctx).Has(id) {
		return t(ctx, id)
	}
	return string(colour)
}

// Drawn is the part of a row that a page shows. Only a runaway program records more cards than the largest deck has.
func Drawn[Card any](row []Card) []Card { return row[:min(len(row), game.LargestDeck)] }
