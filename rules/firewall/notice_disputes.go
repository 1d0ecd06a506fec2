package firewall

import (
	"fmt"
	"slices"

	"campref/rules"
)

// The notices in this file keep an ended game provisional.

func (r *review) checkDisputes(ended bool) {
	if ended && !r.version1 {
		r.checkFinal()
	}
	if !r.version1 {
		r.checkRulings()
	}
	r.checkSpans()
}

// checkFinal compares the ranks with those that the organiser declared. It cannot be dismissed.
func (r *review) checkFinal() {
	final := r.lastFinal
	if final == nil || final.At < r.Clock.reopenedAt() {
		return
	}
	var moved []rules.TeamID
	for i, rank := range r.Ranks() {
		if i < len(final.Ranks) && final.Ranks[i] != rank {
			moved = append(moved, r.Teams[i].ID)
		}
	}
	if len(moved) > 0 {
		r.notices = append(r.notices, newNotice(ChangedAfterFinal, []*Entry{final}, moved))
	}
}

// checkRulings finds a ruling on a count that hides what the base has reported since.
func (r *review) checkRulings() {
	for i := range r.Tally.Teams {
		team := &r.Tally.Teams[i]
		ruling := team.ruling.onCount
		if ruling == nil {
			continue
		}
		ruledAt, latestPlay := r.arrivals(ruling, team.ID)
		since := []*Entry{ruling}
		if latestPlay != nil && latestPlay.position > ruledAt && team.Row.Unrevealed() != ruling.Unrevealed.Value {
			since = append(since, latestPlay)
		}
		if count := r.counts[team.ID]; count != nil && count.position > ruledAt && count.Unrevealed != ruling.Unrevealed {
			since = append(since, count)
		}
		if len(since) > 1 {
			r.raise(RulingOverrides, since, team.ID)
		}
	}
}

// arrivals returns the position in the log at which a ruling got its count, and the last record to
// arrive that is play at a team's base or corrects it.
func (r *review) arrivals(ruling *Entry, team rules.TeamID) (ruledAt int, latestPlay *Entry) {
	for _, entry := range r.corrected {
		switch {
		case entry.root == ruling.position && entry.Unrevealed.Set && !entry.Void:
			ruledAt = entry.position
		case entry.owner == rules.Base(team) && r.Subject(entry).IsPlay():
			latestPlay = entry
		}
	}
	return ruledAt, latestPlay
}

// checkSpans finds two teams at zero whose order depends on a time that nobody noted.
func (r *review) checkSpans() {
	out := slices.DeleteFunc(r.Ranking(r.Tally), func(team Standing) bool { return team.Unrevealed > 0 || !team.hadCard })
	slices.SortFunc(out, func(a, b Standing) int { return int(a.ID - b.ID) })
	for i, a := range out {
		for _, b := range out[i+1:] {
			if (a.Approximate() || b.Approximate()) && a.span().overlaps(b.span()) {
				r.add(r.timeDecides(a, b))
			}
		}
	}
}

// timeDecides has the spans in its key, so that an answer holds only for the times that it was given for.
func (s *State) timeDecides(a, b Standing) rules.Notice {
	var entries []*Entry
	for _, team := range []Standing{a, b} {
		if cause := s.Tally.Team(team.ID).wentOutBy(team); cause != nil {
			entries = append(entries, cause)
		}
	}
	notice := newNotice(TimeDecides, entries, []rules.TeamID{a.ID, b.ID})
	notice.Key += digest(fmt.Sprint(a.span(), b.span()))
	return notice
}

// wentOutBy is the record that gives a team at zero its time, or leaves it without one.
func (h *Holding) wentOutBy(team Standing) *Entry {
	switch {
	case h.ruling.onTime != nil:
		return h.ruling.onTime
	case !team.OutAt.Set:
		return h.ruling.onCount
	default:
		return h.lastHit()
	}
}
