package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// The checks in this file need only the records that have arrived.

const closeCallWithin = 2 * rules.Second

func (r *review) checkCounts() {
	for _, team := range r.Tally.Teams {
		count := r.counts[team.ID]
		// Extra time makes a count stale, and a ruling replaces the count.
		switch {
		case count == nil || count.At < r.Clock.reopenedAt() || team.ruling.onCount != nil:
		case !r.countAgrees(&team, count):
			r.raise(CountMismatch, []*Entry{count}, team.ID)
		case !r.declaredAfter(count) && team.omitsLatePlay(count):
			r.raise(CountOmitsLate, []*Entry{count}, team.ID)
		}
	}
}

// omitsLatePlay reports whether a count leaves out cards that had been laid or turned after the end. The leader may
// have meant to leave them out, or the row has a forgotten hit or card that makes up the difference.
func (t *TeamPlay) omitsLatePlay(count *Entry) bool {
	seen := *t
	seen.late = slices.DeleteFunc(slices.Clone(t.late), func(play *Entry) bool { return play.At > count.At })
	return count.Unrevealed.Value != seen.faceDownWithLatePlay() && count.Unrevealed.Value != t.faceDownWithLatePlay()
}

// declaredAfter reports whether the organiser knew of a record when they declared the result. Format version 1 needs
// no declaration.
func (s *State) declaredAfter(entry *Entry) bool {
	return s.version1 || s.declared() && s.lastFinal.Position > entry.Position
}

// MayPrecedePenalty reports whether a closing count is too high by no more than the team's penalties, as when the
// leader counted before hearing of the penalties.
func (s *State) MayPrecedePenalty(count *Entry) bool {
	team := s.Tally.Team(count.Team.Value)
	excess := count.Unrevealed.Value - team.Row.Unrevealed()
	return excess > 0 && excess <= len(team.Penalties())
}

// checkRuledTimes finds a team whose last hit has arrived since the ruling on its time, and tells of another time.
func (r *review) checkRuledTimes() {
	for i := range r.Tally.Teams {
		team := &r.Tally.Teams[i]
		ruling, hit := team.ruling.onTime, team.lastHit()
		if ruling == nil || hit == nil || hit.Position < ruling.Position || team.unrevealed()+team.Row.Unrevealed() > 0 {
			continue
		}
		ruled, _ := r.wentOut(team)
		recorded, _ := team.Row.lastReveal()
		agrees := r.Clock.near(ruled, recorded.To) || r.Clock.near(recorded, ruled.To)
		// That notice asks the same, and may have been answered.
		if overrides, _ := r.rulingOverrides(team.ID); !agrees && len(overrides.Records) < 2 {
			r.raise(RuledTimeDiffers, []*Entry{ruling, hit}, team.ID)
		}
	}
}

func (r *review) checkDuplicates() {
	copies := make([][]*Entry, r.Settings.DeckSize())
	for _, play := range r.Tally.Play {
		if play.Type == TypeCard {
			order := r.Settings.Order(play.Face())
			copies[order] = append(copies[order], play)
		}
	}
	for _, cards := range copies {
		if len(cards) < 2 {
			continue
		}
		var teams []rules.TeamID
		for _, card := range cards {
			teams = append(teams, card.Team.Value)
		}
		slices.Sort(teams)
		r.raise(DuplicateCard, cards, slices.Compact(teams)...)
	}
}

func (r *review) checkAttempts() {
	for _, team := range r.Tally.Teams {
		cards := map[rules.RecordID]*Entry{}
		for _, card := range team.Cards {
			cards[card.ID] = card
		}
		turnedBy := map[rules.RecordID]*Entry{}
		for _, attempt := range team.Attempts {
			card, inRow := cards[attempt.Card.Value]
			switch {
			case !inRow:
				continue
			case team.Futile[attempt.ID]:
				r.raise(AlreadyRevealed, []*Entry{turnedBy[card.ID], attempt}, team.ID)
				continue
			case attempt.Type == TypeGuess && attempt.Hit.Value != (attempt.Number == card.Number):
				r.raise(VerdictMismatch, []*Entry{attempt, card}, team.ID)
			}
			if attempt.Hit.Value {
				turnedBy[card.ID] = attempt
			}
		}
	}
}

func (r *review) checkStamps() {
	for _, play := range r.Tally.Late {
		r.add(afterEndNotice(play))
	}
	var stopped []*Entry
	for _, play := range r.Tally.Play {
		if r.Clock.stoppedThroughout(play.Span()) && !play.IsPenalty() {
			stopped = append(stopped, play)
		}
	}
	// These records have one cause, such as a start that was pressed late, so they make one notice.
	if len(stopped) > 0 {
		r.raise(ClockStopped, stopped)
	}
}

func afterEndNotice(play *Entry) rules.Notice {
	return gamelog.NewNotice(AfterEnd, []*Entry{play}, []rules.TeamID{play.Team.Value})
}

// checkCloseCalls finds neighbours in the ranking who went out so close together that a leader's delay in
// tapping could have decided their order. A ruling on either team settles the order.
func (r *review) checkCloseCalls() {
	ranking := r.Rank(r.Tally)
	for i := 1; i < len(ranking); i++ {
		above, below := ranking[i-1], ranking[i]
		if below.Dropped || !above.OutAt.Set || !below.OutAt.Set || above.OutAt.Value.Since(below.OutAt.Value) > closeCallWithin {
			continue
		}
		later, earlier := r.Tally.Team(above.ID), r.Tally.Team(below.ID)
		if !later.timeIsRuled() && !earlier.timeIsRuled() && above.timeIsNoted() && below.timeIsNoted() {
			r.raise(CloseCall, []*Entry{earlier.lastHit(), later.lastHit()}, below.ID, above.ID)
		}
	}
}

func (s Standing) timeIsNoted() bool { return !s.Approximate() && !s.narrowed }

func (t *TeamPlay) timeIsRuled() bool { return t.ruling.onTime != nil || t.ruling.playoff.Set }

// lastHit is the attempt that gave the row its last reveal.
func (t *TeamPlay) lastHit() *Entry {
	for _, attempt := range slices.Backward(t.Attempts) {
		if attempt.Hit.Value && !t.Futile[attempt.ID] && t.Place(attempt.Card.Value) >= 0 {
			return attempt
		}
	}
	return nil
}
