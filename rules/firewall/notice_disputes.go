package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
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
		r.notices = append(r.notices, gamelog.NewNotice(ChangedAfterFinal, []*Entry{final}, moved))
	}
}

// checkRulings finds a ruling on a count that hides what the base has reported since.
func (r *review) checkRulings() {
	for i := range r.Tally.Teams {
		team := &r.Tally.Teams[i]
		ruling := team.ruling.onCount
		if ruling == nil || team.Dropped {
			continue
		}
		ruledAt, latestPlay := r.arrivals(ruling, team.ID)
		since := []*Entry{ruling}
		if latestPlay != nil && latestPlay.Position > ruledAt && team.rowDiffersFrom(ruling) {
			since = append(since, latestPlay)
		}
		if count := r.counts[team.ID]; count != nil && count.Position > ruledAt && count.Unrevealed != ruling.Unrevealed {
			since = append(since, count)
		}
		if len(since) > 1 {
			r.raise(RulingOverrides, since, team.ID)
		}
	}
}

// rowDiffersFrom compares the row with a ruling. A team that was ruled out, and lost a further card after
// that, differs in its time.
func (h *TeamPlay) rowDiffersFrom(ruling *Entry) bool {
	last, _ := h.Row.lastReveal()
	return h.Row.Unrevealed() != ruling.Unrevealed.Value || ruling.Unrevealed.Value == 0 && last.To > ruling.At
}

// arrivals returns the position in the log at which a ruling got its count, and the last record to
// arrive that is play at a team's base or corrects it.
func (r *review) arrivals(ruling *Entry, team rules.TeamID) (ruledAt int, latestPlay *Entry) {
	for _, entry := range r.Corrected {
		switch {
		case entry.Root == ruling.Position && entry.Unrevealed.Set && !entry.Void:
			ruledAt = entry.Position
		case entry.Owner == Base(team) && r.Subject(entry).IsPlay():
			latestPlay = entry
		}
	}
	return ruledAt, latestPlay
}
