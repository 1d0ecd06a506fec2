package console

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// The code sets both of its colours, so it is black on white whatever the terminal's theme. The colours come from the
// 256-colour cube because themes redefine the first sixteen.
const (
	blackOnWhite = "\x1b[38;5;16;48;5;231m"
	resetColours = "\x1b[0m"
)

// QR draws text as a QR code for a terminal that understands ANSI colours, two rows of modules to a line.
func QR(text string) (string, error) {
	// The lowest error correction gives the smallest code, and is enough on a screen.
	code, err := qrcode.New(text, qrcode.Low)
	if err != nil {
		return "", fmt.Errorf("make a QR code: %w", err)
	}
	var drawing strings.Builder
	for line := range strings.Lines(code.ToSmallString(true)) { // true draws the dark modules
		drawing.WriteString(blackOnWhite + strings.TrimSuffix(line, "\n") + resetColours + "\n")
	}
	return drawing.String(), nil
}
