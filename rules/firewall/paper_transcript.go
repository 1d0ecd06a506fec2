package firewall

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// transcript turns the lines of a paper log into records, among the records that the station has already.
type transcript struct {
	*State
	PaperPlan
	log   PaperLog
	lines []paperLine
	// records has the record that each line stands for. A record that is still to be written has no position.
	records []*Entry
	own     []*Entry // the station's records that are not the log's, and that no line has matched so far
	old     []*Entry // the records of the log that is replaced, which no line has kept so far
	// moves take matched attempts from a removed card to their line's card, which may have to be written first.
	moves []rules.Draft
}

const unwritten = math.MaxInt

// transcribe matches lines with a station's records as they would be without its log's corrections of them.
func (s *State) transcribe(log PaperLog, lines []paperLine) (PaperPlan, error) {
	undo := s.eraseOwnPlayCorrections(log.Station)
	if len(undo) == 0 {
		return s.matchLines(log, lines)
	}
	uncorrected, err := s.With(undo, 0) // each draft has its stamp
	if err != nil {
		return PaperPlan{}, err
	}
	plan, err := uncorrected.matchLines(log, lines)
	plan.Drafts = slices.Concat(undo, plan.Drafts)
	return plan, err
}

func (s *State) matchLines(log PaperLog, lines []paperLine) (PaperPlan, error) {
	old, own := s.paperAndOwn(log.Station, (*Entry).onPaper)
	old = slices.DeleteFunc(old, func(entry *Entry) bool { return !entry.IsPlay() })
	t := &transcript{State: s, log: log, lines: lines, records: make([]*Entry, len(lines)), own: slices.Clone(own), old: old}
	for _, line := range lines {
		t.Lines = append(t.Lines, PlannedLine{TypedLine: line.TypedLine, Status: LineNew})
	}
	t.findCards()
	t.replaceOldCards(own)
	for i, line := range lines {
		if line.kind != TypeCard {
			if err := t.findPlay(i); err != nil {
				return PaperPlan{}, line.refuse(err)
			}
		}
	}
	for i := range lines {
		if t.records[i].Position == unwritten {
			t.write(i)
		} else if t.Lines[i].matched() {
			t.timeRemembered(i)
		}
		t.Lines[i].Record = t.records[i].ID
	}
	t.showLinesOnce()
	t.Drafts = slices.Concat(t.Drafts, t.moves, s.erase(t.old...), s.eraseRemoved(log.Station))
	return t.PaperPlan, nil
}

// takeFirst removes the first entry that matches from a list, and returns it or nil.
func takeFirst(list *[]*Entry, matches func(*Entry) bool) *Entry {
	i := slices.IndexFunc(*list, matches)
	if i < 0 {
		return nil
	}
	entry := (*list)[i]
	*list = slices.Delete(*list, i, i+1)
	return entry
}

func (t *transcript) newRecord(i int, fields Fields) *Entry {
	line := t.lines[i]
	return &Entry{gamelog.Header{ID: t.log.id(line.Number), Type: line.kind, At: line.at, Position: unwritten}, fields}
}

// findCards gives each card's line its record. The deck has a card once, so the station's own record of the card
// matches whatever its time. A card of the old log keeps its id even if it is mended, because a phone may have named
// the id.
func (t *transcript) findCards() {
	var open []int
	for i, line := range t.lines {
		if line.kind != TypeCard {
			continue
		}
		card := t.newRecord(i, Fields{Team: rules.Some(t.log.Station.Team()), Colour: rules.Some(line.colour), Number: rules.Some(line.number)})
		t.records[i] = card
		if own := takeFirst(&t.own, func(own *Entry) bool { return own.Type == TypeCard && own.Face() == card.Face() }); own != nil {
			t.records[i], t.Lines[i].Status = own, LineMatches
			t.dropTwinOf(own)
		} else {
			open = append(open, i)
		}
	}
	sameFace := func(old, card *Entry) bool { return old.Face() == card.Face() }
	sameTime := func(old, card *Entry) bool { return old.At == card.At }
	for _, same := range []func(old, card *Entry) bool{sameFace, sameTime} {
		open = slices.DeleteFunc(open, func(i int) bool {
			old := takeFirst(&t.old, func(old *Entry) bool { return old.Type == TypeCard && same(old, t.records[i]) })
			if old != nil {
				t.keepCard(i, old)
			}
			return old != nil
		})
	}
}

// dropTwinOf removes the old log's record of a card that the station has too.
func (t *transcript) dropTwinOf(card *Entry) {
	if twin := takeFirst(&t.old, func(old *Entry) bool { return old.Type == TypeCard && old.Face() == card.Face() }); twin != nil {
		t.Drafts = append(t.Drafts, t.removePaper([]*Entry{twin}, append([]*Entry{card}, t.own...)).Drafts...)
	}
}

func (t *transcript) keepCard(i int, old *Entry) {
	card := t.records[i]
	card.ID, card.Position, t.Lines[i].Status = old.ID, old.Position, LineKept
	if old.Face() != card.Face() || old.At != card.At || t.fixedLater(old) {
		t.Lines[i].Status = LineMended
		t.Drafts = append(t.Drafts, t.mendCard(old, card)...)
	}
}

// replaceOldCards removes the old log's cards that no line has kept. A card that is retained stays in the row.
func (t *transcript) replaceOldCards(own []*Entry) {
	isCard := func(entry *Entry) bool { return entry.Type == TypeCard }
	removal := t.removePaper(slices.DeleteFunc(slices.Clone(t.old), func(old *Entry) bool { return !isCard(old) }), own)
	t.old = slices.DeleteFunc(t.old, isCard)
	t.Drafts, t.Retained = append(t.Drafts, removal.Drafts...), removal.Retained
	t.own = append(t.own, removal.Retained...)
}

// before lists what had happened when a line was written: the lines above it, and the station's other
// records up to the end of its second, since paper knows no fractions.
func (t *transcript) before(i int) []*Entry {
	until := t.lines[i].at.Add(rules.Second)
	return append(slices.DeleteFunc(slices.Clone(t.own), func(own *Entry) bool { return own.At >= until }), t.records[:i]...)
}

// findPlay gives the line of a sale or an attempt its record: the station's own record, or else a new record.
func (t *transcript) findPlay(i int) error {
	line := t.lines[i]
	play := t.newRecord(i, Fields{Team: rules.Some(line.team), Colour: rules.Some(line.colour)})
	right := true // the number said is the card's
	if line.kind != TypeSale {
		row := slices.DeleteFunc(t.before(i), func(entry *Entry) bool { return entry.Type != TypeCard })
		if line.position < 1 || line.position > len(row) {
			return rules.Errorf(rules.Invalid, "the row has no card %d at that time", line.position).
				Because("log.position", "Position", line.position, "Count", len(row))
		}
		slices.SortStableFunc(row, func(a, b *Entry) int { return cmp.Compare(t.Settings.Order(a.Face()), t.Settings.Order(b.Face())) })
		card := row[line.position-1]
		play.Fields = Fields{Team: rules.Some(t.log.Station.Team()), Card: rules.Some(card.ID)}
		if line.kind == TypeGuess {
			play.By, play.Number, right = rules.Some(line.team), rules.Some(line.number), line.number == card.Number.Value
		}
		play.Hit = rules.Some(line.hit.Or(right))
	}
	t.records[i] = play
	if own := takeFirst(&t.own, func(own *Entry) bool { return t.samePlay(own, play) }); own != nil {
		t.records[i], t.Lines[i].Status = own, LineMatches
		if own.IsAttempt() && t.Entry(own.Card.Value).Void {
			t.moves = append(t.moves, t.moveAttempt(own, play.Card.Value))
		}
		if line.hit.Or(own.Hit.Value) != own.Hit.Value || line.paid.Or(own.Paid.Value) != own.Paid.Value {
			t.Lines[i].Status = LineDiffers
		}
	}
	return nil
}

// samePlay reports whether a station's record and a line tell of one sale or attempt. Either may have a
// hit without its guesser.
func (t *transcript) samePlay(own, line *Entry) bool {
	switch {
	case !t.Clock.near(own.Span(), line.At):
		return false
	case line.Type == TypeSale:
		return own.Team == line.Team && own.Colour == line.Colour
	case !own.IsAttempt() || own.IsPenalty() || !t.sameCard(own, line):
		return false
	case own.Type == TypeGuess && line.Type == TypeGuess:
		return own.By == line.By && own.Number == line.Number
	default:
		return own.Hit.Value && line.Hit.Value
	}
}

// sameCard also knows two records of one card: the station's and the old log's, or a removed record and its successor.
func (t *transcript) sameCard(own, line *Entry) bool {
	if own.Card == line.Card {
		return true
	}
	card, named := t.Entry(line.Card.Value), t.Entry(own.Card.Value)
	if named != nil && named.Void {
		return slices.ContainsFunc(t.records, func(laid *Entry) bool {
			return laid != nil && laid.ID == line.Card.Value && laid.Face() == named.Face()
		})
	}
	return card != nil && named != nil && !card.onPaper() && named.onPaper() && card.Face() == named.Face()
}

// write adds the record of a line, unless the old log has the very same.
func (t *transcript) write(i int) {
	record := t.records[i]
	if record.Type != TypeCard {
		before := t.before(i)
		t.placeAfter(record, before)
		if record.IsAttempt() {
			t.pay(record, t.lines[i], before)
		}
		if old := takeFirst(&t.old, func(old *Entry) bool { return repeatsInTurn(old, record, before) }); old != nil {
			t.records[i], t.Lines[i].Status = old, LineKept
			return
		}
	}
	t.Drafts = append(t.Drafts, rules.Draft{ID: record.ID, Type: record.Type, At: rules.Some(record.At), Fields: record.Fields})
}

// placeAfter keeps the sheet's order where a phone's stamp is a little later than the sheet's time. It
// never moves play past an end.
func (t *transcript) placeAfter(play *Entry, before []*Entry) {
	typed := play.At
	for _, earlier := range before {
		if earlier.At.Since(typed) <= watchError && !earlier.Earliest.Set && t.Clock.lastInPlay(earlier.At) == earlier.At {
			play.At = max(play.At, earlier.At)
		}
	}
}

// pay works out the verdict and payout that a line leaves out. Bonuses go to the earliest attempts,
// whichever arrived first.
func (t *transcript) pay(attempt *Entry, line paperLine, before []*Entry) {
	bonuses, turned := 0, false
	for _, earlier := range before {
		if earlier.paidBonus() {
			bonuses++
		}
		turned = turned || earlier.Hit.Value && t.sameCard(earlier, attempt)
	}
	due := payout(attempt.Hit.Value, bonuses < t.Settings.BonusAttempts)
	if turned {
		attempt.Hit, due = rules.Some(line.hit.Or(attempt.Type == TypeReveal)), 0
	}
	attempt.Paid = rules.Some(line.paid.Or(due))
}

// repeatsInTurn reports whether an old record can stand for a line. Equal stamps go by arrival, so the record must have
// arrived after the lines above that share its stamp.
func repeatsInTurn(old, record *Entry, before []*Entry) bool {
	return !old.Fixed && old.Type == record.Type && old.At == record.At && reflect.DeepEqual(old.Fields, record.Fields) &&
		!slices.ContainsFunc(before, func(earlier *Entry) bool {
			return earlier.IsAttempt() && earlier.At == old.At && earlier.Position > old.Position
		})
}
