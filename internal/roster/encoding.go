package roster

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// codePage is an encoding with one byte for each letter. Nothing in a file says which one it has.
type codePage struct {
	name     string
	letters  *charmap.Charmap
	cyrillic bool
	// alphabets hold the letters beyond ASCII, one string for each group of languages. A code page
	// without any is used only when it is chosen.
	alphabets []string
}

var codePages = []codePage{
	{"windows-1250", charmap.Windows1250, false, []string{"áčďéěíňóřšťúůýžäĺľôöü", "ąćęłńóśźż", "áéíóöőúüű"}},
	{"windows-1251", charmap.Windows1251, true, []string{"абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў"}},
	{"windows-1252", charmap.Windows1252, false, []string{"àáâãäåæçèéêëìíîïñòóôõöøùúûüÿßœ", "áéíóúýšžäôöü"}},
	{name: "iso-8859-2", letters: charmap.ISO8859_2},
	{name: "cp850", letters: charmap.CodePage850},
	{name: "cp852", letters: charmap.CodePage852},
	{name: "cp866", letters: charmap.CodePage866},
	{name: "koi8-r", letters: charmap.KOI8R},
	{name: "macintosh", letters: charmap.Macintosh},
	{name: "x-mac-cyrillic", letters: charmap.MacintoshCyrillic},
}

func (r *reader) decode(data []byte) (string, error) {
	// DOS ends a file with Ctrl+Z, and some programs fill it up with zeros.
	const padding = "\x1a\x00"
	var text string
	var err error
	wide := wideEncoding(data)
	switch {
	case wide != nil:
		text = decodeAs(wide, data)
	case bytes.IndexByte(bytes.TrimRight(data, padding), 0) >= 0:
		err = errForeign
	case r.options.Encoding == "" && (utf8.Valid(data) || bytes.HasPrefix(data, []byte("\ufeff"))):
		text = decodeAs(utf.UTF8, data)
	default:
		text, err = r.decodeCodePage(data)
	}
	return strings.TrimRight(text, padding), err
}

// wideEncoding recognises UTF-16 and UTF-32 by their mark, or UTF-16 by where its zeros lie.
func wideEncoding(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	var high [2]int // bytes that could be the upper half of a Latin or Cyrillic letter
	for i, b := range data {
		if b <= 4 {
			high[i%2]++
		}
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), high[1] > len(data)/3 && high[0] < high[1]/2:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case high[0] > len(data)/3 && high[1] < high[0]/2:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

func decodeAs(from encoding.Encoding, data []byte) string {
	// A decoder marks what it cannot read with U+FFFD, which is refused in a name.
	text, _ := from.NewDecoder().Bytes(data)
	return string(text)
}

func (r *reader) decodeCodePage(data []byte) (string, error) {
	var likely []Choice // with the whole text as the sample
	for _, page := range codePages {
		text := decodeAs(page.letters, data)
		r.Encodings = append(r.Encodings, Choice{page.name, accentedWords(text)})
		if page.fits(text) && !slices.ContainsFunc(likely, func(c Choice) bool { return c.Sample == text }) {
			likely = append(likely, Choice{page.name, text})
		}
	}
	if name := r.options.Encoding; name != "" {
		return r.decodeChosen(name, data)
	}
	// Čeněk and Søren are written with the same bytes as Èenìk and Sřren. Czech headings settle it.
	sure := len(likely) == 1 || len(likely) > 1 && hasCzechHeading(likely[0].Sample)
	// KOI8-R in small letters looks like windows-1251 in capitals, but for its headings.
	if sure && (hasHeading(likely[0].Sample) || !hasHeading(decodeAs(charmap.KOI8R, data))) {
		r.note(invalid("the text is read as %s", likely[0].Value).Because("roster.note.encoding", "Name", likely[0].Value))
		return likely[0].Sample, nil
	}
	var readings []string
	for _, choice := range r.Encodings {
		readings = append(readings, choice.Value+": "+choice.Sample)
	}
	return "", r.ask(WhichEncoding, invalid("the file is not UTF-8, and its encoding is unclear (%s)", strings.Join(readings, "; ")).
		Because("roster.encoding"))
}

func (r *reader) decodeChosen(name string, data []byte) (string, error) {
	chosen, err := htmlindex.Get(name)
	if err != nil {
		chosen, err = ianaindex.IANA.Encoding(name)
	}
	// ianaindex gives nil for a name that it knows but cannot decode.
	if err != nil || chosen == nil {
		return "", r.ask(WhichEncoding, invalid("%q is not an encoding such as windows-1250", excerpt(name)).Because("roster.encoding"))
	}
	return decodeAs(chosen, data), nil
}

// fits says whether a text, read in this code page, is spelled like one of its languages.
func (p codePage) fits(text string) bool {
	const punctuation = "\u00a0–—„“”‘’‚«»…№•€°§·×"
	var letters []rune
	var amongASCII, apart int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return r < utf8.RuneSelf && !unicode.IsLetter(r) || strings.ContainsRune(punctuation, r)
	}) {
		beyond := slices.DeleteFunc([]rune(word), func(r rune) bool { return r < utf8.RuneSelf })
		if len(beyond) == utf8.RuneCountInString(word) {
			apart += len(beyond)
		} else {
			amongASCII += len(beyond)
		}
		if len(beyond) > 0 && hasOddCase(word) {
			return false
		}
		letters = append(letters, beyond...)
	}
	// Accented Latin letters stand among plain ones, and Cyrillic letters never do.
	return p.cyrillic == (apart > amongASCII) && slices.ContainsFunc(p.alphabets, func(alphabet string) bool {
		return strings.Trim(strings.ToLower(string(letters)), alphabet) == ""
	})
}

// hasOddCase finds words like оТРЯД, which is what KOI8-R looks like in windows-1251.
func hasOddCase(word string) bool {
	letters := []rune(word)
	return len(letters) > 1 && unicode.IsLower(letters[0]) && unicode.IsUpper(letters[1])
}

// accentedWords returns the first few words that look different in each code page.
func accentedWords(text string) string {
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }) {
		if len(word) > utf8.RuneCountInString(word) && !slices.Contains(words, word) {
			if words = append(words, word); len(words) == 4 {
				break
			}
		}
	}
	return excerpt(words...)
}
