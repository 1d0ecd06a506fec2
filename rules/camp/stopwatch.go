package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// hundredth is the length of time that the last decimal of a result in seconds stands for.
const hundredth = rules.Second / rules.Millis(rules.OnePoint)

// stopwatch remembers, of a round's starts so far, the latest for all, for each team and for each child.
type stopwatch map[entrantKey]*Entry

func (w stopwatch) start(activity *Activity, depart *Entry) {
	w[activity.entrantKey(depart.Team.Value, depart.Child.Value)] = depart
}

// startOf returns the start from which an entrant's time runs, or nil. A start for a team is for each of its children.
func (w stopwatch) startOf(activity *Activity, team rules.TeamID, child gamelog.ChildID) *Entry {
	starts := []*Entry{w[entrantKey{}], w[entrantKey{team: team}], w[activity.entrantKey(team, child)]}
	if starts = slices.DeleteFunc(starts, func(depart *Entry) bool { return depart == nil }); len(starts) == 0 {
		return nil
	}
	return slices.MaxFunc(starts, gamelog.ByStamp)
}

// timeBetween is rounded down to hundredths of a second.
func timeBetween(depart, arrive *Entry) rules.Points {
	return rules.Points(arrive.At.Since(depart.At) / hundredth)
}

// Running returns the start of an entrant that has neither finished nor given up since, or nil.
func (r *Round) Running(team rules.TeamID, child gamelog.ChildID) *Entry {
	depart, key := r.watch.startOf(r.Activity, team, child), r.Activity.entrantKey(team, child)
	stops := func(entry *Entry) bool {
		ends := entry.Type == TypeArrive || entry.Type == TypeScore && !entry.Adjustment.Value
		return ends && r.Activity.entrantKey(entry.Team.Value, entry.Child.Value) == key && gamelog.ByStamp(depart, entry) < 0
	}
	if depart == nil || slices.ContainsFunc(r.Records, stops) {
		return nil
	}
	return depart
}
