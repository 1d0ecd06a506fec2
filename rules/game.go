package rules

import "encoding/json"

// Kind is one game that campref can referee.
type Kind struct {
	Name               string // in the API and the database
	Title              string // the name of a game that was given none
	MinTeams, MaxTeams int
	MaxRecords         int // if it is not the usual MaxRecords
	// Seeded games shuffle and roll, so their setup has a seed.
	Seeded bool
	// Timed is set if camp time can decide the result. While such a game is running or paused, a long
	// step of camp time waits for the organiser.
	Timed bool
	// Roles lists who takes part besides the organiser.
	Roles []RoleSpec
	// Dated is set for a kind that goes on for days, and shows its records by their dates. Until such a game has
	// ended, no single device can move camp time far.
	Dated bool
	// FollowsChildren is set if a game in a camp is told when one of its children is renamed, moved or added there.
	FollowsChildren bool

	// NormaliseSettings checks the settings of a new game and fills in the defaults.
	NormaliseSettings func(Setup) (json.RawMessage, error)
	// Open replays a stored log. It must accept whatever an earlier release stored, however much
	// stricter Append has become.
	Open func(Setup, []Record) (GameLog, error)
	// Bots is nil for a game that only people play. It then has no practice game and no simulation.
	Bots *BotSupport
}

// FindKind returns the kind of game with this name.
func FindKind(kinds []Kind, name string) (Kind, error) {
	var names []string
	for _, kind := range kinds {
		if kind.Name == name {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	return Kind{}, Errorf(Invalid, `"kind" must be one of %q, not %s`, names, Quote(name))
}

// GameLog is a game's log, open for writing. It is not safe for concurrent use.
type GameLog interface {
	// Append judges a submission whose id is new, and adds it to the log with the given stamp.
	// A refused one changes nothing.
	Append(sent Submission, at Stamp) (Record, Outcome, error)
	// Repeats reports whether a submission has the same content as the earlier record with its id, and comes from
	// a sender who may see that record. If so, it returns the outcome that the record had.
	Repeats(sent Submission, earlier Record) (Outcome, bool)
	// State computes the state from the log. Later appends do not change the result, so it can be read
	// concurrently.
	State() State
}

// Forkable is a State that can open a copy of its log much faster than the stored records can be read again.
type Forkable interface{ Fork() GameLog }

// State is a game at one point of its log. Secrets leave it only through Standings, Ranking, View and
// Notices.
type State interface {
	// Setup returns the setup with the names, teams and stations that the game has now.
	Setup() Setup
	Stage(now Stamp) Stage
	// RunsUntil is when the game clock will stop by itself: Forever without a length, and zero if
	// it is not running.
	RunsUntil() Stamp
	// PlayedAt is a moment on the day of play. It is absent until play has begun, or is planned to.
	PlayedAt() Optional[Stamp]
	// Settled reports whether the game has ended and its result waits for nothing more.
	Settled(now Stamp) bool
	// Standings returns the ranking as the viewer may see it, ready for JSON.
	Standings(viewer Station, now Stamp) any
	// Ranking returns the result as the organiser sees it.
	Ranking(now Stamp) Ranking
	// View returns all that the viewer may see, ready for JSON. It holds no running time, so it is
	// equal for as long as nothing that the viewer can see has changed.
	View(viewer Station, viewContext ViewContext) any
	// Notices lists what the organiser should check.
	Notices(viewContext ViewContext) []Notice
}

// ViewContext holds what a view needs besides the log: the time, and which stations are online.
type ViewContext struct {
	Info     GameInfo
	Now      Stamp
	Calendar Calendar
	// Reported has, for a station, the last moment at which it had nothing waiting to be sent.
	Reported map[Station]Stamp
	// Silent has the stations that have joined and are out of contact.
	Silent map[Station]bool
	// UpToDate has the stations that are in contact and have nothing waiting.
	UpToDate map[Station]bool
	// Cues has the bots' moves that wait for a person to record them.
	Cues []Move
	// FormerWriter is set if the viewer's key has lost a station in this game. It is the Writer of the key's records.
	FormerWriter Station
}

// GameInfo identifies a game. Everyone may see it.
type GameInfo struct {
	ID       GameID `json:"id"`
	Kind     string `json:"kind"`
	Name     string `json:"name"`
	Practice bool   `json:"practice"`
	// SeriesID is shared by games that have the same stations and keys. It is the id of the first.
	SeriesID GameID `json:"crew"`
	// Next is the game that the stations have moved on to, if there is one.
	Next GameID `json:"next,omitempty"`
	// Camp and CampName name the camp that the game belongs to, if any.
	Camp     GameID `json:"camp,omitempty"`
	CampName string `json:"campName,omitempty"`
	// Host is the evening at which the game is a table, if any.
	Host GameID `json:"host,omitempty"`
}

// Notice tells the organiser that records contradict each other.
type Notice struct {
	// Key stays the same for as long as the notice is about the same records.
	Key     string     `json:"key"`
	Code    string     `json:"code"`
	Records []RecordID `json:"records"`
	Teams   []TeamID   `json:"teams,omitempty"`
	// Day is that of the round of a daily activity, in a camp.
	Day string `json:"day,omitempty"`
}
