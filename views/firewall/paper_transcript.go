package firewall

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
)

// stamped is a draft that has its id and its time, so that a later one can name it.
type stamped struct {
	ID rules.RecordID `json:"id"`
	At rules.Stamp    `json:"at"`
	game.Draft
}

// transcript turns the lines of a paper log into records, among those that the station has already.
type transcript struct {
	*desk
	station rules.Station
	prefix  string // of the new records' ids
	// momentOf places a reading of the game clock in camp time.
	momentOf func(rules.Millis) rules.Stamp

	play    []stamped               // the station's, old and new, in the order of their stamps
	matched map[rules.RecordID]bool // those that a line stands for
	reading rules.Optional[rules.Millis]
	added   []any
}

// take adds the record of one line. A line without a time has that of the line before.
func (s *transcript) take(words []string) error {
	if looksLikeTime.MatchString(words[0]) {
		if err := s.advance(words[0]); err != nil {
			return err
		}
		words = words[1:]
	}
	if !s.reading.Set {
		return rules.Errorf(rules.Invalid, "the first line needs a time").Because("log.untimed")
	}
	read := s.readPlay
	if s.station == rules.Vendor {
		read = s.readSale
	}
	line, err := read(words)
	if err != nil {
		return err
	}
	return s.place(line)
}

func (s *transcript) advance(typed string) error {
	reading, err := game.ParseReading(typed)
	switch {
	case err != nil:
		return err
	case reading < s.reading.Value:
		return rules.Errorf(rules.Invalid, "%s is earlier than the line before", typed).Because("log.earlier", "Time", typed)
	case s.momentOf(reading) > s.now:
		return rules.Errorf(rules.Invalid, "the game clock has not reached %s", typed).Because("time.future", "Time", typed)
	}
	s.reading = rules.Some(reading)
	return nil
}

// place puts a line after all that the station has within its second, since paper knows no fractions.
// If one of those says the same, the line was entered before and adds nothing.
func (s *transcript) place(line logLine) error {
	at, next := s.momentOf(s.reading.Value), s.momentOf(s.reading.Value/rules.Second*rules.Second+rules.Second)
	from, index := at, 0
	for ; index < len(s.play) && s.play[index].At < next; index++ {
		old := s.play[index]
		if old.At >= from && !s.matched[old.ID] && s.repeats(line, index) {
			s.matched[old.ID] = true
			if line.hit.Or(old.Hit.Value) != old.Hit.Value || line.paid.Or(old.Paid.Value) != old.Paid.Value {
				return rules.Errorf(rules.Invalid, "this guess is stored with another verdict or payout").Because("log.differs")
			}
			return nil
		}
		at = max(at, old.At)
	}
	fields, err := s.fieldsOf(line, index)
	if err != nil {
		return err
	}
	record := stamped{rules.RecordID(fmt.Sprint(s.prefix, len(s.added))), at, game.Draft{Type: line.kind, Fields: fields}}
	s.play = slices.Insert(s.play, index, record)
	s.matched[record.ID] = true
	s.added = append(s.added, record)
	return nil
}

func (s *transcript) repeats(line logLine, index int) bool {
	old := s.play[index]
	fields, err := s.fieldsOf(line, index)
	fields.Hit, fields.Paid = old.Hit, old.Paid
	return err == nil && reflect.DeepEqual(old.Draft, game.Draft{Type: line.kind, Fields: fields})
}

// fieldsOf reads a line as of the moment before the record at index.
func (s *transcript) fieldsOf(line logLine, index int) (game.Fields, error) {
	base, number := rules.Some(s.station.Team), rules.Some(line.number)
	switch line.kind {
	case game.TypeSale:
		return game.Fields{Team: rules.Some(line.team), Colour: rules.Some(line.colour)}, nil
	case game.TypeCard:
		return game.Fields{Team: base, Colour: rules.Some(line.colour), Number: number}, nil
	}
	if line.team == s.station.Team {
		return game.Fields{}, rules.Errorf(rules.Invalid, "a team cannot guess at its own base").Because("log.own")
	}
	row := s.rowBefore(index)
	if line.position < 1 || line.position > len(row) {
		return game.Fields{}, rules.Errorf(rules.Invalid, "the row has no card %d at that time", line.position).
			Because("log.position", "Position", line.position, "Count", len(row))
	}
	card := rules.Some(row[line.position-1].ID)
	if line.kind == game.TypeReveal {
		return game.Fields{Team: base, Card: card, Paid: line.paid}, nil
	}
	return game.Fields{Team: base, By: rules.Some(line.team), Card: card, Number: number, Hit: line.hit, Paid: line.paid}, nil
}

func (s *transcript) rowBefore(index int) []stamped {
	row := slices.DeleteFunc(slices.Clone(s.play[:index]), func(play stamped) bool { return play.Type != game.TypeCard })
	order := func(card stamped) int {
		return s.Settings.Order(game.Card{Colour: card.Colour.Value, Number: card.Number.Value})
	}
	slices.SortStableFunc(row, func(a, b stamped) int { return cmp.Compare(order(a), order(b)) })
	return row
}
