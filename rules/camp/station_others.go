package camp

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"campref/rules"
	"campref/rules/gamelog"
)

// OthersRound is what everyone but one leader has entered in a round. It has no notes, and does not say who entered what.
type OthersRound struct {
	Activity rules.RecordID `json:"activity"`
	Day      Day            `json:"day,omitempty"`
	Marks    Marks          `json:"marks,omitempty"`
	Placing  *OthersPlacing `json:"placing,omitempty"`
	// Omitted is set if the snapshot has no room for the round's marks.
	Omitted bool `json:"omitted,omitempty"`
}

// maxMarks bounds the marks in a snapshot to about 30 KB. The round that was scored last is always whole.
const maxMarks = 1500

// OthersPlacing is the placing that would count if the leader had made none.
type OthersPlacing struct {
	At          rules.Stamp           `json:"at"`
	Ranks       []rules.Optional[int] `json:"ranks"`
	ByOrganiser bool                  `json:"byOrganiser,omitempty"`
}

// MarkKind says what a mark is. static/js/camp/round.js has the same list.
type MarkKind int

// The kinds of mark.
const (
	MarkScore MarkKind = iota
	MarkAdjustment
	MarkUnfinished
	MarkDepart
	MarkArrive
)

// Mark is a score, a start or a finish, with only what a phone needs to work out a total.
type Mark struct {
	Kind  MarkKind
	At    rules.Stamp
	Team  rules.TeamID
	Child gamelog.ChildID
	Value rules.Points
}

// Marks are in the order of their stamps.
type Marks []Mark

// MarshalJSON is terse, because every phone stores all marks after each score. A mark is
// [kind, milliseconds since the mark before, team, child, value].
func (m Marks) MarshalJSON() ([]byte, error) {
	rows, last := []byte{'['}, rules.Stamp(0)
	for _, mark := range m {
		rows = append(rows, '[')
		for _, number := range [...]int64{int64(mark.Kind), int64(mark.At.Since(last)), int64(mark.Team), int64(mark.Child)} {
			rows = append(strconv.AppendInt(rows, number, 10), ',')
		}
		rows, last = append(append(rows, mark.Value.String()...), "],"...), mark.At
	}
	return append(bytes.TrimSuffix(rows, []byte{','}), ']'), nil
}

func markOf(entry *Entry) Mark {
	mark := Mark{At: entry.At, Team: entry.Team.Value, Child: entry.Child.Value}
	switch {
	case entry.Type == TypeDepart:
		mark.Kind = MarkDepart
	case entry.Type == TypeArrive:
		mark.Kind = MarkArrive
	case entry.Unfinished.Value:
		mark.Kind = MarkUnfinished
	case entry.Adjustment.Value:
		mark.Kind, mark.Value = MarkAdjustment, entry.Value.Value
	default:
		mark.Kind, mark.Value = MarkScore, entry.Value.Value
	}
	return mark
}

func (r *Round) placedByOrganiser() bool { return r.Placing != nil && !r.Placing.byLeader() }

// othersRounds leaves out the rounds that no phone offers, and those that were held before a day.
func (t *Table) othersRounds(leader rules.Station, from Day, calendar rules.Calendar) (rounds []OthersRound) {
	for round := range t.Rounds() {
		activity := round.Activity
		lasting := activity.AtAnyTime() && !activity.Daily
		if activity.Closed || round.placedByOrganiser() && !activity.Daily || !lasting && round.HeldOn(calendar) < from {
			continue
		}
		others := round.without(leader)
		if lasting {
			others.Marks = others.Marks.addUpBefore(from, calendar)
		}
		if len(others.Marks) > 0 || others.Placing != nil {
			rounds = append(rounds, others)
		}
	}
	omitOldest(rounds)
	return rounds
}

func omitOldest(rounds []OthersRound) {
	var marked []*OthersRound
	for i := range rounds {
		if len(rounds[i].Marks) > 0 {
			marked = append(marked, &rounds[i])
		}
	}
	lastAt := func(round *OthersRound) rules.Stamp { return round.Marks[len(round.Marks)-1].At }
	slices.SortStableFunc(marked, func(a, b *OthersRound) int { return cmp.Compare(lastAt(b), lastAt(a)) })
	marks := 0
	for i, round := range marked {
		if marks += len(round.Marks); marks > maxMarks && i > 0 {
			round.Marks, round.Omitted = nil, true
		}
	}
}

func (r *Round) without(leader rules.Station) OthersRound {
	others := OthersRound{Activity: r.Activity.ID, Day: r.Day}
	for _, entry := range r.Records {
		switch {
		case entry.Owner == leader:
		case entry.Type != TypePlacing:
			others.Marks = append(others.Marks, markOf(entry))
		case entry == r.Placing || !r.placedByOrganiser():
			others.Placing = &OthersPlacing{At: entry.At, Ranks: entry.Ranks, ByOrganiser: !entry.byLeader()}
		}
	}
	return others
}

// addUpBefore gives each entrant one adjustment in place of its scores before a day, which would otherwise pile up
// for the whole camp.
func (m Marks) addUpBefore(day Day, calendar rules.Calendar) (kept Marks) {
	sums := map[entrantKey]int{} // positions in kept
	for i, mark := range m {
		if DayAt(calendar, mark.At) >= day {
			return append(kept, m[i:]...)
		}
		key := entrantKey{mark.Team, mark.Child}
		switch position, exists := sums[key]; {
		case mark.Kind != MarkScore && mark.Kind != MarkAdjustment:
			kept = append(kept, mark)
		case exists:
			kept[position].Value += mark.Value
		default:
			mark.Kind, sums[key] = MarkAdjustment, len(kept)
			kept = append(kept, mark)
		}
	}
	return kept
}
