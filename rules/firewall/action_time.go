package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// These actions put a time to play that nobody timed.

// roughly is how far off a leader's "about 12:00" is taken to be.
const roughly = rules.Minute

// About returns the span that a remembered time stands for. The span reaches across a pause, as the game clock does.
func (s *State) About(moment rules.Stamp) Span {
	reading := s.Clock.unstopped(moment)
	return Span{
		From: min(moment.Add(-roughly), s.Clock.MomentOf(max(0, reading-roughly))),
		To:   max(moment.Add(roughly), s.Clock.MomentOf(reading+roughly)),
	}
}

// PossibleTimes returns when a card can have been hit in play, if the hit was noticed at some moment: not before the
// card was laid, nor before a miss at it. The card is blank if it is yet to be entered.
func (s *State) PossibleTimes(card rules.RecordID, noticed rules.Stamp) Span {
	end := s.Clock.lastInPlay(noticed)
	span := Span{From: min(s.Clock.Start().Or(end), end), To: end}
	if laid := s.Entry(card); laid != nil && laid.Type == TypeCard {
		if laid.At < end && !laid.isRecalled() {
			span.From = max(span.From, laid.At)
		}
		span.From = max(span.From, lastMissed(card, s.Tally.Team(laid.Team.Value).Attempts, end))
	}
	return span
}

// CouldHaveBeen returns when play that was entered after an end can have happened, if it was in time.
func (s *State) CouldHaveBeen(late *Entry) Span { return s.PossibleTimes(late.Card.Value, late.At) }

// Stretches cuts a span at the entries of a base whose times are known, because a leader remembers the time by those
// entries.
func (s *State) Stretches(base rules.Station, whole Span) []Span {
	var stretches []Span
	from := whole.From
	for _, play := range s.Tally.Play {
		timed := play.Span().From == play.At && !play.isRecalled()
		if play.Owner == base && timed && from < play.At && play.At < whole.To {
			stretches = append(stretches, Span{From: from, To: play.At})
			from = play.At
		}
	}
	return append(stretches, Span{From: from, To: whole.To})
}

// StretchesFor lists when a hit that was entered after an end may have been. The last is the end itself, for a number
// that was called as the whistle went.
func (s *State) StretchesFor(late *Entry) []Span {
	whole := s.CouldHaveBeen(late)
	return slices.Compact(append(s.Stretches(late.Owner, whole), Span{From: whole.To, To: whole.To}))
}

// NeedsTime reports whether counting in some late play takes the answer to "When was it?". A penalty belongs at the end,
// and a second hit must not blur the time of the first hit.
func (s *State) NeedsTime(late *Entry) bool {
	return late.Hit.Value && !late.IsPenalty() && s.turnedAt(late) > s.Clock.lastInPlay(late.At)
}

// turnedAt is when the card of an attempt was turned, or Forever.
func (s *State) turnedAt(attempt *Entry) rules.Stamp {
	base := s.Tally.Team(attempt.Team.Value)
	if i := base.Place(attempt.Card.Value); i >= 0 {
		return base.Row[i].TurnedAt.Or(rules.Forever)
	}
	return rules.Forever
}

// CountIn lets play count that was in time, but was entered after the end. A hit is given the span in
// which it happened, because its time can decide the game. A card that was entered late too goes with the hit.
func (s *State) CountIn(late *Entry, when Span) ([]rules.Draft, error) {
	possible := s.CouldHaveBeen(late)
	card := s.Entry(late.Card.Value)
	switch {
	case s.NeedsTime(late):
		when, err := s.within(possible, when)
		if err != nil {
			return nil, err
		}
		return append(s.makeWayForHit(card, when, possible), moveTo(late, when.To, Fields{Earliest: rules.Some(when.From)})), nil
	case late.misses(late.Card.Value):
		// Its span keeps the miss from passing for proof that the card lay face down until the end.
		last := max(possible.From, min(possible.To, s.turnedAt(late)-1))
		return append(moveCardBackTo(card, last), moveTo(late, last, Fields{Earliest: rules.Some(possible.From)})), nil
	default:
		return append(moveCardBackTo(card, possible.To), moveTo(late, possible.To, Fields{})), nil
	}
}

// within cuts a remembered span down to the possible times.
func (s *State) within(possible, when Span) (Span, error) {
	if when.From > when.To || !when.overlaps(possible) {
		return when, rules.Errorf(rules.Invalid, "that card was not in play then").Because("time.notInPlay",
			"From", s.Clock.Format(possible.From, 0), "To", s.Clock.Format(possible.To, 0))
	}
	return Span{From: max(when.From, possible.From), To: min(when.To, possible.To)}, nil
}

// makeWayForHit puts before a hit what must have come first and was never timed: its card, and misses at that card.
func (s *State) makeWayForHit(card *Entry, hit, possible Span) []rules.Draft {
	drafts := moveCardBackTo(card, hit.From)
	for _, attempt := range s.Tally.Team(card.Team.Value).Attempts {
		if attempt.misses(card.ID) && hit.To < attempt.At && attempt.At <= possible.To {
			drafts = append(drafts, moveTo(attempt, max(hit.From, hit.To-1), Fields{Earliest: rules.Some(possible.From)}))
		}
	}
	return drafts
}

// moveCardBackTo moves a card back to a moment, unless it lay in the row by then. The card may be nil.
func moveCardBackTo(card *Entry, moment rules.Stamp) []rules.Draft {
	if card == nil || card.Void || card.At <= moment {
		return nil
	}
	return []rules.Draft{moveTo(card, moment, Fields{})}
}

// DecideTime answers a time_decides notice: which of its two teams held longer, or 0 if they share the place.
func DecideTime(notice rules.Notice, longer rules.TeamID) rules.Draft {
	answer := Fields{Longer: rules.Some(longer)}
	answer.Notice = rules.Some(notice.Key)
	return rules.Draft{Type: gamelog.TypeDismiss, Fields: answer}
}
