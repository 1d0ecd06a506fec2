package camp

import (
	"slices"
	"sync"

	"campref/rules"
)

// The codes of the notices that only the desk has. They are about what a hurried leader's contest can get wrong with
// records that contradict nothing, and that a program may well send on purpose.
const (
	MissingPlace      = "missing_place"
	OverriddenResults = "overridden_results"
	PaysDefault       = "default_prizes"
)

// DeskNotices lists the API's notices, and then the desk's own.
func (s *State) DeskNotices() []rules.Notice {
	notices, campHasPrizes := slices.Clone(s.notices()), s.UsualPrizes() != nil
	renewals := sync.OnceValue(s.renewals)
	for round := range s.Table.Rounds() {
		check, activity := roundCheck{Round: round}, round.Activity
		if round.placedByOrganiser() {
			check.laterOrder(s.teamsAt(round.Placing), renewals)
		} else if round.Placing != nil {
			check.leadersOrder(s.teamsAt(round.Placing))
		}
		if campHasPrizes && activity.Entry.byLeader() && activity.Entry.Prizes == nil && !activity.Daily && round.PaysPrizes() {
			check.add(PaysDefault, nil)
		}
		for _, notice := range check.notices {
			if s.Stands(notice) {
				notices = append(notices, notice)
			}
		}
	}
	return notices
}

func (r *Round) unplaced(teams []rules.Team) (unplaced []rules.TeamID) {
	for _, team := range teams {
		if !r.Ranks[team.ID.Index()].Set {
			unplaced = append(unplaced, team.ID)
		}
	}
	return unplaced
}

// laterOrder finds a leader's order that arrived or was renewed after the organiser's places, and has teams that those
// lack.
func (c *roundCheck) laterOrder(teams []rules.Team, renewals func() map[int]int) {
	for _, placing := range slices.Backward(c.placings()) {
		missing := slices.DeleteFunc(c.unplaced(teams), func(team rules.TeamID) bool {
			return team.Index() >= len(placing.Ranks) || !placing.Ranks[team.Index()].Set
		})
		if placing.byLeader() && len(missing) > 0 && max(placing.Position, renewals()[placing.Position]) > c.Placing.Position {
			c.add(MissingPlace, []*Entry{c.Placing, placing}, missing...)
			return
		}
	}
}

// leadersOrder waits until the leaders agree on an order.
func (c *roundCheck) leadersOrder(teams []rules.Team) {
	switch missing := c.unplaced(teams); {
	case c.conflictingPlacings() != nil:
	case c.placingOverridesResults():
		c.add(OverriddenResults, append([]*Entry{c.Placing}, entriesOf(c.results())...))
	case len(missing) > 0 && len(missing) < len(teams):
		c.add(MissingPlace, []*Entry{c.Placing}, missing...)
	}
}

// placingOverridesResults reports whether the scores and times would pay differently. They may be for only some teams.
func (r *Round) placingOverridesResults() bool {
	if len(r.Entrants) == 0 {
		return false
	}
	byResults := r.Activity.newRound(r.Day)
	byResults.Records = slices.DeleteFunc(slices.Clone(r.Records), func(entry *Entry) bool { return entry.Type == TypePlacing })
	byResults.award()
	for team, rank := range byResults.Ranks {
		if rank.Set && (!r.Ranks[team].Set || !byResults.PaysPrizes()) {
			return true
		}
		for other, otherRank := range byResults.Ranks {
			if rank.Set && rank.Value < otherRank.Value && r.Ranks[team].Value >= r.Ranks[other].Value {
				return true
			}
		}
	}
	return false
}

// Problems lists the desk's notices that are not just progress.
func (s *State) Problems(now rules.Stamp) []rules.Notice {
	return slices.DeleteFunc(s.DeskNotices(), func(notice rules.Notice) bool { return s.IsProgress(notice, now) })
}
