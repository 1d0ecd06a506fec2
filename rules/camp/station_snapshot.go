package camp

import (
	"cmp"
	"encoding/json"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// StationSnapshot is all that a leader's page needs to work alone. Whatever it says of other leaders' play comes from
// the public table, and so gives nothing away through a freeze.
type StationSnapshot struct {
	Game       rules.GameInfo   `json:"game"`
	Station    rules.Station    `json:"station"`
	Leader     string           `json:"leader"`
	State      rules.Stage      `json:"state"`
	Teams      []rules.Team     `json:"teams"`
	Activities []ListedActivity `json:"activities,omitzero"`
	Records    []*Entry         `json:"records,omitzero"`
	// Added has the teams that joined later, under the names that their scores give as AddedAs.
	Added []rules.Team `json:"added"`
	// Children is empty until the camp has an activity for each child.
	Children []ListedChild `json:"children,omitempty"`
	// Shared has every activity's record, which the phone sends again if a restore loses the record.
	Shared []SharedActivity `json:"shared,omitzero"`
	// Prizes are for a contest that the leader starts.
	Prizes []rules.Points `json:"prizes,omitempty"`

	// FirstDay is day 1 of the camp. It is empty before the first play.
	FirstDay Day `json:"firstDay,omitempty"`
	// Others has what everyone else has entered in the rounds that were held on OthersFrom or later.
	Others     []OthersRound `json:"others,omitempty"`
	OthersFrom Day           `json:"othersFrom"`
	// Table has the team, the rank and the points of each standing, in rank order.
	Table    [][3]any                    `json:"table"`
	FrozenAt rules.Optional[rules.Stamp] `json:"frozenAt,omitzero"`
}

// ListedActivity is an activity as a phone lists it. One that the organiser has placed is closed.
type ListedActivity struct {
	ActivityInfo
	// HeldOn is empty for an activity that has not begun, is daily, or takes points at any time.
	HeldOn Day `json:"heldOn,omitempty"`
}

// ListedChild is a child, with the name that their scores give as ChildAddedAs if they joined later.
type ListedChild struct {
	gamelog.Child
	AddedAs string `json:"addedAs,omitempty"`
}

// SharedActivity is an activity's record with its corrections applied.
type SharedActivity struct{ entry *Entry }

// MarshalJSON gives the record the form in which any leader sends it.
func (a SharedActivity) MarshalJSON() ([]byte, error) {
	shared := struct {
		ID   rules.RecordID `json:"id"`
		Type rules.Type     `json:"type"`
		At   rules.Stamp    `json:"at"`
		Fields
		// OnlyIfNamed marks a removed activity, which is sent again only for the sake of the leader's scores in it.
		OnlyIfNamed bool `json:"onlyIfNamed,omitempty"`
	}{a.entry.ID, a.entry.Type, a.entry.At, a.entry.Fields, a.entry.Void}
	shared.Leader = rules.Optional[int]{}
	return json.Marshal(shared)
}

// StationSnapshot returns what a leader's page works from.
func (s *State) StationSnapshot(leader rules.Station, viewContext rules.ViewContext) StationSnapshot {
	calendar, now := viewContext.Calendar, viewContext.Now
	snapshot := StationSnapshot{
		Game: viewContext.Info, Station: leader, Leader: s.Leaders[leader.Number-1], State: s.Stage(now),
		Teams: s.public.inSetupOrder, Added: s.added, Activities: []ListedActivity{}, Shared: []SharedActivity{},
		Records: s.OfStation(leader), FirstDay: s.public.firstDay(calendar), OthersFrom: DayAt(calendar, now).Add(-1),
	}
	snapshot.Prizes = s.UsualPrizes()
	snapshot.Others = s.public.othersRounds(leader, snapshot.OthersFrom, calendar)
	for _, team := range s.public.Teams {
		snapshot.Table = append(snapshot.Table, [3]any{team.ID, team.Rank, team.Points})
	}
	if s.Frozen(now) {
		snapshot.FrozenAt = rules.Some(s.frozenSince)
	}
	for _, entry := range s.Corrected {
		if entry.Type != TypeActivity {
			continue
		}
		if snapshot.Shared = append(snapshot.Shared, SharedActivity{entry}); !entry.Void {
			snapshot.Activities = append(snapshot.Activities, s.listActivity(entry, calendar))
		}
	}
	if slices.ContainsFunc(snapshot.Activities, func(activity ListedActivity) bool { return activity.PerChild }) {
		snapshot.Children = s.listChildren()
	}
	return snapshot
}

func (s *State) listActivity(entry *Entry, calendar rules.Calendar) ListedActivity {
	listed := ListedActivity{ActivityInfo: InfoOf(entry)}
	if public := s.public.Activity(entry.ID); public != nil && !listed.Daily && len(public.Rounds) > 0 {
		round := public.LastRound()
		if round.placedByOrganiser() {
			listed.Placed, listed.Closed = true, true
		}
		if !listed.AtAnyTime() {
			listed.HeldOn = round.HeldOn(calendar)
		}
	}
	return listed
}

func (s *State) listChildren() (children []ListedChild) {
	for _, child := range s.Children() {
		listed := ListedChild{Child: child}
		if int(child.ID) > s.firstChildren {
			listed.AddedAs = s.FirstNames()[child.ID-1]
		}
		children = append(children, listed)
	}
	return children
}

// firstDay is the first of Days, without the cost of their standings.
func (t *Table) firstDay(calendar rules.Calendar) (first Day) {
	for round := range t.Rounds() {
		if round.Started() {
			for day := range round.pointsByDay(calendar) {
				first = min(cmp.Or(first, day), day)
			}
		}
	}
	return first
}
