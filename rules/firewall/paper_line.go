package firewall

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
)

// Vocabulary has the words that a paper log may use besides the names in the game's setup.
type Vocabulary struct {
	Colours   map[Colour][]string
	Hit, Miss []string
}

// The marks that stand for a verdict in any language. The printed sheet shows the first tick.
var (
	ticks     = []string{"✓", "✔", "☑", "✅", "√"}
	crosses   = []string{"✗", "✘", "✕", "✖", "×", "❌"}
	hitSigns  = []string{"+"}
	missSigns = []string{"-", "−", "–", "x", "х"}
)

// paperLine is one line of a paper log. A sale has a team and a colour, a card a colour and a number,
// a guess a team, a position and a number, and a reveal only a position.
type paperLine struct {
	TypedLine
	at        rules.Stamp
	kind      rules.Type
	team      rules.TeamID
	teamWords int // how many words name the team
	colour    Colour
	position  int // in the row at that moment, from 1
	number    int
	hit       rules.Optional[bool]
	paid      rules.Optional[int]
}

// TypedLine is a line of a paper log's text.
type TypedLine struct {
	Number int // from 1, counting blank lines
	Text   string
}

func (l TypedLine) refuse(reason error) error {
	return rules.Errorf(rules.Invalid, "line %d: %v", l.Number, reason).
		Because("log.line", "Number", l.Number, "Text", l.Text, "Reason", reason)
}

// lineReader reads the text of one station's paper log.
type lineReader struct {
	*State
	station       rules.Station
	words         Vocabulary
	now           rules.Stamp
	names, former teamNames
}

func (s *State) lineReader(station rules.Station, words Vocabulary, now rules.Stamp) lineReader {
	return lineReader{State: s, station: station, words: words, now: now, names: namesOf(s.Setup()), former: s.formerNames()}
}

// looksLikeTime also takes "12.05", so that it is refused as a time and not as a name.
var looksLikeTime = regexp.MustCompile(`^[-−–+]?\d+[:.,]\d`)

func (r lineReader) readAll(text string) ([]paperLine, error) {
	var lines []paperLine
	var previous rules.Optional[rules.Stamp]
	for i, typed := range strings.Split(text, "\n") {
		words := strings.Fields(typed)
		if len(words) == 0 {
			continue
		}
		line, err := r.read(words, previous)
		line.TypedLine = TypedLine{Number: i + 1, Text: strings.Join(words, " ")}
		if err != nil {
			return nil, line.refuse(err)
		}
		lines, previous = append(lines, line), rules.Some(line.at)
	}
	return lines, nil
}

// read gives a line without a time that of the line before.
func (r lineReader) read(words []string, previous rules.Optional[rules.Stamp]) (line paperLine, err error) {
	at := previous.Value
	switch {
	case looksLikeTime.MatchString(words[0]):
		if at, err = r.Clock.Parse(words[0], r.now); err != nil {
			return line, err
		}
		if at < previous.Value {
			return line, rules.Errorf(rules.Invalid, "%s is earlier than the line before", words[0]).Because("log.earlier", "Time", words[0])
		}
		words = words[1:]
	case !previous.Set:
		return line, rules.Errorf(rules.Invalid, "the first line needs a time").Because("log.untimed")
	}
	line, err = r.readUntimed(words)
	line.at = at
	return line, err
}

func (r lineReader) readUntimed(words []string) (paperLine, error) {
	if r.station == Vendor {
		return r.readSale(words)
	}
	return r.readPlay(words)
}

// readSale reads "Owls blue".
func (r lineReader) readSale(words []string) (paperLine, error) {
	for split := len(words) - 1; split > 0; split-- {
		team, isTeam := r.teamNamed(words[:split])
		colour, isColour := r.colourNamed(words[split:])
		if isTeam && isColour {
			return paperLine{kind: TypeSale, team: team, teamWords: split, colour: colour}, nil
		}
	}
	return paperLine{}, rules.Errorf(rules.Invalid, "a sale is a team and a colour").Because("log.sale")
}

// readPlay reads "blue 5", "Owls 3 7" or "? 3". A name may have spaces and digits in it, so the
// longest run of words that names a team is taken.
func (r lineReader) readPlay(words []string) (paperLine, error) {
	if reveal, isReveal := r.readReveal(setMarksApart(words)); isReveal {
		return reveal, rules.CheckRange("paid", reveal.paid.Value, 0, MaxAmount)
	}
	if last := len(words) - 1; last > 0 {
		colour, isColour := r.colourNamed(words[:last])
		if number, err := strconv.Atoi(words[last]); isColour && err == nil {
			return paperLine{kind: TypeCard, colour: colour, number: number}, r.checkNumber(number)
		}
	}
	for split := len(words) - 2; split > 0; split-- {
		team, isTeam := r.teamNamed(words[:split])
		if guess, isGuess := r.readGuess(team, setMarksApart(words[split:])); isTeam && isGuess {
			guess.teamWords = split
			return guess, cmp.Or(r.checkGuesser(team), r.checkNumber(guess.number), rules.CheckRange("paid", guess.paid.Value, 0, MaxAmount))
		}
	}
	return paperLine{}, rules.Errorf(rules.Invalid, "it is neither a card nor a guess").Because("log.play")
}

func (r lineReader) checkGuesser(team rules.TeamID) error {
	if team == r.station.Team() {
		return rules.Errorf(rules.Invalid, "a team cannot guess at its own base").Because("log.own")
	}
	return nil
}

func (r lineReader) checkNumber(number int) error {
	return rules.CheckRange("number", number, 0, r.Settings.MaxNumber)
}

// readGuess reads a position and a number, then perhaps a verdict, then perhaps the credits paid.
func (r lineReader) readGuess(team rules.TeamID, words []string) (paperLine, bool) {
	if len(words) < 2 {
		return paperLine{}, false
	}
	position, positionErr := strconv.Atoi(words[0])
	number, numberErr := strconv.Atoi(words[1])
	guess := paperLine{kind: TypeGuess, team: team, position: position, number: number}
	whole := guess.readOutcome(words[2:], r.words)
	return guess, whole && positionErr == nil && numberErr == nil
}

// readReveal reads a hit whose guesser went unnoted: a question mark and a position. Credits follow only
// a verdict, since a bare number there may as well be the number that was said.
func (r lineReader) readReveal(words []string) (paperLine, bool) {
	if len(words) < 2 || words[0] != "?" {
		return paperLine{}, false
	}
	position, err := strconv.Atoi(words[1])
	reveal := paperLine{kind: TypeReveal, position: position}
	whole := reveal.readOutcome(words[2:], r.words)
	return reveal, whole && err == nil && (len(words) == 2 || reveal.hit.Value)
}

// readOutcome reads the end of an attempt's line, and reports whether that left nothing over.
func (l *paperLine) readOutcome(rest []string, words Vocabulary) bool {
	if len(rest) > 0 {
		if hit, isVerdict := words.verdictNamed(rest[:1]); isVerdict {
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

func (r lineReader) colourNamed(words []string) (Colour, bool) {
	names := map[Colour][]string{}
	for _, colour := range r.Settings.Colours {
		names[colour] = append([]string{string(colour)}, r.words.Colours[colour]...)
	}
	return findByName(words, names)
}

func (v Vocabulary) verdictNamed(words []string) (hit, found bool) {
	return findByName(words, map[bool][]string{
		true:  slices.Concat(v.Hit, ticks, hitSigns),
		false: slices.Concat(v.Miss, crosses, missSigns),
	})
}

// setMarksApart makes two words of "4✓". A phone's keyboard may put an emoji selector after the mark.
func setMarksApart(words []string) []string {
	text := strings.ReplaceAll(strings.Join(words, " "), "\ufe0f", "")
	for _, mark := range slices.Concat(ticks, crosses) {
		text = strings.ReplaceAll(text, mark, " "+mark+" ")
	}
	return strings.Fields(text)
}

// findByName finds what the words name: by a whole name, or else by a beginning that only one thing has.
func findByName[T comparable](words []string, names map[T][]string) (T, bool) {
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
