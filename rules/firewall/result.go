package firewall

import (
	"slices"

	"campref/rules"
)

// This file says when a result is settled. An ended game is provisional until every base is confirmed
// and no dispute stands. The result is final once the organiser has said so too.

// provisional reports whether the game has ended and its result may still change.
func (s *State) provisional(viewer rules.Station, now rules.Stamp) bool {
	switch {
	case s.Stage(now) != rules.Ended, s.version1 && s.declared():
		return false
	case s.frozen(now) && viewer != rules.Organiser:
		// Counts and disputes say something about the play that a freeze hides.
		return !s.declared()
	default:
		return !s.settled()
	}
}

// final reports whether the pages may call the result final. A game of format version 1 needs no declaration
// by the organiser.
func (s *State) final(viewer rules.Station, now rules.Stamp) bool {
	return s.Stage(now) == rules.Ended && !s.provisional(viewer, now) && (s.declared() || s.version1)
}

// declared reports whether the organiser has declared the result since the last end.
func (s *State) declared() bool {
	return s.lastFinal != nil && s.closes(s.lastFinal)
}

// closes reports whether a count, ruling or final was made at or after the last end, and so covers the whole
// game. In format version 1 every such record does.
func (s *State) closes(entry *Entry) bool { return s.version1 || entry.At >= s.Clock.end }

// checkSettled reports whether nothing holds up the result of an ended game.
func (s *State) checkSettled() bool {
	r := &review{State: s}
	r.checkDisputes(true)
	unconfirmed := func(team TeamPlay) bool { return !s.confirmed(&team) }
	return len(r.notices) == 0 && (s.declared() || !slices.ContainsFunc(s.Tally.Teams, unconfirmed))
}

// confirmed reports whether a base's result is vouched for, by its leader's count or by a ruling.
func (s *State) confirmed(team *TeamPlay) bool {
	if ruling := team.ruling.onCount; team.Dropped || ruling != nil && s.closes(ruling) {
		return true
	}
	count := s.counts[team.ID]
	if count == nil || !s.closes(count) || !s.countAgrees(team, count) {
		return false
	}
	return s.version1 || !slices.ContainsFunc(team.late, func(play *Entry) bool { return s.Stands(afterEndNotice(play)) })
}

// countAgrees compares a count with the row. The leader also sees the cards that were laid or turned after the
// end, so may have counted with or without those cards.
func (s *State) countAgrees(team *TeamPlay, count *Entry) bool {
	counted := count.Unrevealed.Value
	return counted == team.Row.Unrevealed() || !s.version1 && len(team.late) > 0 && counted == team.faceDownWithLatePlay()
}

// Ranks returns each team's rank, in setup order.
func (s *State) Ranks() []int {
	ranks := make([]int, len(s.Teams))
	for _, team := range s.Rank(s.Tally) {
		ranks[team.ID.Index()] = team.Rank
	}
	return ranks
}

// OpenPoints is what the organiser should settle before declaring the result.
type OpenPoints struct {
	// Notices could each change the ranking, so they must be answered first.
	Notices []rules.Notice
	// Uncounted has the bases whose closing count has not come. The organiser may go on without those counts.
	Uncounted []rules.TeamID
}

// None reports whether nothing is open.
func (o OpenPoints) None() bool { return len(o.Notices)+len(o.Uncounted) == 0 }

// OpenPoints returns what stands between an ended game and its final result.
func (s *State) OpenPoints(viewContext rules.ViewContext) OpenPoints {
	var open OpenPoints
	for _, notice := range s.Notices(viewContext) {
		if s.BearsOnResult(notice) && notice.Code != ChangedAfterFinal {
			open.Notices = append(open.Notices, notice)
		}
	}
	for i, team := range s.Tally.Teams {
		count := s.counts[team.ID]
		if !s.confirmed(&s.Tally.Teams[i]) && (count == nil || !s.closes(count)) {
			open.Uncounted = append(open.Uncounted, team.ID)
		}
	}
	return open
}

// MayDismissKind reports whether the organiser may dismiss every notice with this notice's code. Dismissing a kind hides
// its later notices too, which must never happen to a notice about the result.
func (s *State) MayDismissKind(notice rules.Notice) bool {
	return notice.Code != AfterEnd && !s.BearsOnResult(notice)
}

// BearsOnResult reports whether the ranking may be wrong for as long as a notice is unanswered.
func (s *State) BearsOnResult(notice rules.Notice) bool {
	if len(notice.Teams) > 0 && !slices.ContainsFunc(notice.Teams, func(team rules.TeamID) bool { return !s.Tally.Team(team).Dropped }) {
		return false
	}
	switch notice.Code {
	case AfterEnd:
		return s.Entry(notice.Records[0]).Type != TypeSale
	case AlreadyRevealed:
		// The later attempt casts doubt on a first hit that nobody timed.
		first := s.Entry(notice.Records[0]).Span()
		return first.From < first.To
	case CountMismatch, VerdictMismatch, CloseCall, PaperOverlap, PaperChanged, LostPenalty, RuledTimeDiffers,
		CountOmitsLate, FormerStation, RemovedCard, TimeDecides, RulingOverrides, ChangedAfterFinal:
		return true
	default:
		return false
	}
}

// DeclareFinal is the organiser's word on the ranking as it stands now. If the ranking has changed by the time
// the record arrives, the result is not final, and a notice says why.
func (s *State) DeclareFinal() rules.Draft {
	if s.version1 {
		return rules.Draft{Type: TypeFinal}
	}
	return rules.Draft{Type: TypeFinal, Fields: Fields{Ranks: s.Ranks()}}
}
