package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// CleanName trims the new name of a game, team, member or colour, and refuses one that cannot be shown.
func CleanName(name, of string) (string, error) { return Setup{}.cleanName(name, of) }

func (s Setup) cleanName(name, of string) (string, error) {
	name = strings.TrimSpace(name)
	visible := func(r rune) bool { return s.stored || unicode.IsGraphic(r) && !unicode.IsSpace(r) }
	switch {
	case !strings.ContainsFunc(s.nameKey(name), visible):
		return "", Errorf(Invalid, "the name of a %s is blank", of).Because("name.blank")
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", Errorf(Invalid, "the %s name %s has a control character in it", of, Quote(name)).
			Because("name.control", "Name", name)
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", Errorf(Limit, "the %s name %s is over the limit of %d characters", of, Quote(name), MaxNameLength).
			Because("name.long", "Name", name, "High", MaxNameLength)
	}
	return name, nil
}

// CleanNames cleans a list of the setup's names, and refuses two that would be read aloud alike.
func (s Setup) CleanNames(names []string, of string) ([]string, error) {
	cleaned := make([]string, len(names))
	seen := map[string]bool{}
	for i, name := range names {
		name, err := s.cleanName(name, of)
		if err != nil {
			return nil, err
		}
		if seen[s.nameKey(name)] {
			return nil, repeatedName(name, of)
		}
		seen[s.nameKey(name)] = true
		cleaned[i] = name
	}
	return cleaned, nil
}

// nameKey is NameKey for a new game. For a stored game it keeps invisible characters, because earlier releases
// accepted names that differ only by those.
func (s Setup) nameKey(name string) string {
	if s.stored {
		return foldName(name)
	}
	return NameKey(name)
}

// NameKey is equal for names that differ only in case, spacing, the encoding of accents, or characters
// that draw nothing. It is empty for a name that looks blank.
func NameKey(name string) string { return foldName(drawn(name)) }

func foldName(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

// drawn drops the characters that draw nothing.
func drawn(name string) string {
	const blackFlag, firstTag, lastTag, brailleBlank = '🏴', 0xe0020, 0xe007e, 0x2800
	inFlag := false
	return strings.Map(func(r rune) rune {
		// The tags after a black flag make it the flag of England, Scotland or Wales.
		inFlag = r == blackFlag || inFlag && r >= firstTag && r <= lastTag
		if r < utf8.RuneSelf || inFlag {
			return r
		}
		if r == brailleBlank || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
}

func repeatedName(name, of string) error {
	return Errorf(Invalid, "the %s name %s is used twice", of, Quote(name)).Because("name.repeated", "Name", name)
}
