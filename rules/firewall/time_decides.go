package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// This file asks which of two teams at zero held longer, and applies the answers. An answer changes no
// record. An answer names the spans that it was given for, so it lapses when either span changes, as when a
// base comes back into range, and leaves nothing behind.

// checkSpans finds two teams at zero whose order depends on a time that nobody noted.
func (r *review) checkSpans() {
	recorded := r.recordedStandings(r.Tally)
	answered := slices.Clone(recorded)
	r.applyAnswers(r.Tally, answered)
	for _, pair := range uncertainPairs(answered) {
		r.add(r.Tally.timeDecides(recorded[pair[0]], recorded[pair[1]]))
	}
}

// uncertainPairs lists by their indices the teams at zero whose spans overlap, if either span is more than a moment.
func uncertainPairs(standings []Standing) (pairs [][2]int) {
	out := func(team Standing) bool { return team.Unrevealed == 0 && team.hadCard && !team.Dropped }
	for i, a := range standings {
		for j := i + 1; j < len(standings); j++ {
			if b := standings[j]; out(a) && out(b) && (a.Approximate() || b.Approximate()) && a.span().overlaps(b.span()) {
				pairs = append(pairs, [2]int{i, j})
			}
		}
	}
	return pairs
}

// timeDecides takes two recorded standings, and has their spans in its key.
func (t *Tally) timeDecides(a, b Standing) rules.Notice {
	var entries []*Entry
	for _, team := range []Standing{a, b} {
		if cause := t.Team(team.ID).wentOutBy(team); cause != nil {
			entries = append(entries, cause)
		}
	}
	notice := gamelog.NewNotice(TimeDecides, entries, []rules.TeamID{a.ID, b.ID})
	notice.Key += gamelog.Digest(fmt.Sprint(a.span(), b.span()))
	return notice
}

// wentOutBy is the record that gives a team at zero its time, or leaves the team without a time.
func (t *TeamPlay) wentOutBy(team Standing) *Entry {
	switch {
	case t.ruling.onTime != nil:
		return t.ruling.onTime
	case !team.OutAt.Set:
		return t.ruling.onCount
	default:
		return t.lastHit()
	}
}

// order says that one team held at least so much longer than another.
type order struct {
	longer, shorter *Standing
	by              rules.Millis
	answeredAt      rules.Stamp
}

// orders reads the answers that still hold for recorded standings. A shared place is an order each way.
func (t *Tally) orders(standings []Standing) (orders []order) {
	for _, pair := range uncertainPairs(standings) {
		a, b := &standings[pair[0]], &standings[pair[1]]
		switch answer := t.answers[t.timeDecides(*a, *b).Key]; {
		case answer == nil:
		case answer.Longer.Value == a.ID:
			orders = append(orders, order{a, b, 1, answer.At})
		case answer.Longer.Value == b.ID:
			orders = append(orders, order{b, a, 1, answer.At})
		case answer.Longer.Value == 0:
			orders = append(orders, order{a, b, 0, answer.At}, order{b, a, 0, answer.At})
		}
	}
	return orders
}

// applyAnswers narrows the spans of recorded standings, no more than the answers need.
func (s *State) applyAnswers(tally *Tally, standings []Standing) {
	if len(tally.answers) == 0 {
		return
	}
	orders := tally.orders(standings)
	narrow := func(team *Standing, from, to rules.Stamp) {
		team.setSpan(Span{From: from, To: to}, s.Clock)
		team.narrowed = true
	}
	for _, o := range orders {
		if !o.longer.OutAt.Set {
			narrow(o.longer, s.Clock.Start().Value, s.Clock.lastInPlay(o.answeredAt))
		}
	}
	// No chain of answers is longer than the list of teams, unless the chain runs in a circle.
	for range standings {
		for _, o := range orders {
			if latest := o.longer.OutAt.Value.Add(-o.by); o.shorter.OutAt.Set && o.shorter.OutAt.Value > latest {
				narrow(o.shorter, o.shorter.span().From, latest)
			}
		}
	}
}
