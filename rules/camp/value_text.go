package camp

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"campref/rules"
)

// A phone reads values in static/js/camp/value-text.js. Both readers are tested against testdata/value_cases.json.

var (
	numberPattern = regexp.MustCompile(`^(?:\d+|\d{1,3}(?: \d{3})+)(?:\.\d\d?)?$|^\.\d\d?$`)
	timePattern   = regexp.MustCompile(`^(?:\d+:[0-5]\d|\d*):[0-5]\d(?:\.\d\d?)?$`)
	// minutesOrSeconds is how both 2:30 and 2.3 seconds get typed.
	minutesOrSeconds = regexp.MustCompile(`^\d+\.[0-5]\d$`)
)

// ReadValue returns what a typed value can mean. That is one value, or for a time such as 2.30 two: minutes and
// seconds, and then seconds with decimals.
func ReadValue(typed string, unit Unit) (meanings []rules.Points, err error) {
	typed = strings.TrimSpace(typed)
	digits, negative := strings.CutPrefix(strings.Map(plainCharacter, typed), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	var readings []string
	switch {
	case unit == Seconds && minutesOrSeconds.MatchString(digits):
		readings = []string{strings.Replace(digits, ".", ":", 1), digits}
	case numberPattern.MatchString(digits), unit == Seconds && timePattern.MatchString(digits):
		readings = []string{strings.ReplaceAll(digits, " ", "")}
	}
	for _, reading := range readings {
		size := inSixties(reading)
		if negative {
			size = -size
		}
		if value, inRange := rules.PointsOf(size); inRange && (len(meanings) == 0 || meanings[0] != value) {
			meanings = append(meanings, value)
		}
	}
	if len(meanings) == 0 {
		return nil, notAValue(typed, unit)
	}
	return meanings, nil
}

func plainCharacter(character rune) rune {
	switch {
	case character == ',':
		return '.'
	case character == '−':
		return '-'
	case unicode.IsSpace(character):
		return ' '
	default:
		return character
	}
}

// inSixties adds up numbers between colons, each of which counts sixty times the next. It rounds to hundredths.
func inSixties(text string) (sum float64) {
	for part := range strings.SplitSeq(text, ":") {
		number, _ := strconv.ParseFloat(part, 64) // a part that is left out is 0
		sum = sum*60 + number
	}
	return math.Round(sum*100) / 100
}

func notAValue(typed string, unit Unit) error {
	switch refusal := rules.Errorf(rules.Invalid, "%s is not a score", rules.Quote(typed)); {
	case typed == "":
		return refusal.Because("score.blank")
	case unit == Seconds:
		return refusal.Because("time.malformed", "Time", typed)
	default:
		return refusal.Because("score.malformed", "Text", typed)
	}
}

// ReadPlace reads a place, which may end in a full stop.
func ReadPlace(typed string) (int, error) {
	place, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(typed), "."))
	if err != nil || place < 1 || place > maxRank {
		return 0, rules.Errorf(rules.Invalid, "%s is not a place", rules.Quote(typed)).Because("range.rank", "Low", 1, "High", maxRank)
	}
	return place, nil
}

// SuggestsUnfinished reports whether a result is a time of nothing, which people type for "did not finish".
func (u Unit) SuggestsUnfinished(value rules.Points) bool { return u == Seconds && value == 0 }
