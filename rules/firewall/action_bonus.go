package firewall

import (
	"slices"

	"campref/rules"
)

// moveBonuses passes the bonus of a removed attempt to the next attempt at its base, and takes the bonus back if the
// attempt is restored. A base's page does the same: see static/js/firewall/bonuses.js. The payouts of a paper log
// follow from its text.
func (c completion) moveBonuses() (drafts []rules.Draft, _ error) {
	for _, team := range c.before.Teams {
		removed, restored := c.before.bonusesVoidIn(c.after, team.ID), c.after.bonusesVoidIn(c.before, team.ID)
		moved := slices.Concat(removed, restored)
		if len(moved) == 0 {
			continue
		}
		base, spare := c.after.Tally.Team(team.ID), c.after.Settings.BonusAttempts
		var paid, unpaid []*Entry
		for _, attempt := range base.Attempts {
			later := attempt.At > moved[0].At && !attempt.IsPenalty() && !attempt.onPaper() && !base.Futile[attempt.ID]
			if attempt.paidBonus() {
				spare--
			}
			if later && attempt.paidBonus() {
				paid = append(paid, attempt)
			} else if later {
				unpaid = append(unpaid, attempt)
			}
		}
		slices.Reverse(paid)
		drafts = slices.Concat(drafts, shiftPayouts(unpaid, min(spare, len(removed)), 1), shiftPayouts(paid, min(-spare, len(restored)), -1))
	}
	return drafts, nil
}

// bonusesVoidIn lists a base's own attempts that were paid a bonus, and that are void in another state of the game.
func (s *State) bonusesVoidIn(other *State, base rules.TeamID) []*Entry {
	return slices.DeleteFunc(slices.Clone(s.Tally.Team(base).Attempts), func(attempt *Entry) bool {
		there := other.Entry(attempt.ID)
		return !attempt.paidBonus() || attempt.onPaper() || there == nil || !there.Void
	})
}

// shiftPayouts adds some credits to the payout of the first few attempts.
func shiftPayouts(attempts []*Entry, count, credits int) (drafts []rules.Draft) {
	for _, attempt := range attempts[:max(0, min(count, len(attempts)))] {
		drafts = append(drafts, fix(attempt, Fields{Paid: rules.Some(attempt.Paid.Value + credits)}))
	}
	return drafts
}
