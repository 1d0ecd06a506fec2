package firewall

import (
	"slices"

	"campref/rules"
)

// ClockIsOnPaper reports whether a paper log says how long the game lasted: the clock was never started,
// or a log started the clock and only logs have been timed by it.
func (s *State) ClockIsOnPaper() bool {
	return !s.Clock.Start().Set || !slices.ContainsFunc(s.InForce, func(entry *Entry) bool {
		timed := entry.IsPlay() || entry.OutAt.Set || s.Clock.obeys(entry) && entry.Type != TypeLength
		return timed && !entry.onPaper()
	})
}

// paperClock makes the clock of a game that was played wholly on paper run for the log's minutes. If the minutes are
// mended, the end stays, and the start moves. Complete then moves the other logs.
func (s *State) paperClock(log PaperLog, now rules.Stamp) ([]rules.Draft, error) {
	length, started := rules.Millis(log.Minutes)*rules.Minute, s.Clock.Start().Set
	if started && (!s.ClockIsOnPaper() || log.Minutes == 0 || length == s.Clock.length) {
		return nil, nil
	}
	if !started && len(s.Tally.Play) > 0 {
		// Phones have stamped that play, and only the true start puts the paper's times in line with the stamps.
		return nil, rules.Errorf(rules.Invalid, "the game has play but no start").Because("log.unstarted")
	}
	if err := rules.CheckRange("minutes", log.Minutes, 1, MaxMinutes); err != nil {
		return nil, err
	}
	drafts := []rules.Draft{{ID: log.id("length"), Type: TypeLength, Fields: Fields{Minutes: rules.Some(log.Minutes)}}}
	if !started {
		start := min(log.End, now, s.Clock.end).Add(-length)
		return append(drafts, rules.Draft{ID: log.id("start"), Type: TypeStart, At: rules.Some(start)}), nil
	}
	for _, start := range s.OfType(TypeStart) {
		if s.Clock.obeys(start) {
			drafts = append(drafts, moveTo(start, min(s.Clock.end, now).Add(-length), Fields{}))
		}
	}
	return drafts, nil
}

// watchError is how far the time on a sheet may be from a phone's record of the same play.
const watchError = 10 * rules.Second

// near reports whether a leader may have noted a moment for something that happened within a span. It goes by the game
// clock, as the leader did.
func (c Clock) near(span Span, moment rules.Stamp) bool {
	reading := c.unstopped(moment)
	return c.unstopped(span.From)-watchError <= reading && reading <= c.unstopped(span.To)+watchError
}
