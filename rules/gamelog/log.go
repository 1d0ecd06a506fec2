package gamelog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"campref/rules"
)

// MaxText is the length of the longest reason or note, in characters.
const MaxText = 500

// Format describes a game's own records.
type Format[E Entry] struct {
	Title    string
	MaxTeams int
	// Children is set if each member has a number that stays with them.
	Children bool
	// Types lists the types that each role writes. The organiser may also write the other roles' types.
	Types map[rules.Role][]rules.Type
	// Permanent lists the types that cannot be voided, such as a type that makes a station.
	Permanent []rules.Type
	// Shared lists the types that other stations' records name, which stay when all of a device's records are removed.
	Shared []rules.Type
	// Owner says whose record an entry is, given the role that writes its type.
	Owner func(entry E, writer rules.Role) rules.Station
	// OrganiserOnly reports whether a station may not correct an entry, though the entry is the station's own. The
	// function may be nil.
	OrganiserOnly func(entry E) bool
	// Independent reports whether a station may still make a correction, though the organiser has made another of the
	// same record. The function may be nil, for never.
	Independent func(organisers, stations E) bool
	// CeremonySteps may be nil for a ceremony that has an opening, and a step for each team.
	CeremonySteps func(setup rules.Setup) int
}

// Log is the records of one game, open for writing. An entry never changes once it is added.
type Log[E Entry] struct {
	format      Format[E]
	first       rules.Setup
	present     *presentTeams // nil while it is out of date
	firstNames  []string      // of the children, in the order of their numbers
	numbers     map[memberList][]ChildID
	teamChanges []int // the positions of the records that change the teams
	stored      []E
	positions   *positions
	shown       shownEntries[E]
	marks       []int // the positions of the dismissals and the ceremony's steps
	corrector   corrector[E]
	encoders    sync.Map    // a *rules.ListEncoder[Entry] for each station
	takenOver   map[int][]E // by a record's position, the entries that keep its station from correcting it
}

// New returns an empty log.
func New[E Entry](format Format[E], setup rules.Setup) *Log[E] {
	return &Log[E]{
		format: format, first: setup, present: &presentTeams{setup, newRoster(setup, format.MaxTeams)},
		firstNames: slices.Concat(setup.Members...), numbers: map[memberList][]ChildID{},
		positions: &positions{byID: map[rules.RecordID]int{}}, takenOver: map[int][]E{},
	}
}

// load reads a stored record as the next entry, without judging it again.
func (l *Log[E]) load(record rules.Record) (E, error) {
	entry := newEntry[E]()
	*entry.Head() = Header{ID: record.ID, Type: record.Type, At: record.At, Sender: record.Sender, Device: record.Device, Author: record.Author}
	if err := cmp.Or(json.Unmarshal(record.Fields, entry.Body()), l.link(entry)); err != nil {
		return entry, fmt.Errorf("read record %s: %w", record.ID, err)
	}
	return entry, nil
}

// FirstSetup returns the setup that the game was created with.
func (l *Log[E]) FirstSetup() rules.Setup { return l.first }

// Replay loads stored records in order. It hands each entry to add, which must call Add.
func (l *Log[E]) Replay(records []rules.Record, add func(E)) error {
	for _, record := range records {
		entry, err := l.load(record)
		if err != nil {
			return err
		}
		add(entry)
	}
	return nil
}

// Judge reads a submission as the next entry. It refuses a submission that is malformed, is not the sender's to
// write, names a record that the sender cannot see, or has a value that checkValues refuses.
func (l *Log[E]) Judge(sent rules.Submission, at rules.Stamp, checkValues func(E) error) (E, error) {
	entry, err := l.read(sent)
	if err != nil {
		return entry, err
	}
	head, common := entry.Head(), entry.Common()
	head.At = at
	err = cmp.Or(
		l.checkTeamChange(entry),
		checkValues(entry),
		rules.CheckStamp("newAt", common.NewAt.Value),
		rules.CheckRange("step", common.Step.Value, 0, l.ceremonySteps()),
		CheckText("notice", common.Notice),
	)
	switch {
	case err != nil, sent.Sender == rules.Organiser:
		return entry, err
	case !head.WritableBy(sent.Sender):
		return entry, anotherStations(sent.Type)
	case common.NewAt.Set:
		return entry, rules.Errorf(rules.Forbidden, `only the organiser may give "newAt"`)
	case head.IsCorrection() && l.isTakenOver(entry):
		return entry, rules.Errorf(rules.Forbidden, "the organiser has corrected this record, and only they may change it")
	}
	return entry, nil
}

func (l *Log[E]) isTakenOver(correction E) bool {
	head := correction.Head()
	return slices.ContainsFunc(l.takenOver[head.Root], func(earlier E) bool {
		return l.format.Independent == nil || earlier.Head().Position == head.target || !l.format.Independent(earlier, correction)
	})
}

// Add appends an entry that Replay or Judge has just given, or the next entry of a log that this one is a copy of.
func (l *Log[E]) Add(entry E) {
	head := entry.Head()
	l.numberChildren(entry)
	l.stored = append(l.stored, entry)
	l.positions.add(head)
	l.corrector.add(entry)
	if head.Type == TypeDismiss || head.Type == TypeCeremony {
		l.marks = append(l.marks, head.Position)
	}
	if slices.Contains(teamTypes, l.Subject(entry).Head().Type) {
		if l.present = nil; !head.IsCorrection() {
			l.teamChanges = append(l.teamChanges, head.Position)
		}
	}
	if head.IsCorrection() && head.Sender == rules.Organiser || l.format.OrganiserOnly != nil && l.format.OrganiserOnly(entry) {
		l.takenOver[head.Root] = append(l.takenOver[head.Root], entry)
	}
}

// Repeats returns the stored entry with a submission's id, and whether the two are equal. If derived is not nil,
// derived first copies the fields that the game works out by itself. The sender's right is checked before anything is
// compared, or a station could try values against the id of another's secret record.
func (l *Log[E]) Repeats(sent rules.Submission, derived func(again, stored E)) (stored E, repeats bool) {
	stored, _ = lookUp(l.positions, sent.ID, l.stored)
	if !stored.Head().knownTo(sent.Sender, sent.Author) || sent.Type != stored.Head().Type {
		return stored, false
	}
	again, err := l.read(sent)
	if err == nil && derived != nil {
		derived(again, stored)
	}
	return stored, err == nil && reflect.DeepEqual(again.Body(), stored.Body())
}

// Find returns a stored entry that a station may know of. The refusal is worded alike for a record that does not exist
// and a record that may not be seen.
func (l *Log[E]) Find(id rules.RecordID, viewer rules.Station) (E, error) {
	return l.find(id, viewer, rules.Author{})
}

func (l *Log[E]) find(id rules.RecordID, viewer rules.Station, author rules.Author) (E, error) {
	entry, exists := lookUp(l.positions, id, l.stored)
	if !exists || !entry.Head().knownTo(viewer, author) {
		return entry, unknownRecord(id)
	}
	return entry, nil
}

// Subject returns, as it was stored, the record that a chain of corrections begins with. Any other entry
// is its own subject.
func (l *Log[E]) Subject(entry E) E {
	if head := entry.Head(); head.IsCorrection() {
		return l.stored[head.Root]
	}
	return entry
}

// Corrected returns the record at a position with its corrections applied. The result is valid until the next Add.
func (l *Log[E]) Corrected(position int) E { return l.corrector.record(position) }

func (l *Log[E]) read(sent rules.Submission) (E, error) {
	entry := newEntry[E]()
	*entry.Head() = Header{ID: sent.ID, Type: sent.Type, Sender: sent.Sender, Device: sent.Device, Author: sent.Author}
	shape, err := l.shapeOf(sent, entry)
	if err == nil {
		err = rules.ReadFields(sent.Fields, entry.Body(), shape)
	}
	if err == nil {
		err = l.link(entry)
	}
	return entry, err
}

// shapeOf returns the fields that a submission may have. A fix may have the fields of the record that it names.
func (l *Log[E]) shapeOf(sent rules.Submission, entry E) (rules.Shape, error) {
	shape := shapeOfType(entry, sent.Type)
	if !entry.Head().IsCorrection() {
		writer, known := l.writerOf(sent.Type)
		if !known {
			return shape, rules.Errorf(rules.Invalid, "%s has no record of type %s", l.format.Title, rules.Quote(string(sent.Type)))
		}
		if sent.Sender != rules.Organiser && sent.Sender.Role != writer {
			return shape, anotherStations(sent.Type)
		}
		return shape, nil
	}
	if err := rules.ReadField(sent.Fields, entry.Body(), "record"); err != nil {
		return shape, err
	}
	target, err := l.find(entry.Common().Record.Value, sent.Sender, sent.Author)
	if err == nil && (sent.Type == TypeVoid && target.Head().permanent || target.Head().Type == TypeAddTeam) {
		return shape, RefuseCorrection(target.Head().Type)
	}
	if err != nil || sent.Type == TypeVoid {
		return shape, err
	}
	if len(rules.FieldNames(sent.Fields)) == 1 {
		return shape, rules.Errorf(rules.Invalid, "a fix needs at least one new value")
	}
	shape.Optional = append([]string{"newAt"}, shapeOfType(entry, target.Head().FieldsOf).Fixable...)
	return shape, nil
}

func shapeOfType(entry Entry, kind rules.Type) rules.Shape {
	if slices.Contains(teamTypes, kind) {
		return rules.ShapeOf(TeamChange{}, kind)
	}
	return rules.ShapeOf(entry.Body(), kind)
}

func (l *Log[E]) writerOf(kind rules.Type) (rules.Role, bool) {
	for writer, types := range l.format.Types {
		if slices.Contains(types, kind) {
			return writer, true
		}
	}
	return rules.RoleOrganiser, slices.Contains(organiserTypes, kind) && (kind != TypeChild || l.format.Children)
}

// link gives an entry its position and its owner, and ties a correction to the record that it names.
func (l *Log[E]) link(entry E) error {
	head := entry.Head()
	head.Position, head.Root, head.FieldsOf = len(l.stored), len(l.stored), head.Type
	if !head.IsCorrection() {
		writer, _ := l.writerOf(head.Type)
		head.Owner = l.format.Owner(entry, writer)
		head.permanent = head.Type == TypeAddTeam || slices.Contains(l.format.Permanent, head.Type)
		return nil
	}
	named, err := l.Find(entry.Common().Record.Value, rules.Organiser)
	if err != nil {
		return err
	}
	target := named.Head()
	head.Owner, head.target, head.Root = target.Owner, target.Position, target.Root
	if head.Type == TypeFix {
		head.FieldsOf = target.FieldsOf
	}
	return nil
}

// CheckText refuses a value of the named field that is blank or over MaxText.
func CheckText(name string, text rules.Optional[string]) error {
	if text.Set && (strings.TrimSpace(text.Value) == "" || utf8.RuneCountInString(text.Value) > MaxText) {
		return rules.Errorf(rules.Invalid, "%q must have 1 to %d characters", name, MaxText)
	}
	return nil
}

// RefuseCorrection is the refusal of a void or a fix of a type of record that must stay as it is.
func RefuseCorrection(kind rules.Type) error {
	return rules.Errorf(rules.Invalid, "this %s record cannot be undone or changed", kind).Because("record.permanent")
}

func anotherStations(kind rules.Type) error {
	return rules.Errorf(rules.Forbidden, "this %s record is another station's to write", kind)
}

func unknownRecord(id rules.RecordID) error {
	return rules.Errorf(rules.UnknownRecord, "this key knows no record %s", rules.Quote(string(id)))
}
