package console

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// The code sets both of its colours, so it is black on white whatever the terminal's theme. They come from the
// 256-colour cube because themes redefine the first sixteen.
const (
	blackOnWhite = "\x1b[38;5;16;48;5;231m"
	resetColours = "\x1b[0m"
)

// QR draws text as a QR code for a terminal that understands ANSI colours, two rows of modules to a line.
func QR(text string) (string, error) {
	// A screen gets no smudges, and the least correction gives the smallest code.
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return "", fmt.Errorf("make a QR code: %w", err)
	}
	dark := code.Bitmap()
	var drawing strings.Builder
	for y := 0; y < len(dark); y += 2 {
		drawing.WriteString(blackOnWhite)
		for x, upper := range dark[y] {
			drawing.WriteRune(block(upper, y+1 < len(dark) && dark[y+1][x]))
		}
		drawing.WriteString(resetColours + "\n")
	}
	return drawing.String(), nil
}

func block(upper, lower bool) rune {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	default:
		return ' '
	}
}
