package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// AfterWhistle says whether the children went on playing between an end and the organiser's taking it back.
type AfterWhistle string

// The two answers.
const (
	PlayWentOn  AfterWhistle = "went-on" // the end never was, and the play since then counts
	PlayStopped AfterWhistle = "stopped" // the game goes on from now, and the play since the end stays out
)

// PlanStart makes the game start by itself in some minutes.
func PlanStart(minutes int, now rules.Stamp) (rules.Draft, error) {
	startAt := now.Add(rules.Millis(minutes) * rules.Minute)
	return rules.Draft{Type: TypeSchedule, Fields: Fields{StartAt: rules.Some(startAt)}}, rules.CheckRange("minutes", minutes, 1, MaxMinutes)
}

// AddTime lengthens a game that has not ended.
func (s *State) AddTime(minutes int) rules.Draft {
	if s.Clock.InExtraTime() {
		return reopen(minutes)
	}
	return s.SetLength(s.Clock.length + rules.Millis(minutes)*rules.Minute)
}

// AddTimeAfterEnd gives an ended game more minutes, on top of any minutes that it had left. If play has already gone on
// for longer, the new minutes count from the present minute.
func (s *State) AddTimeAfterEnd(minutes int, answer AfterWhistle, now rules.Stamp) []rules.Draft {
	added := rules.Millis(minutes) * rules.Minute
	length := max(s.Clock.length, s.Clock.At(now)) + added
	if answer == PlayStopped {
		return s.extraTime(length)
	}
	if played := s.Clock.unstopped(now); played >= length {
		length = played/rules.Minute*rules.Minute + added
	}
	return append(s.takeBackEnd(), s.SetLength(length))
}

// EndedByHand reports whether it was the organiser who last ended the game, and not its clock.
func (s *State) EndedByHand() bool { return s.Clock.end < s.Clock.runsOutAt() }

// UndoEnd lets a game that the organiser ended go on, for the time that it had left.
func (s *State) UndoEnd(answer AfterWhistle) []rules.Draft {
	if answer == PlayWentOn {
		return s.takeBackEnd()
	}
	return s.extraTime(s.Clock.length)
}

func reopen(minutes int) rules.Draft {
	return rules.Draft{Type: TypeReopen, Fields: Fields{Minutes: rules.Some(minutes)}}
}

// runningUntil has the fields of a reopen that takes the clock from one reading to another. Minutes are whole,
// and a game may end at any second, so only "until" is exact.
func runningUntil(from, until rules.Millis) Fields {
	return Fields{Minutes: rules.Some(max(1, min(wholeMinutes(until-from), MaxMinutes))), Until: rules.Some(until)}
}

// extraTime reopens the game now, until a reading, or with 0 until the next end. In version 1 a final or a
// count never goes stale, so finals and counts are voided.
func (s *State) extraTime(length rules.Millis) []rules.Draft {
	draft := reopen(0)
	if length > 0 {
		draft.Fields = runningUntil(s.Clock.At(s.Clock.end), length)
	}
	if s.version1 {
		return append(gamelog.Void(s.closings()...), draft)
	}
	return []rules.Draft{draft}
}

// takeBackEnd voids the last end, and what was said of the result in the belief that the end had come.
func (s *State) takeBackEnd() []rules.Draft {
	return gamelog.Void(slices.Concat(s.lastEnds(), s.closings())...)
}

// lastEnds lists the end records of the latest stretch of play. There are several records if End was
// pressed twice.
func (s *State) lastEnds() []*Entry {
	return s.Where(func(entry *Entry) bool { return entry.Type == gamelog.TypeEnd && entry.At > s.Clock.reopenedAt() })
}

// closings lists the counts and finals since the last end.
func (s *State) closings() []*Entry {
	return s.Where(func(entry *Entry) bool {
		return entry.Type == TypeCount && s.closes(entry) || entry.Type == TypeFinal && entry.At >= s.Clock.reopenedAt()
	})
}

// ChangeLength is SetLength for the organiser who types a length. While extra time runs it adds a record, because
// a fix of an earlier record would lift a freeze of the last minutes that has begun.
func (s *State) ChangeLength(reading rules.Millis, now rules.Stamp) rules.Draft {
	if s.Clock.InExtraTime() && s.Stage(now) != rules.Ended {
		return rules.Draft{Type: TypeReopen, Fields: runningUntil(s.Clock.At(s.Clock.reopenedAt()), reading)}
	}
	return s.SetLength(reading)
}

// SetLength makes the clock run until it shows a reading, as if that had been the length all along. Before any
// extra time the reading is rounded up to a whole minute.
func (s *State) SetLength(reading rules.Millis) rules.Draft {
	if !s.Clock.InExtraTime() {
		return rules.Draft{Type: TypeLength, Fields: Fields{Minutes: rules.Some(min(wholeMinutes(reading), MaxMinutes))}}
	}
	// A length is ignored in extra time, so the latest reopen gets the new reading.
	reopens := slices.DeleteFunc(s.OfType(TypeReopen), func(entry *Entry) bool { return !s.Clock.obeys(entry) })
	return fix(reopens[len(reopens)-1], runningUntil(s.Clock.At(s.Clock.reopenedAt()), reading))
}

func wholeMinutes(time rules.Millis) int { return int((time + rules.Minute - 1) / rules.Minute) }

// EndAt ends the game at a moment, or moves its last end there. A game that would have run out sooner
// is lengthened, and a penalty that was placed at the end moves with the end.
func (s *State) EndAt(moment rules.Stamp) ([]rules.Draft, error) {
	if moment < s.Clock.Start().Value || moment <= s.Clock.reopenedAt() {
		return nil, rules.Errorf(rules.Invalid, "the end cannot come before the start of play").Because("time.endTooEarly")
	}
	drafts := gamelog.Void(s.lastEnds()...)
	if moment > s.Clock.runsOutAt() {
		reading := s.Clock.unstopped(moment)
		if s.Clock.MomentOf(reading) < moment {
			reading++ // the moment lies in a pause, which the clock must reach without running out
		}
		drafts = append(drafts, s.SetLength(rules.Millis(wholeMinutes(reading))*rules.Minute))
	}
	drafts = append(drafts, s.movePenalties(s.Clock.end, moment)...)
	return append(drafts, rules.Draft{Type: gamelog.TypeEnd, At: rules.Some(moment)}), nil
}

// keepPenaltiesAtEnd moves the penalties that were placed at the end, if a corrected clock moves the end.
func (c completion) keepPenaltiesAtEnd() ([]rules.Draft, error) {
	if c.after.Stage(c.now) != rules.Ended || c.after.Clock.reopenedAt() >= c.before.Clock.end {
		return nil, nil
	}
	return c.after.movePenalties(c.before.Clock.end, c.after.Clock.end), nil
}

func (s *State) movePenalties(from, to rules.Stamp) (drafts []rules.Draft) {
	for _, reveal := range s.OfType(TypeReveal) {
		if reveal.IsPenalty() && reveal.At == from && from != to {
			drafts = append(drafts, moveTo(reveal, to, Fields{}))
		}
	}
	return drafts
}

// CountedBeforeEnd returns when the first leader closed their base, if that was before the end and
// nothing was played there afterwards. The whistle has then probably gone earlier than End was pressed.
// The count of a paper log says nothing of that: its stamp is the time of typing.
func (s *State) CountedBeforeEnd(now rules.Stamp) (first rules.Optional[rules.Stamp]) {
	if s.Stage(now) != rules.Ended || s.version1 || s.declared() {
		return first
	}
	for _, team := range s.Tally.Teams {
		count := s.counts[team.ID]
		if count == nil || count.onPaper() || s.closes(count) || count.At <= max(s.Clock.Start().Value, s.Clock.reopenedAt()) {
			continue
		}
		later := func(play *Entry) bool { return play.At > count.At }
		if !slices.ContainsFunc(team.Cards, later) && !slices.ContainsFunc(team.Attempts, later) {
			first = rules.Some(min(count.At, first.Or(rules.Forever)))
		}
	}
	return first
}

// RunClockFrom answers play that was recorded while the clock stood still: the Start or Resume that was
// pressed late, or never, is put at its moment.
func (s *State) RunClockFrom(play *Entry) rules.Draft {
	moment := s.Clock.lastInPlay(play.At)
	for _, entry := range s.InForce {
		if entry.At > moment && (entry.Type == TypeStart || entry.Type == TypeResume) && s.Clock.obeys(entry) {
			return moveTo(entry, moment, Fields{})
		}
	}
	if start := s.Clock.Start(); !start.Set || moment < start.Value {
		return rules.Draft{Type: TypeStart, At: rules.Some(moment)}
	}
	return rules.Draft{Type: TypeResume, At: rules.Some(moment)}
}

// Correct gives a record new values. A record of the clock must keep its turn: a Resume that was moved
// to before its Pause would be ignored, and the running game would stop.
func (s *State) Correct(entry *Entry, changes Fields, now rules.Stamp) ([]rules.Draft, error) {
	if changes.NewAt.Set && slices.Contains(s.lastEnds(), entry) {
		return s.EndAt(changes.NewAt.Value)
	}
	if changes.Minutes.Set && entry.Until.Set {
		changes.Until = rules.Some[rules.Millis](0) // or the new minutes would be ignored
	}
	drafts := []rules.Draft{fix(entry, changes)}
	if !changes.NewAt.Set || !s.Clock.obeys(entry) {
		return drafts, nil
	}
	after, err := s.With(drafts, now)
	if err != nil {
		return nil, err
	}
	dropped := func(other *Entry) bool { return s.Clock.obeys(other) && !after.Clock.obeys(other) }
	if slices.ContainsFunc(s.InForce, dropped) || after.Clock.Start().Value > after.Clock.end {
		return nil, rules.Errorf(rules.Invalid, "that time would put the clock's records out of order").Because("time.outOfTurn")
	}
	return drafts, nil
}
