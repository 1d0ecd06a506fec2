package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// Ruling is the organiser's word on a team. A ruling replaces what the base's records say.
type Ruling struct {
	Unrevealed rules.Optional[int]
	// OutAt and Earliest say when the last card fell. A ruling of 0 needs OutAt or TimeUnknown.
	OutAt, Earliest rules.Optional[rules.Stamp]
	TimeUnknown     bool
	Playoff         rules.Optional[int]
	Reason          string
}

// Rulings lists the rulings in force on a team, oldest first.
func (s *State) Rulings(team rules.TeamID) []*Entry {
	var rulings []*Entry
	for _, entry := range s.OfType(TypeRuling) {
		if entry.Team.Value == team {
			rulings = append(rulings, entry)
		}
	}
	return rulings
}

// RulingOn returns what the rulings on a team come to.
func (s *State) RulingOn(team rules.TeamID) Ruling {
	var sum Ruling
	for _, entry := range s.Rulings(team) {
		sum.Unrevealed.Update(entry.Unrevealed)
		sum.Playoff.Update(entry.Playoff)
		if entry.OutAt.Set {
			sum.OutAt, sum.Earliest = entry.OutAt, entry.Earliest
		}
		sum.Reason = entry.Reason.Value
	}
	if sum.Unrevealed.Value > 0 {
		sum.OutAt, sum.Earliest = rules.Optional[rules.Stamp]{}, rules.Optional[rules.Stamp]{}
	}
	sum.TimeUnknown = sum.Unrevealed == rules.Some(0) && !sum.OutAt.Set
	return sum
}

// Rule gives a ruling in place of any earlier rulings on the team, so a value that the new ruling leaves out goes back
// to what the records say.
func (s *State) Rule(team rules.TeamID, ruling Ruling, now rules.Stamp) ([]rules.Draft, error) {
	end, row := min(now, s.Clock.end), s.Tally.Team(team).Row
	out := ruling.Unrevealed == rules.Some(0)
	switch {
	case !ruling.Unrevealed.Set && !ruling.OutAt.Set && !ruling.Playoff.Set:
		return nil, rules.Errorf(rules.Invalid, "the ruling changes nothing").Because("ruling.empty")
	case !ruling.OutAt.Set && (ruling.Earliest.Set || out && !ruling.TimeUnknown):
		return nil, rules.Errorf(rules.Invalid, "the ruling needs the time of the last card").Because("ruling.time")
	case ruling.OutAt.Set && ruling.TimeUnknown:
		return nil, rules.Errorf(rules.Invalid, "the time is both given and unknown").Because("ruling.both")
	case ruling.Earliest.Value > ruling.OutAt.Value, ruling.OutAt.Value > end:
		return nil, rules.Errorf(rules.Invalid, "the times must be in order, and within the game").Because("ruling.span")
	case out && ruling.TimeUnknown && row.Unrevealed() == 0:
		// Without a span, the row's latest hit would pass for the time, though more cards may have followed.
		last, _ := row.lastReveal()
		ruling.OutAt, ruling.Earliest = rules.Some(end), rules.Some(max(last.From, s.Clock.Start().Value))
	case out && ruling.TimeUnknown:
		// This keeps the time unknown if some of the base's records arrive later, and turn the rest of the row.
		ruling.Earliest = rules.Some(s.Clock.Start().Value)
	}
	return append(gamelog.Void(s.Rulings(team)...), rules.Draft{Type: TypeRuling, Fields: Fields{
		Team:       rules.Some(team),
		Unrevealed: ruling.Unrevealed,
		OutAt:      ruling.OutAt,
		Earliest:   ruling.Earliest,
		Playoff:    ruling.Playoff,
		Reason:     rules.Some(ruling.Reason),
	}}), nil
}

// widenUnknownTimes keeps a ruled span that reached the start or the end at that edge, when a correction of the clock
// makes the game longer. Nobody knew the time, so it may as well lie in the part that was added.
func (c completion) widenUnknownTimes() (drafts []rules.Draft, _ error) {
	was, is := c.before.Clock, c.after.Clock
	for _, team := range c.before.Teams {
		ruling := c.after.Tally.Team(team.ID).ruling.onTime
		if ruling == nil || !ruling.Earliest.Set || c.before.Entry(ruling.ID) == nil {
			continue
		}
		var wider Fields
		if ruling.Earliest == was.Start() && is.Start().Value < was.Start().Value {
			wider.Earliest = is.Start()
		}
		if ruling.OutAt.Value == was.end && was.end < is.end && is.end <= ruling.At {
			wider.OutAt = rules.Some(is.end)
		}
		if wider.Earliest.Set || wider.OutAt.Set {
			drafts = append(drafts, fix(ruling, wider))
		}
	}
	return drafts, nil
}
