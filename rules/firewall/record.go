package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// The types of record, besides those of package gamelog.
const (
	TypeSale     rules.Type = "sale"
	TypeCard     rules.Type = "card"
	TypeGuess    rules.Type = "guess"
	TypeReveal   rules.Type = "reveal"
	TypeCount    rules.Type = "count"
	TypeStart    rules.Type = "start"
	TypeSchedule rules.Type = "schedule"
	TypePause    rules.Type = "pause"
	TypeResume   rules.Type = "resume"
	TypeLength   rules.Type = "length"
	TypeReopen   rules.Type = "reopen"
	TypeRuling   rules.Type = "ruling"
	TypeFinal    rules.Type = "final"
	TypeShow     rules.Type = "show"
	TypeRecheck  rules.Type = "recheck"
	TypePaperLog rules.Type = "paperLog"
)

var format = gamelog.Format[*Entry]{
	Title:    "Firewall",
	MaxTeams: maxTeams,
	Types: map[rules.Role][]rules.Type{
		RoleVendor: {TypeSale},
		RoleBase:   {TypeCard, TypeGuess, TypeReveal, TypeCount},
		rules.RoleOrganiser: {
			TypeSchedule, TypeStart, TypePause, TypeResume, TypeLength, TypeReopen,
			TypeRuling, TypeFinal, TypeShow, TypeRecheck, TypePaperLog,
		},
	},
	Owner: func(entry *Entry, writer rules.Role) rules.Station {
		if writer == RoleBase {
			return Base(entry.Team.Value)
		}
		return rules.Station{Role: writer}
	},
	OrganiserOnly: (*Entry).IsPenalty,
}

// Fields defines the fields of every record. The tags say which types have each: see rules.ShapeOf.
type Fields struct {
	// Team is the base, the buyer, or whom the organiser's record is about. A base's record cannot move to another.
	Team rules.Optional[rules.TeamID] `json:"team,omitzero" required:"sale card guess reveal count ruling recheck" optional:"paperLog" nofix:"card guess reveal count"`

	By       rules.Optional[rules.TeamID]   `json:"by,omitzero"       required:"guess"`
	Card     rules.Optional[rules.RecordID] `json:"card,omitzero"     required:"guess reveal"`
	Colour   rules.Optional[Colour]         `json:"colour,omitzero"   required:"sale card"`
	Number   rules.Optional[int]            `json:"number,omitzero"   required:"card guess"`
	Hit      rules.Optional[bool]           `json:"hit,omitzero"      optional:"guess reveal"`
	Paid     rules.Optional[int]            `json:"paid,omitzero"     optional:"guess reveal"`
	Earliest rules.Optional[rules.Stamp]    `json:"earliest,omitzero" optional:"guess reveal ruling"`
	Penalty  rules.Optional[bool]           `json:"penalty,omitzero"  optional:"reveal" nofix:"reveal"`

	Ranks      []int                        `json:"ranks,omitzero"      optional:"final" nofix:"final"`
	Unrevealed rules.Optional[int]          `json:"unrevealed,omitzero" required:"count" optional:"ruling"`
	Minutes    rules.Optional[int]          `json:"minutes,omitzero"    required:"length reopen"`
	Until      rules.Optional[rules.Millis] `json:"until,omitzero"      optional:"reopen"`
	StartAt    rules.Optional[rules.Stamp]  `json:"startAt,omitzero"    optional:"schedule"`
	Reason     rules.Optional[string]       `json:"reason,omitzero"     required:"ruling"`
	OutAt      rules.Optional[rules.Stamp]  `json:"outAt,omitzero"      optional:"ruling"`
	Playoff    rules.Optional[int]          `json:"playoff,omitzero"    optional:"ruling"`
	Paper      rules.Optional[string]       `json:"paper,omitzero"      required:"paperLog"`
	Longer     rules.Optional[rules.TeamID] `json:"longer,omitzero"     optional:"dismiss"`
	Rows       rules.Optional[bool]         `json:"rows,omitzero"       optional:"show"`
	Feed       rules.Optional[bool]         `json:"feed,omitzero"       optional:"show"`

	gamelog.CommonFields
}

// Entry is a record of the log with its fields read. Its JSON is the form in which records are sent,
// with the sender added.
type Entry struct {
	gamelog.Header
	Fields
}

// Body implements gamelog.Entry.
func (e *Entry) Body() any { return &e.Fields }

// IsPlay reports whether the entry is a sale, a card, a guess or a reveal.
func (e *Entry) IsPlay() bool { return e.Type == TypeSale || e.Type == TypeCard || e.IsAttempt() }

// IsAttempt reports whether the entry is a guess or a reveal.
func (e *Entry) IsAttempt() bool { return e.Type == TypeGuess || e.Type == TypeReveal }

// IsPenalty reports whether the entry is a card that the organiser turned.
func (e *Entry) IsPenalty() bool { return e.Type == TypeReveal && e.Penalty.Value }

// is reports whether two entries are the same record. The tally holds copies of some.
func (e *Entry) is(other *Entry) bool { return e.ID == other.ID }

// Span is when play may have happened: from its earliest moment, if it has one, until its stamp.
func (e *Entry) Span() Span { return Span{From: min(e.Earliest.Or(e.At), e.At), To: e.At} }

// Face is the card that a card record describes.
func (e *Entry) Face() Card { return Card{Colour: e.Colour.Value, Number: e.Number.Value} }
