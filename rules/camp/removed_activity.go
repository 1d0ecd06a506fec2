package camp

import (
	"cmp"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// removedActivities raises a notice for each removed activity that has stranded records of play.
func (s *State) removedActivities() (notices []rules.Notice) {
	stranded := s.stranded()
	for _, entry := range s.Corrected {
		if results := stranded[entry.ID]; len(results) > 0 {
			notices = append(notices, gamelog.NewNotice(RemovedActivity, append([]*Entry{entry}, results...), nil))
		}
	}
	return notices
}

// stranded finds, for each removed activity, the records of play that were not knowingly removed with the activity:
// the records that arrived later, and if a leader removed the activity, everyone else's records.
func (s *State) stranded() map[rules.RecordID][]*Entry {
	removals, renewedAt := map[rules.RecordID][]*Entry{}, s.renewals()
	for _, entry := range s.Corrected {
		if entry.Type == gamelog.TypeVoid && !entry.Void {
			removals[entry.Record.Value] = append(removals[entry.Record.Value], entry)
		}
	}
	stranded := map[rules.RecordID][]*Entry{}
	for _, result := range s.InForce {
		unaware := func(removal *Entry) bool {
			return max(result.Position, renewedAt[result.Position]) > removal.Position ||
				removal.Sender != rules.Organiser && removal.Sender != result.Sender
		}
		if activity := result.Activity.Value; slices.ContainsFunc(removals[activity], unaware) {
			stranded[activity] = append(stranded[activity], result)
		}
	}
	return stranded
}

// renewals has, by a record's position, the position of the last correction after which the record counts as newly
// arrived: a move, a tap in an order of finishing, or the undoing of a correction, which can bring the record back.
func (s *State) renewals() map[int]int {
	renewedAt := map[int]int{}
	for _, entry := range s.Corrected {
		undoes := entry.Type == gamelog.TypeVoid && entry.Record.Value != s.Corrected[entry.Root].ID
		if !entry.Void && (undoes || entry.Type == gamelog.TypeFix && (entry.Activity.Set || entry.Ranks != nil)) {
			renewedAt[entry.Root] = entry.Position
		}
	}
	return renewedAt
}

// Replacements lists the activities to which a removed activity's scores can move, the likeliest first: any of the
// same name, and then the newest.
func (s *State) Replacements(removed *Entry) []*Activity {
	otherName := func(activity *Activity) int {
		if rules.NameKey(activity.Name) == rules.NameKey(removed.Name.Value) {
			return 0
		}
		return 1
	}
	was := InfoOf(removed)
	candidates := slices.DeleteFunc(slices.Clone(s.Table.Activities), func(activity *Activity) bool {
		sameKind := activity.Placed == was.Typed || otherName(activity) == 0 && !activity.Typed // as after a merge
		return !sameKind || activity.Game != "" || !was.Typed && (activity.Unit != was.Unit || activity.PerChild != was.PerChild)
	})
	slices.Reverse(candidates)
	slices.SortStableFunc(candidates, func(a, b *Activity) int { return cmp.Compare(otherName(a), otherName(b)) })
	return candidates
}

// MoveStranded moves what a removed activity's notice lists to another activity.
func (s *State) MoveStranded(removed *Entry, to rules.RecordID) (drafts []rules.Draft) {
	for _, result := range s.stranded()[removed.ID] {
		drafts = append(drafts, Fix(result, Fields{Activity: rules.Some(to)}))
	}
	return drafts
}
