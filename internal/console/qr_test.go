package console

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// renderAsImage paints a drawing as a terminal would, which only a line that sets its own colours allows.
func renderAsImage(t *testing.T, drawing string) image.Image {
	t.Helper()
	const module = 4
	lines := strings.Split(strings.TrimSuffix(drawing, "\n"), "\n")
	side := len(lines) * 2 * module
	screen := image.NewGray(image.Rect(0, 0, side, side))
	for y := range side {
		line, coloured := strings.CutPrefix(lines[y/module/2], "\x1b[38;5;16;48;5;231m")
		line, reset := strings.CutSuffix(line, "\x1b[0m")
		if !coloured || !reset {
			t.Fatalf("a line depends on the terminal's theme, or spoils it: %q", line)
		}
		inked := []string{"█▀", "█▄"}[y/module%2]
		cells := []rune(line)
		for x := range len(cells) * module {
			if !strings.ContainsRune(inked, cells[x/module]) {
				screen.Set(x, y, color.White)
			}
		}
	}
	return screen
}

func TestTheDrawnCodeScansAsItsText(t *testing.T) {
	const link = "http://192.0.2.1:8080/join#ABCD-EFGH-JKMN-PQRS"
	drawing, err := QR(link)
	if err != nil {
		t.Fatal(err)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(renderAsImage(t, drawing))
	if err != nil {
		t.Fatal(err)
	}
	scanned, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	if scanned.GetText() != link {
		t.Errorf("scanned %q", scanned.GetText())
	}
}

func TestTextTooLongForACodeIsAnError(t *testing.T) {
	if _, err := QR(strings.Repeat("x", 5000)); err == nil {
		t.Error("no error")
	}
}
