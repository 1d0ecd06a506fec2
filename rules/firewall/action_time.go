package firewall

import (
	"slices"

	"campref/rules"
)

// These actions put a time to play that nobody timed.

// roughly is how far off a leader's "about 12:00" is taken to be.
const roughly = 30 * rules.Second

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
		if play.owner == late.owner && !play.Earliest.Set && from < play.At && play.At < whole.To {
			stretches = append(stretches, Span{From: from, To: play.At})
			from = play.At
		}
	}
	return append(stretches, Span{From: from, To: whole.To})
}

// CountIn lets play count that was in time, but was entered after the end. A hit is given the span in
// which it happened, because its time can decide the game. A card that was entered late too goes with it.
func (s *State) CountIn(late *Entry, when Span) ([]Draft, error) {
	whole := s.CouldHaveBeen(late)
	if !late.Hit.Value {
		when = Span{From: whole.To, To: whole.To}
	}
	if !when.overlaps(whole) {
		return nil, rules.Errorf(rules.Invalid, "that card was not in play then").Because("time.notInPlay",
			"From", s.Clock.Format(whole.From, 0), "To", s.Clock.Format(whole.To, 0))
	}
	when = Span{From: max(when.From, whole.From), To: min(when.To, whole.To)}
	changes := Fields{NewAt: rules.Some(when.To)}
	if late.Hit.Value {
		changes.Earliest = rules.Some(when.From)
	}
	drafts := []Draft{fix(late, changes)}
	if card := s.Entry(late.Card.Value); card != nil && !card.Void && card.At > when.From {
		drafts = append(drafts, fix(card, Fields{NewAt: rules.Some(when.From)}))
	}
	return drafts, nil
}

// DecideTime answers a time_decides notice: which of its two teams held longer, or 0 if they share the
// place. Times are narrowed no more than the answer needs, and stay approximate.
func (s *State) DecideTime(notice rules.Notice, longer rules.TeamID, now rules.Stamp) ([]Draft, error) {
	pairIn := func(state *State) (Standing, Standing) {
		return state.standing(state.Tally.Team(notice.Teams[0])), state.standing(state.Tally.Team(notice.Teams[1]))
	}
	first, second := pairIn(s)
	if longer == second.ID {
		first, second = second, first
	}
	end := min(now, s.Clock.end)
	var drafts []Draft
	switch latest := first.OutAt.Or(end); {
	case longer == 0:
		latest = min(latest, second.OutAt.Or(end))
		drafts = slices.Concat(s.outBy(first, latest), s.outBy(second, latest))
	case second.OutAt.Set:
		drafts = slices.Concat(s.outBy(first, latest), s.outBy(second, latest-1))
	default:
		drafts = s.outBy(first, latest)
	}
	after, err := s.With(drafts, now)
	if err != nil {
		return nil, err
	}
	return append(drafts, Dismiss(after.timeDecides(pairIn(after)))...), nil
}

// outBy makes a team at zero go out no later than a moment.
func (s *State) outBy(team Standing, moment rules.Stamp) []Draft {
	holding := s.Tally.Team(team.ID)
	switch {
	case team.OutAt.Set && team.OutAt.Value <= moment:
		return nil
	case holding.ruling.onTime != nil:
		return []Draft{fix(holding.ruling.onTime, Fields{OutAt: rules.Some(moment)})}
	case !team.OutAt.Set:
		return []Draft{fix(holding.ruling.onCount, Fields{OutAt: rules.Some(moment), Earliest: rules.Some(s.Clock.Start().Value)})}
	}
	var drafts []Draft
	for _, attempt := range holding.Attempts {
		if attempt.Hit.Value && !holding.Futile[attempt.ID] && attempt.At > moment {
			drafts = append(drafts, fix(attempt, Fields{NewAt: rules.Some(moment)}))
		}
	}
	return drafts
}
