package firewall

import "campref/rules"

// settle works out the verdict and payout of an attempt, where its sender left them out. They are
// stored with the record, because they say what the leader did: a later correction of other records
// does not take credits out of a child's hand.
func (b *book) settle(attempt *Entry) {
	if attempt.Type == TypeReveal {
		attempt.Hit = rules.Some(true)
	}
	if attempt.IsPenalty() {
		attempt.Paid = rules.Some(0)
	}
	if attempt.Hit.Set && attempt.Paid.Set {
		return
	}

	log := b.corrected()
	bonuses, turned := 0, false
	for _, earlier := range log {
		if earlier.owner != attempt.owner || earlier.Void || !earlier.IsAttempt() {
			continue
		}
		if earlier.paidBonus() {
			bonuses++
		}
		if earlier.Hit.Value && earlier.Card == attempt.Card && earlier.At <= attempt.At {
			turned = true
		}
	}

	card := log[b.byID[attempt.Card.Value].position]
	hit := attempt.Hit.Or(!turned && attempt.Number == card.Number)
	due := 0
	if !turned {
		due = payout(hit, bonuses < b.settings.BonusAttempts)
	}
	attempt.Hit = rules.Some(hit)
	attempt.Paid = rules.Some(attempt.Paid.Or(due))
}

// payout is one credit for a hit, and one more for a bonus attempt, hit or miss.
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
