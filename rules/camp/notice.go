package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// The codes of notices. The records of those about one round begin with its activity.
const (
	MissingScore       = "missing_score"
	RepeatedScore      = "repeated_score"
	OddScore           = "odd_score"
	MissingStart       = "missing_start"
	RepeatedStart      = "repeated_start"
	ConflictingPlacing = "conflicting_placing"

	AfterEnd = "after_end"
	// RemovedActivity has the activity and then the records of play that no longer count.
	RemovedActivity = "removed_activity"
	// UnknownTeam has the records for one team that a restore has taken away.
	UnknownTeam = "unknown_team"
	// ChangedAfterFinal cannot be dismissed: only a new final settles it.
	ChangedAfterFinal = "changed_after_final"
)

// Notices implements rules.State.
func (s *State) Notices(rules.ViewContext) []rules.Notice { return s.notices() }

func (s *State) findNotices() []rules.Notice {
	notices := slices.Concat(s.removedActivities(), s.unknownTeams(), s.NearLimit(maxRecords))
	for round := range s.Table.Rounds() {
		notices = append(notices, s.noticesOf(round)...)
	}
	for _, late := range s.Table.Late {
		var teams []rules.TeamID
		if late.Team.Set {
			teams = []rules.TeamID{late.Team.Value}
		}
		notices = append(notices, gamelog.NewNotice(AfterEnd, []*Entry{late}, teams))
	}
	notices = slices.DeleteFunc(notices, func(notice rules.Notice) bool { return !s.Stands(notice) })
	return slices.Clip(append(append([]rules.Notice{}, s.changedAfterFinal()...), notices...))
}

// RoundOf returns the round that a notice is about, or nil.
func (s *State) RoundOf(notice rules.Notice) *Round {
	if len(notice.Records) == 0 || notice.Code == AfterEnd {
		return nil
	}
	if activity := s.Table.Activity(notice.Records[0]); activity != nil {
		return activity.Round(Day(notice.Day))
	}
	return nil
}

// scoringGoesOnFor is how long after a round's last record more are still expected.
const scoringGoesOnFor = 30 * rules.Minute

// IsProgress reports whether a notice only says that a round is still being scored. In a trail the first team is
// always some checkpoints ahead.
func (s *State) IsProgress(notice rules.Notice, now rules.Stamp) bool {
	round := s.RoundOf(notice)
	if round == nil || round.Activity.Closed || s.Stage(now) == rules.Ended {
		return false
	}
	isGap := notice.Code == MissingScore || notice.Code == MissingPlace || notice.Code == RepeatedScore && round.Activity.Results == Parts
	return isGap && now.Since(round.Records[len(round.Records)-1].At) < scoringGoesOnFor
}
