package camp

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// scoreText writes a score in its activity's unit. A time is m:ss.
func scoreText(ctx context.Context, value rules.Points, unit game.Unit) string {
	switch {
	case unit != game.Seconds:
		return views.Number(ctx, value)
	case value < 0:
		return "−" + scoreText(ctx, -value, unit)
	case value%minute < 10*rules.OnePoint:
		return fmt.Sprintf("%d:0%s", value/minute, views.Number(ctx, value%minute))
	default:
		return fmt.Sprintf("%d:%s", value/minute, views.Number(ctx, value%minute))
	}
}

const minute = 60 * rules.OnePoint

var (
	numberPattern = regexp.MustCompile(`^([-+]?)()()(\d{1,7}(?:\.\d{1,2})?|\.\d{1,2})$`)
	timePattern   = regexp.MustCompile(`^([-+]?)(?:(\d{1,3}):)?(\d{1,5}):([0-5]\d(?:\.\d{1,2})?)$`)
)

// readScore reads a number with either decimal mark. A time may also be m:ss or h:mm:ss.
func readScore(typed string, unit game.Unit) (rules.Points, error) {
	typed = strings.TrimSpace(typed)
	plain := strings.NewReplacer(",", ".", "−", "-").Replace(typed)
	parts := numberPattern.FindStringSubmatch(plain)
	if parts == nil && unit == game.Seconds {
		parts = timePattern.FindStringSubmatch(plain)
	}
	var value rules.Points
	for _, part := range parts[min(2, len(parts)):] {
		amount, _ := strconv.ParseFloat(part, 64) // a part that is left out is 0
		value = value*60 + rules.Points(math.Round(amount*float64(rules.OnePoint)))
	}
	switch refusal := rules.Errorf(rules.Invalid, "%s is not a score", rules.Quote(typed)); {
	case typed == "":
		return 0, refusal.Because("score.blank")
	case (parts == nil || value > rules.MaxPoints) && unit == game.Seconds:
		return 0, refusal.Because("time.malformed", "Time", typed)
	case parts == nil || value > rules.MaxPoints:
		return 0, refusal.Because("score.malformed", "Text", typed)
	case parts[1] == "-":
		return -value, nil
	default:
		return value, nil
	}
}

// prizesText writes prizes as readPrizes takes them.
func prizesText(ctx context.Context, prizes []rules.Points) string {
	words := make([]string, len(prizes))
	for i, prize := range prizes {
		words[i] = views.Number(ctx, prize)
	}
	return strings.Join(words, " ")
}

// readPrizes reads a list of numbers. A single comma between digits is a decimal mark.
func readPrizes(typed string) (prizes []rules.Points, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(typed, ";", " ")) {
		words := []string{strings.Trim(word, ",")}
		if strings.Count(words[0], ",") > 1 {
			words = strings.Split(words[0], ",")
		}
		for _, word := range slices.DeleteFunc(words, func(word string) bool { return word == "" }) {
			prize, err := readScore(word, game.Number)
			if err != nil {
				return nil, err
			}
			prizes = append(prizes, prize)
		}
	}
	return prizes, nil
}
