package camp

import (
	"reflect"

	"campref/rules"
	"campref/rules/gamelog"
)

// The types of record, besides those of package gamelog.
const (
	TypeActivity     rules.Type = "activity"
	TypeScore        rules.Type = "score"
	TypePlacing      rules.Type = "placing"
	TypeDepart       rules.Type = "depart"
	TypeArrive       rules.Type = "arrive"
	TypeRuling       rules.Type = "ruling"
	TypeFinal        rules.Type = "final"
	TypeShowNames    rules.Type = "showNames"
	TypeAnnounce     rules.Type = "announce"
	TypeAddLeader    rules.Type = "addLeader"
	TypeRenameLeader rules.Type = "renameLeader"
)

var format = gamelog.Format[*Entry]{
	Title:    "A camp",
	MaxTeams: maxTeams,
	Children: true,
	Types: map[rules.Role][]rules.Type{
		RoleLeader:          {TypeActivity, TypeScore, TypePlacing, TypeDepart, TypeArrive},
		rules.RoleOrganiser: {TypeRuling, TypeFinal, TypeShowNames, TypeAnnounce, TypeAddLeader, TypeRenameLeader},
	},
	Permanent: []rules.Type{TypeAddLeader},
	Shared:    []rules.Type{TypeActivity},
	Owner: func(entry *Entry, writer rules.Role) rules.Station {
		if writer == RoleLeader && entry.Leader.Set {
			return Leader(entry.Leader.Value)
		}
		return entry.Sender
	},
	// A leader who is out of range goes on with a contest that has been merged, and cannot know.
	Independent: func(organisers, leaders *Entry) bool {
		return organisers.onlyMoves() && !leaders.Activity.Set && !leaders.Day.Set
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

// Results says what an entrant's several results in a round come to.
type Results string

// The ways of taking results together.
const (
	Sum    Results = "sum"
	Single Results = "single" // the latest counts
	Best   Results = "best"
	Parts  Results = "parts" // a sum of as many results as the others have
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
	Results rules.Optional[Results] `json:"results,omitzero" optional:"activity"`
	// Prizes has the points from first place down. Without it they follow the number of teams.
	Prizes []rules.Points `json:"prizes,omitzero" optional:"activity"`
	// Typed marks an activity that takes an order of finishing, and no scores.
	Typed    rules.Optional[bool] `json:"typed,omitzero"    optional:"activity"`
	Daily    rules.Optional[bool] `json:"daily,omitzero"    optional:"activity"`
	PerChild rules.Optional[bool] `json:"perChild,omitzero" optional:"activity"`
	// Closed takes an activity off the phones. Its late scores still count.
	Closed rules.Optional[bool] `json:"closed,omitzero" optional:"activity"`

	Activity   rules.Optional[rules.RecordID]  `json:"activity,omitzero"   required:"score placing depart arrive"`
	Day        rules.Optional[Day]             `json:"day,omitzero"        optional:"score placing depart arrive announce"`
	Team       rules.Optional[rules.TeamID]    `json:"team,omitzero"       required:"score arrive ruling" optional:"depart"`
	Child      rules.Optional[gamelog.ChildID] `json:"child,omitzero"      optional:"score depart arrive"`
	Value      rules.Optional[rules.Points]    `json:"value,omitzero"      optional:"score"`
	Adjustment rules.Optional[bool]            `json:"adjustment,omitzero" optional:"score"`
	Unfinished rules.Optional[bool]            `json:"unfinished,omitzero" optional:"score"`
	Note       rules.Optional[string]          `json:"note,omitzero"       optional:"score"`
	// Counted lets a record count that is stamped after the end. A new stamp would change a stopwatch's time.
	Counted rules.Optional[bool] `json:"counted,omitzero" optional:"score placing depart arrive"`

	// AddedAs is the name that the record's team was added under. The name overrides the team's number, which a restore
	// can take away or give to another team. ChildAddedAs does the same for a child, and AddedTeams for the ranks that
	// follow those of the camp's first teams.
	AddedAs      rules.Optional[string] `json:"addedAs,omitzero"      optional:"score depart arrive"`
	ChildAddedAs rules.Optional[string] `json:"childAddedAs,omitzero" optional:"score depart arrive"`
	AddedTeams   []string               `json:"addedTeams,omitzero"   optional:"placing"`
	// Leader is, on a record of play, the leader for whom the organiser stands in.
	Leader rules.Optional[int] `json:"leader,omitzero" required:"renameLeader" optional:"activity score placing depart arrive" nofix:"activity score placing depart arrive renameLeader"`

	Ranks []rules.Optional[int]        `json:"ranks,omitzero" required:"placing" optional:"final" nofix:"final"`
	Game  rules.Optional[rules.GameID] `json:"game,omitzero"  optional:"placing"`
	// GameRanks is the result of the game that the organiser has seen, if they keep other places for it.
	GameRanks []rules.Optional[int] `json:"gameRanks,omitzero" optional:"placing"`

	Playoff rules.Optional[int]    `json:"playoff,omitzero" required:"ruling"`
	Reason  rules.Optional[string] `json:"reason,omitzero"  required:"ruling"`
	Shown   rules.Optional[bool]   `json:"shown,omitzero"   required:"showNames"`

	// Round is the activity that an announcement is about. It is not Activity, which marks a record of play.
	Round      rules.Optional[rules.RecordID] `json:"round,omitzero"      optional:"announce"`
	Children   rules.Optional[bool]           `json:"children,omitzero"   optional:"announce"`
	PastFreeze rules.Optional[bool]           `json:"pastFreeze,omitzero" optional:"announce"`

	gamelog.CommonFields
}

// Entry is a record of the log with its fields read.
type Entry struct {
	gamelog.Header
	Fields
}

// Body implements gamelog.Entry.
func (e *Entry) Body() any { return &e.Fields }

// byLeader reports whether the entry is a leader's, even if the organiser sent it for them.
func (e *Entry) byLeader() bool { return e.Owner != rules.Organiser }

// onlyMoves reports whether the entry is a fix that gives a record another activity, and at most a day besides.
func (e *Entry) onlyMoves() bool {
	move := Fields{Activity: e.Activity, Day: e.Day, CommonFields: gamelog.CommonFields{Record: e.Record}}
	return e.Type == gamelog.TypeFix && e.Activity.Set && reflect.DeepEqual(e.Fields, move)
}
