package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// newContest is the code under which the organiser dismisses the mark on a leader's contest. It is no notice of the
// API, since nothing is wrong.
const newContest = "new_contest"

func newMark(contest *Activity) rules.Notice {
	return gamelog.NewNotice(newContest, []*Entry{contest.Entry}, nil)
}

// IsNew reports whether a leader started an activity, and the organiser has yet to say that they have seen it.
func (s *State) IsNew(activity *Activity) bool {
	return activity.Entry.byLeader() && s.Stands(newMark(activity))
}

// NewContests lists the activities that are new.
func (s *State) NewContests() []*Activity {
	return slices.DeleteFunc(slices.Clone(s.Table.Activities), func(activity *Activity) bool { return !s.IsNew(activity) })
}

// Twins are a leader's new contest and the activity that it probably repeats. Until they are merged, both pay.
type Twins struct{ Contest, Twin *Activity }

// SplitNewContests parts the new contests that could be merged from the others.
func (s *State) SplitNewContests(calendar rules.Calendar) (pairs []Twins, others []*Activity) {
	for _, contest := range s.NewContests() {
		if twin := s.TwinOf(contest, calendar); twin != nil {
			pairs = append(pairs, Twins{contest, twin})
		} else {
			others = append(others, contest)
		}
	}
	return pairs, slices.DeleteFunc(others, func(other *Activity) bool {
		return slices.ContainsFunc(pairs, func(pair Twins) bool { return pair.Twin == other })
	})
}

// Seen returns the records after which contests are no longer new.
func Seen(contests ...*Activity) (drafts []rules.Draft) {
	for _, contest := range contests {
		drafts = append(drafts, gamelog.Dismiss(newMark(contest))...)
	}
	return drafts
}

// TwinOf returns the activity that a leader's contest probably repeats, or nil. The twin has the same name and can take
// the contest's records. It was held on the same day, if it was held, and is the older of the two if both are new.
func (s *State) TwinOf(contest *Activity, calendar rules.Calendar) *Activity {
	day, older := contest.LastRound().HeldOn(calendar), true
	for _, other := range s.Table.Activities {
		if other == contest {
			older = false
			continue
		}
		if rules.NameKey(other.Name) != rules.NameKey(contest.Name) || !older && s.IsNew(other) || !other.canTake(contest) {
			continue
		}
		if day == "" || other.Scorecard(calendar, day).On == day {
			return other
		}
	}
	return nil
}

// canTake reports whether another activity's records would count in this one, and override nothing of another day.
func (a *Activity) canTake(other *Activity) bool {
	switch {
	case other.Daily && !a.Daily, a.Game != "":
		return false
	case other.Typed:
		return !a.AtAnyTime()
	case a.Typed:
		return !a.Daily && !other.AtAnyTime() && a.PerChild == other.PerChild
	default:
		return a.Unit == other.Unit && a.PerChild == other.PerChild
	}
}

// Merge moves a contest's records to its twin, and removes the contest. An order of finishing that takes a race's
// records becomes a race, and keeps any places that it has.
func (s *State) Merge(contest, twin *Activity, calendar rules.Calendar) (drafts []rules.Draft) {
	if twin.Typed && !contest.Typed {
		drafts = append(drafts, Fix(twin.Entry, Fields{
			Typed: rules.Some(false), Scoring: rules.Some(contest.Scoring), Unit: rules.Some(contest.Unit), Results: rules.Some(contest.Results),
		}))
	}
	for _, entry := range s.InForce {
		if entry.Activity.Value == contest.ID && !entry.IsCorrection() {
			drafts = append(drafts, Fix(entry, Fields{Activity: rules.Some(twin.ID), Day: rules.Some(DayOf(calendar, entry))}))
		}
	}
	return append(drafts, gamelog.Void(contest.Entry)...)
}
