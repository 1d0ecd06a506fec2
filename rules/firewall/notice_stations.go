package firewall

import (
	"slices"

	"campref/rules"
)

// The checks in this file compare stations. Each check waits until the stations have reported past the
// moment in question, so that a base out of range raises no false alarm.

const (
	deliveryWithin = 2 * rules.Minute
	stalledAfter   = 5 * rules.Minute
)

func (r *review) checkDeliveries() {
	if !r.Tally.vendorLogs {
		return
	}
	// A card that arrives after the end does not count, but it was delivered.
	sales, cards := map[rules.TeamID][]*Entry{}, map[rules.TeamID][]*Entry{}
	for _, entry := range r.InForce {
		switch team := entry.Team.Value; entry.Type {
		case TypeSale:
			sales[team] = append(sales[team], entry)
		case TypeCard:
			cards[team] = append(cards[team], entry)
		}
	}
	for _, team := range r.Tally.Teams {
		for _, card := range unmatched(team.Cards, sales[team.ID]) {
			if card.At <= r.reported(Vendor) {
				r.raise(UnsoldCard, []*Entry{card}, team.ID)
			}
		}
		for _, sale := range unmatched(team.Sales, cards[team.ID]) {
			if sale.At.Add(deliveryWithin) <= min(r.reported(Base(team.ID)), r.Clock.end) {
				r.raise(UndeliveredCard, []*Entry{sale}, team.ID)
			}
		}
	}
}

// checkBalances compares what a team has spent with all that it is known to have received. Credits
// come from the other bases, and short-circuiters from the team's own base.
func (r *review) checkBalances() {
	if r.Tally.unnoted {
		return
	}
	for i := range r.Tally.Teams {
		team := &r.Tally.Teams[i]
		if unpaid := overspendings(r.purchases(team), r.funds(team), r.basesReported(team.ID)); len(unpaid) > 0 {
			r.raise(Overspent, unpaid, team.ID)
		}
		spent, received := r.shortCircuitersSpent(team), r.shortCircuitersReceived(team)
		if guesses := overspendings(spent, received, r.reported(Base(team.ID))); len(guesses) > 0 {
			r.raise(NoShortCircuiter, guesses, team.ID)
		}
	}
}

// overspendings returns the spendings that exceed a team's means, leaving out any spendings stamped after until.
func overspendings(spendings []*Entry, means int, until rules.Stamp) []*Entry {
	uncovered := slices.Clone(spendings[min(means, len(spendings)):])
	return slices.DeleteFunc(uncovered, func(entry *Entry) bool { return entry.At > until })
}

func (r *review) checkMoves() {
	if r.Clock.Stage(r.viewContext.Now) != rules.Running {
		return
	}
	reported := r.basesReported(0)
	if r.Tally.vendorLogs || r.viewContext.Silent[Vendor] {
		reported = min(reported, r.reported(Vendor))
	}
	last := r.Tally.Play[max(0, len(r.Tally.Play)-1):]
	var lastAt rules.Stamp
	if len(last) > 0 {
		lastAt = last[0].At
	}
	stuck := reported >= lastAt && !r.CanMove()
	stalled := r.Clock.At(reported)-r.Clock.At(lastAt) >= stalledAfter
	if stuck || stalled {
		r.raise(NoMoves, last)
	}
}
