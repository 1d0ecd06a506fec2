package printouts

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// drawnCode is a QR code as an SVG path, which prints sharply at any size and needs no address of its
// own for the secret that it holds.
type drawnCode struct{ viewBox, path string }

func drawCode(text string) (drawnCode, error) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return drawnCode{}, err
	}
	var path strings.Builder
	modules := code.Bitmap()
	for y, row := range modules {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return drawnCode{viewBox: fmt.Sprintf("0 0 %[1]d %[1]d", len(modules)), path: path.String()}, nil
}
