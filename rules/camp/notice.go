package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// The codes of notices.
const (
	// MissingScore has the activity and then one leader's scores as its records, and the teams without a score.
	MissingScore = "missing_score"
	AfterEnd     = "after_end"
	// RemovedActivity has the activity and then the scores and placings that no longer count as its records.
	RemovedActivity = "removed_activity"
	// UnknownTeam has the scores for one team that a restore has taken away.
	UnknownTeam = "unknown_team"
)

// Notices implements rules.State.
func (s *State) Notices(rules.ViewContext) []rules.Notice {
	notices := slices.Concat(s.removedActivities(), s.unknownTeams(), s.NearLimit(maxRecords))
	for _, activity := range s.Table.Activities {
		if activity.Scoring != AsGiven && activity.Placing == nil {
			notices = append(notices, s.missingScores(activity)...)
		}
	}
	for _, late := range s.Table.Late {
		var teams []rules.TeamID
		if late.Team.Set {
			teams = []rules.TeamID{late.Team.Value}
		}
		notices = append(notices, gamelog.NewNotice(AfterEnd, []*Entry{late}, teams))
	}
	return slices.DeleteFunc(append([]rules.Notice{}, notices...), func(notice rules.Notice) bool { return !s.Stands(notice) })
}

// missingScores finds the leaders who have scored some teams and not others. A total that lacks a
// checkpoint would otherwise win a race, or lose a contest.
func (s *State) missingScores(activity *Activity) (notices []rules.Notice) {
	byLeader := make([][]*Entry, len(s.Leaders)+1) // the organiser's own scores come first
	for _, score := range activity.Scores {
		byLeader[score.Owner.Number] = append(byLeader[score.Owner.Number], score)
	}
	for _, scores := range byLeader[1:] {
		var missing []rules.TeamID
		for _, team := range s.Table.inSetupOrder {
			scored := func(score *Entry) bool { return score.Team.Value == team.ID }
			if len(scores) > 0 && !team.Dropped && !slices.ContainsFunc(scores, scored) {
				missing = append(missing, team.ID)
			}
		}
		if len(missing) > 0 {
			notices = append(notices, gamelog.NewNotice(MissingScore, append([]*Entry{s.Entry(activity.ID)}, scores...), missing))
		}
	}
	return notices
}
