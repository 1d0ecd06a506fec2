package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// Outcome is what the sender of a guess or reveal is told.
type Outcome struct {
	Hit  bool `json:"hit"`
	Paid int  `json:"paid"`
}

func (l *gameLog) outcome(entry *Entry) rules.Outcome {
	if !entry.IsAttempt() {
		return l.Outcome(entry)
	}
	return Outcome{Hit: entry.Hit.Value, Paid: entry.Paid.Value}
}

// decideOutcome works out the verdict and payout of an attempt, where its sender left both out. A base's page always
// sends both: see Base.judge in static/js/firewall/rules.js. Verdict and payout are stored with the record, because
// they say what the leader did: a later correction of other records does not take credits out of a child's hand.
func (l *gameLog) decideOutcome(attempt *Entry) {
	if attempt.Type == TypeReveal {
		attempt.Hit = rules.Some(true)
	}
	if attempt.IsPenalty() {
		attempt.Paid = rules.Some(0)
	}
	if attempt.Hit.Set && attempt.Paid.Set {
		return
	}

	l.attempts.update(l.Log)
	stored, _ := l.Find(attempt.Card.Value, rules.Organiser) // checkAttempt has found the card
	turned, card := l.attempts.turnedBy(stored.ID, attempt.At), l.Corrected(stored.Position)
	hit := attempt.Hit.Or(!turned && attempt.Number == card.Number)
	due := 0
	if !turned {
		due = payout(hit, l.attempts.bonuses[attempt.Team.Value] < l.settings.BonusAttempts)
	}
	attempt.Hit = rules.Some(hit)
	attempt.Paid = rules.Some(attempt.Paid.Or(due))
}

// payout is one credit for a hit, and one more for a bonus attempt, hit or miss. Attempts at a base are bonus
// attempts until Settings.BonusAttempts of them have been paid.
func payout(hit, bonus bool) int {
	credits := 0
	if hit {
		credits++
	}
	if bonus {
		credits++
	}
	return credits
}

// paidBonus reports whether an attempt was paid more than its verdict earns.
func (e *Entry) paidBonus() bool { return e.Paid.Value > payout(e.Hit.Value, false) }

// attemptIndex keeps what a payout depends on, so that working out a payout does not read the whole log.
type attemptIndex struct {
	bonuses map[rules.TeamID]int                   // paid at each base
	hits    map[rules.RecordID]map[int]rules.Stamp // at each card, by position
	counted map[int]countedAttempt
	changed []int // the positions of attempts that are new or corrected since update
}

type countedAttempt struct {
	card  rules.RecordID
	bonus bool
}

func newAttemptIndex() attemptIndex {
	return attemptIndex{
		bonuses: map[rules.TeamID]int{}, hits: map[rules.RecordID]map[int]rules.Stamp{}, counted: map[int]countedAttempt{},
	}
}

func (x *attemptIndex) update(log *gamelog.Log[*Entry]) {
	for _, position := range x.changed {
		attempt, before := log.Corrected(position), x.counted[position]
		delete(x.hits[before.card], position)
		if before.bonus {
			x.bonuses[attempt.Team.Value]--
		}
		now := countedAttempt{card: attempt.Card.Value, bonus: !attempt.Void && attempt.paidBonus()}
		if x.counted[position] = now; now.bonus {
			x.bonuses[attempt.Team.Value]++
		}
		if attempt.Hit.Value && !attempt.Void {
			if x.hits[now.card] == nil {
				x.hits[now.card] = map[int]rules.Stamp{}
			}
			x.hits[now.card][position] = attempt.At
		}
	}
	x.changed = x.changed[:0]
}

func (x *attemptIndex) turnedBy(card rules.RecordID, moment rules.Stamp) bool {
	for _, at := range x.hits[card] {
		if at <= moment {
			return true
		}
	}
	return false
}
