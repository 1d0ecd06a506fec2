package camp

import (
	"slices"
	"strings"

	"campref/rules"
)

// chosenPrizes is nil for an activity that pays the default, even if that is stored.
func (a *Activity) chosenPrizes() []rules.Points {
	if prizes := a.Entry.Prizes; len(prizes) > 0 && !slices.Equal(prizes, DefaultPrizes(a.field)) {
		return prizes
	}
	return nil
}

// LastPrizes returns the prizes that were last chosen for an activity, or nil if the camp has only used the default.
// Nobody chose those that a phone gave to its contest.
func (s *State) LastPrizes() []rules.Points {
	for _, activity := range slices.Backward(s.Table.Activities) {
		if prizes := activity.chosenPrizes(); prizes != nil && (!activity.Entry.byLeader() || activity.Entry.Fixed) {
			return prizes
		}
	}
	return nil
}

// UsualPrizes returns what the organiser's activities most often pay, or nil if that is the default. Of equally common
// prizes it takes chosen ones, and the later. A leader's contest pays these and not the last, since nobody is asked, and
// the last may be those of a grand final.
func (s *State) UsualPrizes() (usual []rules.Points) {
	type tally struct {
		prizes []rules.Points
		count  int
	}
	var tallies []tally
	most, defaults := 0, 0
	for _, activity := range s.Table.Activities {
		if activity.Entry.byLeader() || !activity.Placed && activity.Scoring == AsGiven {
			continue
		}
		prizes := activity.chosenPrizes()
		if prizes == nil {
			defaults++
			continue
		}
		i := slices.IndexFunc(tallies, func(other tally) bool { return slices.Equal(other.prizes, prizes) })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, tally{prizes: prizes})
		}
		if tallies[i].count++; tallies[i].count >= most {
			usual, most = prizes, tallies[i].count
		}
	}
	if defaults > most {
		return nil
	}
	return usual
}

// DefaultPrizes returns what an activity that is made now pays, unless it is given prizes.
func (s *State) DefaultPrizes() []rules.Points {
	return DefaultPrizes(len(s.setup.Teams) - len(s.setup.Dropped))
}

// PrizesToStore returns nil for the default prizes, which then go on following the number of teams.
func (s *State) PrizesToStore(prizes []rules.Points) []rules.Points {
	if len(prizes) == 0 || slices.Equal(prizes, s.DefaultPrizes()) {
		return nil
	}
	return prizes
}

// PrizesToStore returns what a fix of the activity stores for some prizes, or for none, which stands for the default.
// A fix cannot take a field away, so the default is spelt out where it replaces other prizes.
func (a *Activity) PrizesToStore(prizes []rules.Points) []rules.Points {
	if len(prizes) == 0 {
		prizes = DefaultPrizes(a.field)
	}
	if a.Entry.Prizes == nil && slices.Equal(prizes, DefaultPrizes(a.field)) {
		return nil
	}
	return prizes
}

// ReadPrizes returns what a typed list of prizes can mean. That is one list, or for a text such as 10,5 two: two
// prizes, and then one with decimals. Among other prizes, a single comma between digits is a decimal mark.
func ReadPrizes(typed string) (meanings [][]rules.Points, err error) {
	words := strings.Fields(strings.ReplaceAll(typed, ";", " "))
	var prizes []rules.Points
	for _, word := range words {
		word = strings.Trim(word, ",")
		parts, partsErr := readEachPrize(word)
		whole, wholeErr := ReadValue(word, Number)
		switch hasComma := strings.Contains(word, ","); {
		case !hasComma || wholeErr != nil:
			if prizes = append(prizes, parts...); partsErr != nil {
				return nil, partsErr
			}
		case len(words) == 1 && partsErr == nil:
			return [][]rules.Points{parts, whole}, nil
		default:
			prizes = append(prizes, whole...)
		}
	}
	return [][]rules.Points{prizes}, nil
}

// readEachPrize takes commas as separators. It refuses 000, because that is the end of a number such as 1 000.
func readEachPrize(word string) (prizes []rules.Points, err error) {
	for part := range strings.FieldsFuncSeq(word, func(character rune) bool { return character == ',' }) {
		prize, err := ReadValue(part, Number)
		if err != nil {
			return nil, err
		}
		if len(part) == len("000") && part[0] == '0' && part[1] != '.' {
			return nil, rules.Errorf(rules.Invalid, "a prize may have no space or comma in it").Because("prizes.thousands")
		}
		prizes = append(prizes, prize...)
	}
	return prizes, nil
}
