package firewall

import (
	"slices"

	"campref/rules"
)

// Complete adds to any action of the organiser's all that follows from the action, or refuses an action that would
// leave a paper log or a ruling impossible.
func (s *State) Complete(drafts []rules.Draft, words Vocabulary, now rules.Stamp) ([]rules.Draft, error) {
	after, err := s.With(drafts, now)
	if err != nil {
		return nil, err
	}
	c := completion{before: s, after: after, words: words, now: now}
	// Each step sees the records of the steps before it.
	for _, step := range []func(completion) ([]rules.Draft, error){
		completion.keepPenaltiesAtEnd,
		completion.transcribePaperLogs,
		completion.moveAttemptsToTwins,
		completion.moveBonuses,
		completion.recountUnrecordedPenalties,
		completion.shiftTotals,
		completion.recountAfterVerdicts,
		completion.widenUnknownTimes,
		completion.refuseEndBeforeRuledTime,
	} {
		more, err := step(c)
		if err == nil && len(more) > 0 {
			drafts = slices.Concat(drafts, more)
			c.after, err = s.With(drafts, now)
		}
		if err != nil {
			return nil, err
		}
	}
	return drafts, nil
}

// completion is a game before an action, and after the records that the action has so far.
type completion struct {
	before, after *State
	words         Vocabulary
	now           rules.Stamp
}

// moveAttemptsToTwins keeps the attempts at a card that is removed, and an attempt that is restored without its card,
// if the row has another record of that card.
func (c completion) moveAttemptsToTwins() (drafts []rules.Draft, _ error) {
	for _, base := range c.after.Tally.Teams {
		for _, attempt := range slices.Concat(base.Attempts, base.late) {
			card := c.after.Entry(attempt.Card.Value)
			if card == nil || !card.Void || c.wasVoid(card) && !c.wasVoid(attempt) {
				continue
			}
			switch i := slices.IndexFunc(base.Cards, func(twin *Entry) bool { return twin.Face() == card.Face() }); {
			case i < 0:
			case base.Cards[i].onPaper():
				// A frozen board has the log's card in place of the removed card already.
				drafts = append(drafts, c.after.moveAttempt(attempt, base.Cards[i].ID))
			default:
				drafts = append(drafts, fix(attempt, Fields{Card: rules.Some(base.Cards[i].ID)}))
			}
		}
	}
	return drafts, nil
}

func (c completion) wasVoid(entry *Entry) bool {
	was := c.before.Entry(entry.ID)
	return was != nil && was.Void
}

// refuseEndBeforeRuledTime keeps the end from moving to before a ruling says that a team lost its last card. The team
// then had a card at the end, and only the organiser can say how many.
func (c completion) refuseEndBeforeRuledTime() ([]rules.Draft, error) {
	outAfterEnd := func(s *State, team rules.TeamID) bool {
		base := s.Tally.Team(team)
		out, _ := s.wentOut(base)
		return base.ruling.onTime != nil && base.unrevealed() == 0 && !base.Dropped && out.From > s.Clock.end
	}
	for _, team := range c.before.Teams {
		if c.after.Clock.end < c.before.Clock.end && outAfterEnd(c.after, team.ID) && !outAfterEnd(c.before, team.ID) {
			return nil, rules.Errorf(rules.Invalid, "the ruling on %s has a time after that end", team.Name).
				Because("ruling.afterEnd", "Team", team.Name)
		}
	}
	return nil, nil
}
