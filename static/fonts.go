package static

import (
	"encoding/base64"
	"errors"
	"regexp"
)

var fontAddress = regexp.MustCompile(`/fonts/\d+/([\w-]+\.woff2)`)

// StyleWithFonts returns a style sheet with its fonts inside it, for a page that is opened without the server.
func StyleWithFonts(name string) (string, error) {
	css, err := Read("css/" + name)
	whole := fontAddress.ReplaceAllStringFunc(string(css), func(address string) string {
		font, fontErr := Read(fontAddress.ReplaceAllString(address, "fonts/$1"))
		err = errors.Join(err, fontErr)
		return "data:font/woff2;base64," + base64.StdEncoding.EncodeToString(font)
	})
	return whole, err
}
