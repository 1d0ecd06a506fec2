package firewall

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views/i18n"
)

// logLine is one line of a paper log. A sale has a team and a colour, a card a colour and a number,
// a guess a team, a position and a number, and a reveal only a position.
type logLine struct {
	kind     rules.Type
	team     rules.TeamID
	colour   game.Colour
	position int // in the row at that moment, from 1
	number   int
	hit      rules.Optional[bool]
	paid     rules.Optional[int]
}

// looksLikeTime also takes "12.05", so that it is refused as a time and not as a name.
var looksLikeTime = regexp.MustCompile(`^\d+[:.,]\d`)

// readSale reads "Owls blue".
func (d *desk) readSale(words []string) (logLine, error) {
	for split := len(words) - 1; split > 0; split-- {
		team, isTeam := d.teamCalled(words[:split])
		colour, isColour := d.colourCalled(words[split:])
		if isTeam && isColour {
			return logLine{kind: game.TypeSale, team: team, colour: colour}, nil
		}
	}
	return logLine{}, rules.Errorf(rules.Invalid, "a sale is a team and a colour").Because("log.sale")
}

// readPlay reads "blue 5", "Owls 3 7" or "? 3". A name may have spaces and digits in it, so the
// longest run of words that names a team is taken.
func (d *desk) readPlay(words []string) (logLine, error) {
	if reveal, isReveal := readReveal(words); isReveal {
		return reveal, rules.CheckRange("paid", reveal.paid.Value, 0, game.MaxAmount)
	}
	if last := len(words) - 1; last > 0 {
		colour, isColour := d.colourCalled(words[:last])
		if number, err := strconv.Atoi(words[last]); isColour && err == nil {
			return logLine{kind: game.TypeCard, colour: colour, number: number}, d.checkNumber(number)
		}
	}
	for split := len(words) - 2; split > 0; split-- {
		team, isTeam := d.teamCalled(words[:split])
		if guess, isGuess := readGuess(team, words[split:]); isTeam && isGuess {
			return guess, cmp.Or(d.checkNumber(guess.number), rules.CheckRange("paid", guess.paid.Value, 0, game.MaxAmount))
		}
	}
	return logLine{}, rules.Errorf(rules.Invalid, "it is neither a card nor a guess").Because("log.play")
}

func (d *desk) checkNumber(number int) error {
	return rules.CheckRange("number", number, 0, d.Settings.MaxNumber)
}

// readGuess reads a position and a number, then perhaps a verdict, then perhaps the credits paid.
func readGuess(team rules.TeamID, words []string) (logLine, bool) {
	position, positionErr := strconv.Atoi(words[0])
	number, numberErr := strconv.Atoi(words[1])
	guess := logLine{kind: game.TypeGuess, team: team, position: position, number: number}
	whole := guess.readOutcome(words[2:])
	return guess, whole && positionErr == nil && numberErr == nil
}

// readReveal reads a hit whose guesser went unnoted: a question mark and a position. Credits follow only
// a verdict, since a bare number there may as well be the one that was said.
func readReveal(words []string) (logLine, bool) {
	if len(words) < 2 || words[0] != "?" {
		return logLine{}, false
	}
	position, err := strconv.Atoi(words[1])
	reveal := logLine{kind: game.TypeReveal, position: position}
	whole := reveal.readOutcome(words[2:])
	return reveal, whole && err == nil && (len(words) == 2 || reveal.hit.Value)
}

// readOutcome reads the end of an attempt's line, and reports whether that left nothing over.
func (l *logLine) readOutcome(rest []string) bool {
	if len(rest) > 0 {
		if hit, isVerdict := verdictCalled(rest[:1]); isVerdict {
			l.hit, rest = rules.Some(hit), rest[1:]
		}
	}
	if len(rest) > 0 {
		// "+2" is not taken for two credits, since a hit may have been meant too.
		if paid, err := strconv.ParseUint(rest[0], 10, 16); err == nil {
			l.paid, rest = rules.Some(int(paid)), rest[1:]
		}
	}
	return len(rest) == 0
}

// teamCalled also knows a team by its number, unless that is another team's name.
func (d *desk) teamCalled(words []string) (rules.TeamID, bool) {
	names := map[rules.TeamID][]string{}
	for _, team := range d.setup.TeamList() {
		names[team.ID] = []string{team.Name}
	}
	typed := strings.Join(words, " ")
	number, err := strconv.Atoi(typed)
	if err == nil && number >= 1 && number <= len(names) && !slices.Contains(d.setup.Teams, typed) {
		return rules.TeamID(number), true
	}
	return called(words, names)
}

func (d *desk) colourCalled(words []string) (game.Colour, bool) {
	names := map[game.Colour][]string{}
	for _, colour := range d.Settings.Colours {
		names[colour] = append(translations("colour."+string(colour)), string(colour))
	}
	return called(words, names)
}

func verdictCalled(words []string) (hit, found bool) {
	return called(words, map[bool][]string{
		true:  append(translations("say.base.hit"), "+"),
		false: append(translations("say.base.miss"), "-", "−", "–"),
	})
}

// translations lets a log be typed in the language that it was written in, whatever the page's is.
func translations(id string) []string {
	var texts []string
	for _, language := range i18n.Languages {
		if language.Has(id) {
			texts = append(texts, language.T(id))
		}
	}
	return texts
}

// called finds what the words name: by a whole name, or else by a beginning that only one thing has.
func called[T comparable](words []string, names map[T][]string) (T, bool) {
	typed := rules.NameKey(strings.Join(words, " "))
	var whole, begun []T
	for thing, aliases := range names {
		for _, alias := range aliases {
			alias = rules.NameKey(alias)
			if alias == typed {
				whole = append(whole, thing)
			} else if strings.HasPrefix(alias, typed) {
				begun = append(begun, thing)
			}
		}
	}
	for _, matches := range [][]T{whole, begun} {
		if matches = slices.Compact(matches); len(matches) == 1 {
			return matches[0], true
		} else if len(matches) > 1 {
			break
		}
	}
	var nothing T
	return nothing, false
}
