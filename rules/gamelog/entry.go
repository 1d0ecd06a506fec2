// Package gamelog is the kit for games that record what happened, and so must let people correct it. It
// applies voids and fixes, says who may write and correct what, and keeps the freeze, the ceremony, the
// dismissed notices and the changes of teams. It names no game.
//
// A game defines its entry as a struct that embeds Header and its own fields, which embed CommonFields.
package gamelog

import (
	"cmp"
	"reflect"

	"campref/rules"
)

// The types of record that every such game has. Only the organiser writes the types that are not corrections.
const (
	TypeVoid     rules.Type = "void"
	TypeFix      rules.Type = "fix"
	TypeEnd      rules.Type = "end"
	TypeFreeze   rules.Type = "freeze"
	TypeUnfreeze rules.Type = "unfreeze"
	TypeDismiss  rules.Type = "dismiss"
	TypeCeremony rules.Type = "ceremony"
)

var organiserTypes = append([]rules.Type{TypeEnd, TypeFreeze, TypeUnfreeze, TypeDismiss, TypeCeremony}, teamTypes...)

// Entry is a pointer to a record of the log with its fields read.
type Entry interface {
	Head() *Header
	Common() *CommonFields
	// Body returns a pointer to the game's struct of fields. See rules.ShapeOf for its tags.
	Body() any
}

// Header is the part of an entry that is not among its fields.
type Header struct {
	ID     rules.RecordID `json:"id"`
	Type   rules.Type     `json:"type"`
	At     rules.Stamp    `json:"at"`
	Sender rules.Station  `json:"sender"`
	Device string         `json:"device,omitempty"`

	// Void and Fixed are set on a corrected entry, whose stamp and fields are the values in force.
	Void  bool `json:"void,omitempty"`
	Fixed bool `json:"fixed,omitempty"`

	rules.Author `json:"-"`

	Owner     rules.Station `json:"-"` // whose record it is, even if the organiser sent it for them
	Position  int           `json:"-"` // in order of arrival
	Root      int           `json:"-"` // the position of the first record of a chain of corrections, or its own
	FieldsOf  rules.Type    `json:"-"` // its own type, or for a fix the type of the record that it changes
	permanent bool          // the record cannot be voided
	target    int           // the position of the record that a correction names
}

// Head implements Entry.
func (h *Header) Head() *Header { return h }

// IsCorrection reports whether the entry is a void or a fix.
func (h *Header) IsCorrection() bool { return h.Type == TypeVoid || h.Type == TypeFix }

// CanBeVoided is false for a record that made a team or a station, whose number others go by.
func (h *Header) CanBeVoided() bool { return !h.permanent }

// WritableBy reports whether a station may write the entry, and so may know of it.
func (h *Header) WritableBy(station rules.Station) bool {
	return station == rules.Organiser || station == h.Owner
}

// knownTo reports whether the sender of a submission may know of the entry.
func (h *Header) knownTo(sender rules.Station, author rules.Author) bool {
	return h.WritableBy(sender) && (!author.Former || author.Writer == h.Writer)
}

// CommonFields are the fields of the records that every such game has.
type CommonFields struct {
	Notice rules.Optional[string]         `json:"notice,omitzero" required:"dismiss"`
	Step   rules.Optional[int]            `json:"step,omitzero"   required:"ceremony"`
	Record rules.Optional[rules.RecordID] `json:"record,omitzero" required:"void fix" nofix:"void fix"`
	// NewAt is the stamp that a fix gives its record.
	NewAt rules.Optional[rules.Stamp] `json:"newAt,omitzero"`

	TeamChange
}

// Common implements Entry.
func (f *CommonFields) Common() *CommonFields { return f }

// ByStamp orders entries as they happened. Equal stamps keep their order of arrival.
func ByStamp[E Entry](a, b E) int {
	first, second := a.Head(), b.Head()
	return cmp.Or(cmp.Compare(first.At, second.At), cmp.Compare(first.Position, second.Position))
}

func newEntry[E Entry]() E { return reflect.New(reflect.TypeFor[E]().Elem()).Interface().(E) }

// copyEntry overwrites one entry with another, and returns it.
func copyEntry[E Entry](to, from E) E {
	reflect.ValueOf(to).Elem().Set(reflect.ValueOf(from).Elem())
	return to
}
