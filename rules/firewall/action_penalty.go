package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// UnrecordedCard stands in a penalty for a card that a ruling counts and the records lack. No record can have this id.
const UnrecordedCard rules.RecordID = "?"

// unrecordedPenaltyPrefix begins the id of a fix that takes a penalty off a ruled count, where no card has a record.
const unrecordedPenaltyPrefix = "penalty_"

func (s *State) unrecordedPenalties(team rules.TeamID) []*Entry {
	return s.Where(func(entry *Entry) bool {
		return entry.hasPrefix(unrecordedPenaltyPrefix) && s.Subject(entry).Team.Value == team
	})
}

// CheckPenalty says why a team cannot be given a penalty now, or returns nil.
func (s *State) CheckPenalty(team rules.TeamID) error {
	// Lowering the ruling would pass for an answer to that notice.
	if _, disputed := s.rulingOverrides(team); disputed {
		return rules.Errorf(rules.Invalid, "the notice about this team's ruling must be answered first").Because("penalty.disputed")
	}
	if s.Tally.Team(team).unrevealed() == 0 {
		return rules.Errorf(rules.Invalid, "the team has no card that lies face down").Because("penalty.none")
	}
	return nil
}

// HasUnrecordedCards reports whether a ruling gives the team more face-down cards than its row has.
func (t *TeamPlay) HasUnrecordedCards() bool { return t.unrevealed() > t.Row.Unrevealed() }

// Penalise turns one of a team's cards and pays nobody. After the end the penalty is placed at the end. Complete takes
// the card off the team's counts. The key differs for each penalty.
func (s *State) Penalise(team rules.TeamID, card rules.RecordID, key string, now rules.Stamp) ([]rules.Draft, error) {
	unrecorded := rules.RecordID(unrecordedPenaltyPrefix + gamelog.Digest(key))
	if s.Entry(unrecorded) != nil {
		return nil, nil
	}
	if err := s.CheckPenalty(team); err != nil {
		return nil, err
	}
	base, moment := s.Tally.Team(team), min(now, s.Clock.end)
	if card == UnrecordedCard && base.HasUnrecordedCards() {
		drafts := base.ruling.shift(-1, Span{From: moment, To: moment})
		drafts[0].ID = unrecorded
		return append(drafts, s.replaceLostPenalty(team)...), nil
	}
	if i := base.Place(card); i < 0 || base.Row[i].Turned() {
		return nil, rules.Errorf(rules.Invalid, "a penalty needs a card that lies face down").Because("penalty.card")
	}
	penalty := rules.Draft{Type: TypeReveal, Fields: Fields{Team: rules.Some(team), Card: rules.Some(card), Penalty: rules.Some(true)}}
	// A ruled count that falls to 0 takes the penalty's stamp as its time, so that stamp must be known beforehand.
	if s.Stage(now) == rules.Ended || base.ruling.onCount != nil && base.unrevealed() == 1 {
		penalty.At = rules.Some(moment)
	}
	return append([]rules.Draft{penalty}, s.replaceLostPenalty(team)...), nil
}

// recountUnrecordedPenalties gives or takes one card for each such penalty that is undone or restored. Its fix has a
// total, which a later fix hides, and which may include other penalties.
func (c completion) recountUnrecordedPenalties() (drafts []rules.Draft, _ error) {
	for _, team := range c.before.Teams {
		was, is := c.before.Tally.Team(team.ID).ruling, c.after.Tally.Team(team.ID).ruling
		count := func(s *State) (penalties int) {
			for _, penalty := range s.unrecordedPenalties(team.ID) {
				if c.before.Entry(penalty.ID) != nil && c.before.ruledCountStands(c.before.Corrected[penalty.Root]) {
					penalties++
				}
			}
			return penalties
		}
		undone := count(c.before) - count(c.after)
		if _, disputed := c.before.rulingOverrides(team.ID); undone == 0 || disputed || is.onCount == nil {
			continue
		}
		if total := was.onCount.shifted(undone); total.Unrevealed != is.onCount.Unrevealed {
			drafts = append(drafts, fix(is.onCount, total))
		}
	}
	return drafts, nil
}

// shiftTotals corrects closing counts and ruled counts. Both are totals, which know nothing of a penalty that is given,
// taken back or moved afterwards.
func (c completion) shiftTotals() (drafts []rules.Draft, _ error) {
	for _, team := range c.before.Teams {
		change := penaltyChange{before: c.before, after: c.after, team: team.ID}
		drafts = slices.Concat(drafts, change.countFixes(), change.rulingFixes(c.now))
	}
	return drafts, nil
}

// penaltyChange compares one team's penalties in two states of a game.
type penaltyChange struct {
	before, after *State
	team          rules.TeamID
}

// onlyIn lists the penalties that turn a card in one state, and do not count in the other.
func (c penaltyChange) onlyIn(state, other *State) []*Entry {
	base, others := state.Tally.Team(c.team), other.Tally.Team(c.team).Penalties()
	return slices.DeleteFunc(base.Penalties(), func(penalty *Entry) bool {
		return !base.losesCardTo(penalty) || slices.ContainsFunc(others, penalty.is)
	})
}

// cards is how many face-down cards the team gains, or with a minus loses.
func (c penaltyChange) cards() int {
	return len(c.onlyIn(c.before, c.after)) - len(c.onlyIn(c.after, c.before))
}

func (c penaltyChange) countFixes() []rules.Draft {
	if c.cards() == 0 || !sameTotal(c.before.counts[c.team], c.after.counts[c.team]) {
		return nil
	}
	// The leader may have turned a card for a lost penalty, and counted without that card.
	replaces := len(c.after.LostPenalties(c.team)) < len(c.before.LostPenalties(c.team))
	if replaces && c.after.countAgrees(c.after.Tally.Team(c.team), c.after.counts[c.team]) {
		return nil
	}
	return c.after.shiftCount(c.team, c.cards())
}

// rulingFixes leaves a disputed ruling alone, because a correction would end the dispute unanswered.
func (c penaltyChange) rulingFixes(now rules.Stamp) []rules.Draft {
	was, is := c.before.Tally.Team(c.team), c.after.Tally.Team(c.team)
	if _, disputed := c.before.rulingOverrides(c.team); disputed || !sameTotal(was.ruling.onCount, is.ruling.onCount) {
		return nil
	}
	out, moved := c.ruledTime(now)
	unchanged := func(a, b *Entry) bool { return a.is(b) && a.At == b.At }
	if !moved && slices.EqualFunc(was.Penalties(), is.Penalties(), unchanged) {
		return nil
	}
	return is.ruling.shift(c.cards(), out)
}

// ruledTime returns when the last card fell, if a penalty took that card and is new or has moved.
func (c penaltyChange) ruledTime(now rules.Stamp) (out Span, changed bool) {
	ruled := c.before.Tally.Team(c.team).ruling
	if added := c.onlyIn(c.after, c.before); len(added) > 0 && ruled.onCount.Unrevealed.Value > 0 {
		// The ruling shows only that the other cards had fallen by its own stamp.
		given := added[len(added)-1].At
		return Span{From: given, To: max(given, min(ruled.onCount.At, c.after.Clock.end))}, true
	}
	if ruled.onTime == nil || ruled.onCount.Unrevealed.Value > 0 || ruled.onTime.Earliest.Or(rules.Forever) < ruled.onTime.OutAt.Value {
		return out, false
	}
	was := ruled.onTime.OutAt.Value
	moment := was
	// A penalty on an unrecorded card has no record of its own. Given after the end, the penalty stays at the end.
	if ended := c.after.Stage(now) == rules.Ended; ended && was == c.before.Clock.end && ruled.onTime.Fixed {
		moment = c.after.Clock.end
	}
	for _, penalty := range c.after.Tally.Team(c.team).Penalties() {
		if earlier := c.before.Entry(penalty.ID); earlier != nil && earlier.At == was {
			moment = penalty.At
		}
	}
	if moment == was {
		return out, false
	}
	return Span{From: moment, To: moment}, true
}

// sameTotal reports whether a count or a ruled count is in force in two states, with the same number.
func sameTotal(before, after *Entry) bool {
	return before != nil && after != nil && before.is(after) && before.Unrevealed == after.Unrevealed
}

// Penalties lists the penalties that count, in the order of their stamps.
func (t *TeamPlay) Penalties() []*Entry {
	return slices.DeleteFunc(slices.Clone(t.Attempts), func(attempt *Entry) bool { return !attempt.IsPenalty() })
}

// shiftCount adds some cards to a base's closing count, if it has a count that extra time has not outdated.
func (s *State) shiftCount(team rules.TeamID, cards int) []rules.Draft {
	count := s.counts[team]
	if count == nil || count.At < s.Clock.reopenedAt() {
		return nil
	}
	return []rules.Draft{fix(count, count.shifted(cards))}
}

// shift adds some cards to a ruled count. Out is the team's time if the count becomes 0, and the zero Span keeps the
// team's present time. Even with 0 cards the correction says that the ruling knows of the records before it.
func (r ruling) shift(cards int, out Span) []rules.Draft {
	changes := r.onCount.shifted(cards)
	if changes.Unrevealed.Value > 0 || out == (Span{}) {
		return []rules.Draft{fix(r.onCount, changes)}
	}
	changes.Earliest, changes.OutAt = rules.Some(out.From), rules.Some(out.To)
	drafts := []rules.Draft{fix(r.onCount, changes)}
	if r.onTime != nil && !r.onTime.is(r.onCount) {
		drafts = append(drafts, fix(r.onTime, Fields{Earliest: changes.Earliest, OutAt: changes.OutAt}))
	}
	return drafts
}

func (e *Entry) shifted(cards int) Fields {
	return Fields{Unrevealed: rules.Some(min(max(0, e.Unrevealed.Value+cards), LargestDeck))}
}
