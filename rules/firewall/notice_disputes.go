package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// The notices in this file keep an ended game provisional.

func (r *review) checkDisputes(ended bool) {
	if ended && !r.version1 {
		r.checkFinal()
	}
	r.checkRulings()
	r.checkSpans()
}

// checkFinal compares the ranks with those that the organiser declared. The notice cannot be dismissed.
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

// checkRulings finds a ruling on a count that hides what has been recorded since.
func (r *review) checkRulings() {
	for _, team := range r.Teams {
		if notice, stands := r.rulingOverrides(team.ID); stands {
			r.add(notice)
		}
	}
}

// rulingOverrides returns the notice of what a team's ruled count hides, and whether that notice stands.
func (s *State) rulingOverrides(id rules.TeamID) (notice rules.Notice, stands bool) {
	team := s.Tally.Team(id)
	ruling := team.ruling.onCount
	if ruling == nil || team.Dropped || s.version1 {
		return notice, false
	}
	ruledAt, latestPlay := s.arrivals(ruling, id)
	since := []*Entry{ruling}
	if latestPlay != nil && latestPlay.Position > ruledAt && team.rowDiffersFrom(ruling) {
		since = append(since, latestPlay)
	}
	if count := s.counts[id]; count != nil && count.Position > ruledAt && count.Unrevealed != ruling.Unrevealed {
		since = append(since, count)
	}
	for _, play := range slices.Concat(team.Attempts, team.late) {
		if s.version3 && play.IsPenalty() && play.Position > ruledAt && !slices.ContainsFunc(since, play.is) {
			since = append(since, play)
		}
	}
	notice = gamelog.NewNotice(RulingOverrides, since, []rules.TeamID{id})
	return notice, len(since) > 1 && s.Stands(notice)
}

// rowDiffersFrom compares the row with a ruling. A team that was ruled out, and lost a further card after
// that, differs in its time.
func (t *TeamPlay) rowDiffersFrom(ruling *Entry) bool {
	last, _ := t.Row.lastReveal()
	return t.Row.Unrevealed() != ruling.Unrevealed.Value || ruling.Unrevealed.Value == 0 && last.To > ruling.At
}

// arrivals returns the position in the log at which a ruling got its count, and the last record to
// arrive that is play at a team's base or corrects it.
func (s *State) arrivals(ruling *Entry, team rules.TeamID) (ruledAt int, latestPlay *Entry) {
	for _, entry := range s.Corrected {
		switch {
		case entry.Root == ruling.Position && entry.Unrevealed.Set && !entry.Void:
			ruledAt = entry.Position
		case entry.Owner == Base(team) && s.Subject(entry).IsPlay():
			latestPlay = entry
		}
	}
	return ruledAt, latestPlay
}
