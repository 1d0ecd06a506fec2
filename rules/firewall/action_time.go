package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// These actions put a time to play that nobody timed.

// roughly is how far off a leader's "about 12:00" is taken to be.
const roughly = rules.Minute

// About returns the span that a remembered time stands for.
func About(moment rules.Stamp) Span { return Span{From: moment.Add(-roughly), To: moment.Add(roughly)} }

// CouldHaveBeen returns when play that was entered after an end can have happened, if it was in time:
// from the laying of its card until that end.
func (s *State) CouldHaveBeen(late *Entry) Span {
	end := s.Clock.lastInPlay(late.At)
	span := Span{From: min(s.Clock.Start().Or(end), end), To: end}
	if card := s.Entry(late.Card.Value); card != nil && card.At < end {
		span.From = max(span.From, card.At)
	}
	return span
}

// StretchesFor cuts that span at the entries of its base, which are what a leader remembers it by.
func (s *State) StretchesFor(late *Entry) []Span {
	whole := s.CouldHaveBeen(late)
	var stretches []Span
	from := whole.From
	for _, play := range s.Tally.Play {
		if play.Owner == late.Owner && !play.Earliest.Set && from < play.At && play.At < whole.To {
			stretches = append(stretches, Span{From: from, To: play.At})
			from = play.At
		}
	}
	return append(stretches, Span{From: from, To: whole.To})
}

// CountIn lets play count that was in time, but was entered after the end. A hit is given the span in
// which it happened, because its time can decide the game. A card that was entered late too goes with it.
func (s *State) CountIn(late *Entry, when Span) ([]rules.Draft, error) {
	whole := s.CouldHaveBeen(late)
	if !late.Hit.Value {
		when = Span{From: whole.To, To: whole.To}
	}
	if !when.overlaps(whole) {
		return nil, rules.Errorf(rules.Invalid, "that card was not in play then").Because("time.notInPlay",
			"From", s.Clock.Format(whole.From, 0), "To", s.Clock.Format(whole.To, 0))
	}
	when = Span{From: max(when.From, whole.From), To: min(when.To, whole.To)}
	var changes Fields
	if late.Hit.Value {
		changes.Earliest = rules.Some(when.From)
	}
	drafts := []rules.Draft{moveTo(late, when.To, changes)}
	if card := s.Entry(late.Card.Value); card != nil && !card.Void && card.At > when.From {
		drafts = append(drafts, moveTo(card, when.From, Fields{}))
	}
	return drafts, nil
}

// DecideTime answers a time_decides notice: which of its two teams held longer, or 0 if they share the place.
func DecideTime(notice rules.Notice, longer rules.TeamID) rules.Draft {
	answer := Fields{Longer: rules.Some(longer)}
	answer.Notice = rules.Some(notice.Key)
	return rules.Draft{Type: gamelog.TypeDismiss, Fields: answer}
}
