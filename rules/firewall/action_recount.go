package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// recountAfterVerdicts asks a base to count again if its count differed, and agrees only since a verdict was changed.
// The card lay as the old verdict had it, so the difference had another cause, which the agreement would hide.
func (c completion) recountAfterVerdicts() (drafts []rules.Draft, _ error) {
	overruled := func(attempt *Entry) bool {
		was := c.before.Entry(attempt.ID)
		return was != nil && was.Hit != attempt.Hit && !attempt.onPaper()
	}
	for _, team := range c.before.Teams {
		was, is, count := c.before.Tally.Team(team.ID), c.after.Tally.Team(team.ID), c.after.counts[team.ID]
		if count == nil || count.Sender == rules.Organiser || !slices.ContainsFunc(is.Attempts, overruled) {
			continue
		}
		if !c.before.countAgrees(was, count) && c.after.countAgrees(is, count) {
			counts := slices.DeleteFunc(c.after.OfType(TypeCount), func(other *Entry) bool { return other.Team != count.Team })
			drafts = slices.Concat(drafts, gamelog.Void(counts...), []rules.Draft{Recheck(team.ID)})
		}
	}
	return drafts, nil
}

// Recheck asks a base to check its row.
func Recheck(team rules.TeamID) rules.Draft {
	return rules.Draft{Type: TypeRecheck, Fields: Fields{Team: rules.Some(team)}}
}
