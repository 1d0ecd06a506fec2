package roster

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"

	"campref/rules"
)

// The encodings that are offered, commonest first. Options.Encoding may also name any other.
var (
	codePages = []string{"windows-1250", "windows-1251", "windows-1252", "macintosh", "x-mac-cyrillic", "iso-8859-2", "cp850", "cp852", "cp866", "koi8-r"}
	utf16     = []string{"utf-16le", "utf-16be"}
)

// padding may follow a text: DOS ends a file with Ctrl+Z, and some programs fill a file up with zeros.
const padding = "\x1a\x00"

// readText reads UTF-8, marked Unicode or the chosen encoding. Nothing in any other text says which
// encoding it has, so readText asks.
func (r *reader) readText(data []byte) (string, error) {
	name := r.options.Encoding
	text, ok := decode(data, name)
	if !ok || name != "" {
		r.Encodings = encodingChoices(data)
	}
	if ok {
		return text, nil
	}
	if len(r.Encodings) == 0 {
		return "", errForeign
	}
	cause := "the text is not UTF-8, and the file does not say which encoding it has"
	if name != "" {
		cause = "the text cannot be read as " + rules.Quote(name)
	}
	return "", r.ask(WhichEncoding, invalid("%s", cause).Because("roster.encoding"))
}

// decode goes by the byte order mark, or else by the named encoding, which is UTF-8 if the name is blank.
// It fails for an unknown name, for invalid UTF-8, and for a zero inside the text.
func decode(data []byte, name string) (text string, ok bool) {
	unmarked := encoding.UTF8Validator
	if name != "" {
		named := encodingNamed(name)
		if named == nil {
			return "", false
		}
		unmarked = named.NewDecoder()
	}
	decoder := unicode.BOMOverride(unmarked)
	// BOMOverride does not know the marks of UTF-32.
	if bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")) {
		decoder = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	}
	text, _, err := transform.String(decoder, string(data))
	// U+FFFD stands for whatever is damaged in a marked text, and is refused in a name.
	text = strings.ToValidUTF8(strings.TrimRight(text, padding), "\ufffd")
	return text, err == nil && !strings.Contains(text, "\x00")
}

// encodingNamed takes a web or IANA name, and returns nil if the encoding is unknown or unsupported.
func encodingNamed(name string) encoding.Encoding {
	named, err := htmlindex.Get(name)
	if err != nil {
		named, _ = ianaindex.IANA.Encoding(name)
	}
	return named
}

// encodingChoices offers each different way to read the data that has a character for every byte.
func encodingChoices(data []byte) (choices []Choice) {
	names, hasZeros := codePages, bytes.Contains(bytes.TrimRight(data, padding), []byte{0})
	if hasZeros {
		names = utf16
	}
	var texts []string
	for _, name := range names {
		text, ok := decode(data, name)
		// Almost any bytes pass for UTF-16, but only a list has lines.
		if ok && !strings.Contains(text, "\ufffd") && (!hasZeros || strings.ContainsAny(text, "\r\n")) && !slices.Contains(texts, text) {
			texts = append(texts, text)
			choices = append(choices, Choice{name, sample(text)})
		}
	}
	return choices
}

// sample returns the first few names that each show another letter beyond ASCII, or else the start of the text.
func sample(text string) string {
	const most = 4
	var names []string
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators+"\"\r\n", r) }) {
		shown := strings.Join(names, "")
		if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf && !strings.ContainsRune(shown, r) }) {
			if names = append(names, excerpt(name)); len(names) == most {
				break
			}
		}
	}
	if names == nil {
		return excerpt(text)
	}
	return excerpt(names...)
}
