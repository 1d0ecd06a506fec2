package evening

import (
	"campref/rules"
	"campref/rules/breach"
	"campref/rules/gamelog"
)

// The types of record, besides those of package gamelog. All are the organiser's.
const (
	TypeDraw      rules.Type = "draw"
	TypeSwap      rules.Type = "swap"
	TypeAbsent    rules.Type = "absent"
	TypePresent   rules.Type = "present"
	TypeStart                = breach.TypeStart
	TypePause                = breach.TypePause
	TypeResume               = breach.TypeResume
	TypeResult    rules.Type = "result"
	TypeShowNames rules.Type = "showNames"
)

// typesForwardedToTables are the types that the tables' games follow. A game cannot take a record back, so no record of
// these types can be corrected. All types but the start and the end have an opposite.
var typesForwardedToTables = []rules.Type{
	TypeDraw, TypeSwap, TypeAbsent, TypePresent, TypeStart, TypePause, TypeResume, gamelog.TypeEnd,
}

// seatsFollowChildren is false for an evening of an earlier format version, whose seats stay with their teams.
func seatsFollowChildren(setup rules.Setup) bool { return setup.Version >= 3 }

func formatOf(setup rules.Setup) gamelog.Format[*Entry] {
	return gamelog.Format[*Entry]{
		Title:         "An evening",
		MaxTeams:      maxTeams,
		Children:      seatsFollowChildren(setup),
		Types:         map[rules.Role][]rules.Type{rules.RoleOrganiser: append([]rules.Type{TypeResult, TypeShowNames}, typesForwardedToTables...)},
		Permanent:     typesForwardedToTables,
		Owner:         func(*Entry, rules.Role) rules.Station { return rules.Organiser },
		CeremonySteps: ceremonySteps,
	}
}

// Player is whom a draw names, or who has a seat.
type Player struct {
	Team   rules.TeamID `json:"team"`
	Number int          `json:"number"` // within the team
	Name   string       `json:"name,omitempty"`
}

// Fields defines the fields of every record. The tags say which types have each: see rules.ShapeOf.
type Fields struct {
	// Tables has each table's players in seat order. Without Tables every member is drawn, and the draw is stored.
	Tables [][]Player `json:"tables,omitzero" optional:"draw"`

	Table     rules.Optional[int] `json:"table,omitzero"     required:"swap absent present result" nofix:"result"`
	Seat      rules.Optional[int] `json:"seat,omitzero"      required:"swap absent present"`
	WithTable rules.Optional[int] `json:"withTable,omitzero" required:"swap"`
	WithSeat  rules.Optional[int] `json:"withSeat,omitzero"  required:"swap"`
	// Child takes the seat that a present names.
	Child rules.Optional[gamelog.ChildID] `json:"child,omitzero" optional:"present"`

	// Ranks and Money are in seat order. A seat without a rank took no part.
	Ranks []rules.Optional[int] `json:"ranks,omitzero" required:"result"`
	Money []rules.Optional[int] `json:"money,omitzero" optional:"result"`
	// Collected marks the result that the table's own game gave. A typed result overrides it.
	Collected rules.Optional[bool] `json:"collected,omitzero" optional:"result" nofix:"result"`

	Shown rules.Optional[bool] `json:"shown,omitzero" required:"showNames"`

	gamelog.CommonFields
}

// Entry is a record of the log with its fields read.
type Entry struct {
	gamelog.Header
	Fields
}

// Body implements gamelog.Entry.
func (e *Entry) Body() any { return &e.Fields }
