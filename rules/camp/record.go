package camp

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// The types of record, besides those of package gamelog.
const (
	TypeActivity     rules.Type = "activity"
	TypeScore        rules.Type = "score"
	TypePlacing      rules.Type = "placing"
	TypeAddLeader    rules.Type = "addLeader"
	TypeRenameLeader rules.Type = "renameLeader"
)

var format = gamelog.Format[*Entry]{
	Title:    "A camp",
	MaxTeams: maxTeams,
	Types: map[rules.Role][]rules.Type{
		RoleLeader:          {TypeActivity, TypeScore},
		rules.RoleOrganiser: {TypePlacing, TypeAddLeader, TypeRenameLeader},
	},
	Permanent: []rules.Type{TypeAddLeader},
	Shared:    []rules.Type{TypeActivity},
	Owner: func(entry *Entry, _ rules.Role) rules.Station {
		if entry.Type == TypeScore && entry.Leader.Set {
			return Leader(entry.Leader.Value)
		}
		return entry.Sender
	},
}

// Scoring says how an activity's scores become points in the table.
type Scoring string

// The ways of scoring.
const (
	AsGiven     Scoring = "points"
	HighestWins Scoring = "highest"
	LowestWins  Scoring = "lowest"
)

// Unit says how an activity's scores are typed and shown.
type Unit string

// The units.
const (
	Number  Unit = "number"
	Seconds Unit = "seconds"
)

// Fields defines the fields of every record. The tags say which types have each: see rules.ShapeOf.
type Fields struct {
	Name    rules.Optional[string]  `json:"name,omitzero"    required:"activity addLeader renameLeader"`
	Scoring rules.Optional[Scoring] `json:"scoring,omitzero" optional:"activity"`
	Unit    rules.Optional[Unit]    `json:"unit,omitzero"    optional:"activity"`
	// Prizes has the points from first place down. The default is stored with the record.
	Prizes []rules.Points `json:"prizes,omitzero" optional:"activity"`
	// Typed marks an activity whose places the organiser types in, so that phones do not offer the activity.
	Typed rules.Optional[bool] `json:"typed,omitzero" optional:"activity"`

	Activity rules.Optional[rules.RecordID] `json:"activity,omitzero" required:"score placing"`
	Team     rules.Optional[rules.TeamID]   `json:"team,omitzero"     required:"score"`
	Value    rules.Optional[rules.Points]   `json:"value,omitzero"    required:"score"`
	Note     rules.Optional[string]         `json:"note,omitzero"     optional:"score"`
	// AddedAs is the name that the score's team was added under. The name overrides the team's number, which a restore
	// can take away or give to another team.
	AddedAs rules.Optional[string] `json:"addedAs,omitzero" optional:"score"`
	// Leader is, on a score, the leader for whom the organiser stands in.
	Leader rules.Optional[int] `json:"leader,omitzero" required:"renameLeader" optional:"score" nofix:"score renameLeader"`

	Ranks []rules.Optional[int]        `json:"ranks,omitzero" required:"placing"`
	Game  rules.Optional[rules.GameID] `json:"game,omitzero"  optional:"placing"`

	gamelog.CommonFields
}

// Entry is a record of the log with its fields read.
type Entry struct {
	gamelog.Header
	Fields
}

// Body implements gamelog.Entry.
func (e *Entry) Body() any { return &e.Fields }
