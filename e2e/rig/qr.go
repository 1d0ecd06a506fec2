package rig

import (
	"bytes"
	"fmt"
	"image/png"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// ReadQR returns the text of the one QR code in a PNG picture, such as [Tab.Picture] takes.
func ReadQR(picture []byte) (string, error) {
	decoded, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		return "", fmt.Errorf("read the picture: %w", err)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(decoded)
	if err != nil {
		return "", fmt.Errorf("read the picture: %w", err)
	}
	// The search that suits photographs misses a few perfect codes, which the reader for bare codes then gets.
	for _, hint := range []gozxing.DecodeHintType{gozxing.DecodeHintType_TRY_HARDER, gozxing.DecodeHintType_PURE_BARCODE} {
		var code *gozxing.Result
		if code, err = qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{hint: true}); err == nil {
			return code.GetText(), nil
		}
	}
	return "", fmt.Errorf("find a QR code: %w", err)
}
