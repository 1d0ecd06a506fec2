package evening

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach"
	"campref/rules/gamelog"
)

// eveningLog is the log of one evening, open for writing.
type eveningLog struct {
	*gamelog.Log[*Entry]
	seating
	settings *sharedSettings
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	var settings breach.Settings
	if err := json.Unmarshal(setup.Settings, &settings); err != nil {
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	l := &eveningLog{Log: gamelog.New(formatOf(setup), setup), settings: newSharedSettings(settings)}
	if err := l.Replay(records, l.add); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *eveningLog) add(entry *Entry) {
	l.Add(entry)
	l.apply(entry, l.Log)
}

// Append implements rules.GameLog.
func (l *eveningLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	entry, err := l.Judge(sent, at, l.check)
	if err == nil && entry.Type == TypeDraw && entry.Tables == nil {
		entry.Tables, err = Draw(Members(l.Setup()), fmt.Sprint(sent.ID, at))
	}
	if err != nil {
		return rules.Record{}, nil, err
	}
	l.add(entry)
	return sent.Record(at, entry.Fields), l.Outcome(entry), nil
}

// Repeats implements rules.GameLog.
func (l *eveningLog) Repeats(sent rules.Submission, _ rules.Record) (rules.Outcome, bool) {
	stored, repeats := l.Log.Repeats(sent, func(again, stored *Entry) {
		if again.Tables == nil {
			again.Tables = stored.Tables
		}
	})
	return l.Outcome(stored), repeats
}

// State implements rules.GameLog.
func (l *eveningLog) State() rules.State { return newState(l.Records(), l.seating, l.settings) }

func (l *eveningLog) check(entry *Entry) error {
	if entry.IsCorrection() && slices.Contains(typesForwardedToTables, l.Subject(entry).Type) {
		return gamelog.RefuseCorrection(l.Subject(entry).Type)
	}
	switch entry.FieldsOf {
	case gamelog.TypeFreeze:
		return rules.Errorf(rules.Invalid, "an evening cannot be frozen, because every table's result is public")
	case TypeDraw:
		if l.startedAt.Set {
			return rules.Errorf(rules.Invalid, "the evening has started, so the tables stay as they are").Because("evening.started")
		}
		if entry.Tables != nil {
			return checkDraw(entry.Tables, len(l.Setup().Teams))
		}
	case TypeSwap:
		return cmp.Or(
			l.checkSeat("table", entry.Table.Value, "seat", entry.Seat.Value),
			l.checkSeat("withTable", entry.WithTable.Value, "withSeat", entry.WithSeat.Value),
		)
	case TypeAbsent, TypePresent:
		if entry.Child.Set {
			return l.checkChildsSeat(entry)
		}
		return l.checkSeat("table", entry.Table.Value, "seat", entry.Seat.Value)
	case TypeStart:
		return l.checkTable("table", 1)
	case TypeResult:
		return l.checkResult(entry)
	}
	return nil
}

// checkChildsSeat judges a present that gives a child. Until the start, a child without a seat may also add one.
func (l *eveningLog) checkChildsSeat(entry *Entry) error {
	table, seat, child := entry.Table.Value, entry.Seat.Value, entry.Child.Value
	if !seatsFollowChildren(l.Setup()) {
		return rules.Errorf(rules.Invalid, `the seats of an evening of format version %d take no "child"`, l.Setup().Version)
	}
	if err := cmp.Or(l.checkTable("table", table), rules.CheckRange("child", child, 1, gamelog.ChildID(l.ChildCount()))); err != nil {
		return err
	}
	if l.Child(child).Team == 0 {
		return rules.Errorf(rules.Invalid, "child %d is in no team", child).Because("overtaken")
	}
	if !l.canAddSeat(table) || seat != len(l.seats[table-1])+1 {
		return l.checkSeat("table", table, "seat", seat)
	}
	if own, seated := l.seatOf(child); seated {
		return rules.Errorf(rules.Invalid, "child %d has a seat at table %d, so none is added", child, own.Table).
			Because("latecomer.seated", "Name", l.Child(child).Name, "Table", own.Table)
	}
	return nil
}

// checkResult judges a result, or a fix together with the fields that it leaves unchanged.
func (l *eveningLog) checkResult(entry *Entry) error {
	result := entry.Fields
	if entry.IsCorrection() {
		result = l.Corrected(entry.Root).Fields
		rules.UpdateFields(&result, &entry.Fields)
	}
	if !l.startedAt.Set {
		return rules.Errorf(rules.Invalid, "the evening must start before a table has a result").Because("evening.notStarted")
	}
	if err := l.checkTable("table", result.Table.Value); err != nil {
		return err
	}
	return checkPlaces(result.Ranks, result.Money, len(l.seats[result.Table.Value-1]))
}
