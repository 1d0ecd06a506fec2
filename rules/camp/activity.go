package camp

import (
	"cmp"
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// Activity is one thing that the teams compete in, with what each earned. Lists are in setup order.
type Activity struct {
	ActivityInfo
	// Prizes, Totals and Ranks are those of the last round.
	Prizes []rules.Points                 `json:"prizes"`
	Totals []rules.Optional[rules.Points] `json:"totals"`
	Ranks  []rules.Optional[int]          `json:"ranks"`
	// Points is the sum over the rounds.
	Points []rules.Points `json:"points"`
	// Game is the game that a placing came from, if any.
	Game rules.GameID `json:"game,omitempty"`
	// Rounds has the rounds that have a record, in the order of their days. Only a daily activity has more than one.
	Rounds []*Round `json:"rounds,omitempty"`

	// Entry is the activity's own record.
	Entry *Entry `json:"-"`
	// field is how many teams the camp had when the activity was made, less those that had left.
	field int
}

// ActivityInfo is what a leader needs to give scores in an activity.
type ActivityInfo struct {
	ID       rules.RecordID `json:"id"`
	Name     string         `json:"name"`
	Scoring  Scoring        `json:"scoring"`
	Unit     Unit           `json:"unit"`
	Results  Results        `json:"results"`
	Typed    bool           `json:"typed,omitempty"`
	Daily    bool           `json:"daily,omitempty"`
	PerChild bool           `json:"perChild,omitempty"`
	Closed   bool           `json:"closed,omitempty"`
	// Placed is set if the activity goes by places, so that scores change nothing.
	Placed bool `json:"placed,omitempty"`
}

// InfoOf reads an activity's record, even one that has been removed.
func InfoOf(entry *Entry) ActivityInfo {
	return ActivityInfo{
		ID: entry.ID, Name: strings.TrimSpace(entry.Name.Value),
		Scoring: entry.Scoring.Or(AsGiven), Unit: entry.Unit.Or(Number), Results: entry.Results.Or(Sum),
		Typed: entry.Typed.Value, Daily: entry.Daily.Value, PerChild: entry.PerChild.Value, Closed: entry.Closed.Value,
		Placed: entry.Typed.Value,
	}
}

func newActivity(entry *Entry, teams, field int) *Activity {
	return &Activity{ActivityInfo: InfoOf(entry), Entry: entry, field: field, Points: make([]rules.Points, teams)}
}

// AtAnyTime reports whether the activity's points simply add up, so that no team is ever missing or done.
func (a ActivityInfo) AtAnyTime() bool { return a.Scoring == AsGiven && a.Results == Sum && !a.Typed }

// Started reports whether the activity has a score, a finish or a placing.
func (a *Activity) Started() bool { return slices.ContainsFunc(a.Rounds, (*Round).Started) }

// Round returns the round that a record with this day belongs to. A round without records is made up, and is empty.
func (a *Activity) Round(day Day) *Round {
	i, found := a.findRound(day)
	if found {
		return a.Rounds[i]
	}
	empty := a.newRound(day)
	empty.award()
	return empty
}

func (a *Activity) findRound(day Day) (int, bool) {
	return slices.BinarySearchFunc(a.Rounds, a.roundDay(day), func(round *Round, day Day) int { return cmp.Compare(round.Day, day) })
}

func (a *Activity) roundDay(day Day) Day {
	if a.Daily {
		return day
	}
	return ""
}

func (a *Activity) newRound(day Day) *Round { return &Round{Activity: a, Day: a.roundDay(day)} }

// add takes a record of play.
func (a *Activity) add(entry *Entry) {
	i, found := a.findRound(entry.Day.Value)
	if !found {
		a.Rounds = slices.Insert(a.Rounds, i, a.newRound(entry.Day.Value))
	}
	records := a.Rounds[i].Records
	position := len(records)
	for position > 0 && gamelog.ByStamp(entry, records[position-1]) < 0 {
		position--
	}
	a.Rounds[i].Records = slices.Insert(records, position, entry)
}

// award works out the rounds that are new, and adds all up.
func (a *Activity) award() {
	for _, round := range a.Rounds {
		if round.Points == nil {
			round.award()
		}
		for team, points := range round.Points {
			a.Points[team] += points
		}
		if round.Placing != nil {
			a.Placed, a.Game = a.Placed || !a.Daily, round.Placing.Game.Value
		}
	}
	last := a.LastRound()
	a.Prizes, a.Totals, a.Ranks = last.Prizes, last.Totals, last.Ranks
}

// LastRound returns the round of the latest day, which for most activities is their only round.
func (a *Activity) LastRound() *Round {
	if len(a.Rounds) == 0 {
		return a.Round("")
	}
	return a.Rounds[len(a.Rounds)-1]
}
