package firewall

import (
	"sort"

	"campref/rules"
	"campref/rules/gamelog"
)

// Clock is the game clock, derived from the organiser's records.
type Clock struct {
	// runs go on past the last end, with any later pauses, so that the end can be moved there.
	runs   []Span
	length rules.Millis // the reading at which the clock stops by itself, or 0
	// end is when the game ended, or will if the clock runs on. It is Forever while the end is unknown.
	end rules.Stamp
	// stage is where the records leave the game, if its time has not run out.
	stage rules.Stage
	// plan is the planned start that is in force, or that started the game.
	plan rules.Optional[rules.Stamp]
	// breaks lie between an earlier end and the reopen that followed it.
	breaks []Span
	// applied has the records that were not out of turn, each with the length that it left.
	applied map[rules.RecordID]rules.Millis
}

// Span is a stretch of camp time, with both its ends.
type Span struct{ From, To rules.Stamp }

func (s Span) overlaps(other Span) bool { return s.From <= other.To && other.From <= s.To }

// foldClock takes the entries in force in the order of their stamps. An entry that is out of turn, such as a second
// start, is ignored.
func foldClock(minutes int, entries []*Entry) Clock {
	clock := Clock{
		length: rules.Millis(minutes) * rules.Minute, end: rules.Forever, stage: rules.Ready,
		applied: map[rules.RecordID]rules.Millis{},
	}
	for _, entry := range entries {
		clock.startIfPlannedBy(entry.At)
		if clock.apply(entry) {
			clock.applied[entry.ID] = clock.length
		}
	}
	clock.startIfPlannedBy(rules.Forever)
	if clock.end != rules.Forever {
		clock.stage = rules.Ended
	}
	clock.end = min(clock.end, clock.runsOutAt())
	return clock
}

func (c *Clock) startIfPlannedBy(moment rules.Stamp) {
	if c.stage == rules.Ready && c.plan.Set && c.plan.Value <= moment {
		c.runFrom(c.plan.Value)
	}
}

// apply reports whether the entry changed the clock. An end leaves the stage alone.
func (c *Clock) apply(entry *Entry) bool {
	minutes := rules.Millis(entry.Minutes.Value) * rules.Minute
	if c.stage == rules.Ready && (entry.Type == TypeStart || entry.Type == gamelog.TypeEnd) {
		c.plan = rules.Optional[rules.Stamp]{}
	}
	switch {
	case entry.Type == TypeSchedule && c.stage == rules.Ready && c.end == rules.Forever:
		c.plan = entry.StartAt
	case entry.Type == TypeLength && !c.InExtraTime():
		c.length = minutes
	case entry.Type == TypeStart && c.stage == rules.Ready, entry.Type == TypeResume && c.stage == rules.Paused:
		c.runFrom(entry.At)
	case entry.Type == TypePause && c.stage == rules.Running:
		c.stage = rules.Paused
		c.runs[len(c.runs)-1].To = entry.At
	case entry.Type == gamelog.TypeEnd && c.end == rules.Forever:
		c.end = entry.At
	case entry.Type == TypeReopen && min(c.end, c.runsOutAt()) <= entry.At:
		c.reopen(entry.At, minutes, entry.Until.Value)
	case entry.Type == TypeReopen && c.InExtraTime() && entry.Until.Value > 0:
		c.length = max(entry.Until.Value, c.At(c.reopenedAt()))
	case entry.Type == TypeReopen && c.InExtraTime() && c.length > 0:
		c.length += minutes
	default:
		return false
	}
	return true
}

func (c *Clock) runFrom(moment rules.Stamp) {
	c.stage = rules.Running
	c.runs = append(c.runs, Span{From: moment, To: rules.Forever})
}

// reopen lets an ended game go on from where its clock stopped: until a reading, or else for some extra
// time, or else until the next end.
func (c *Clock) reopen(moment rules.Stamp, extra, until rules.Millis) {
	c.end = min(c.end, c.runsOutAt())
	switch {
	case until > 0:
		c.length = max(until, c.At(c.end))
	case extra > 0:
		c.length = c.At(c.end) + extra
	default:
		c.length = 0
	}
	c.runs = c.runsUntil(c.end)
	c.breaks = append(c.breaks, Span{From: c.end, To: moment})
	c.end = rules.Forever
	c.runFrom(moment)
}

func (c Clock) runsUntil(end rules.Stamp) []Span {
	var runs []Span
	for _, run := range c.runs {
		if run.From <= end {
			runs = append(runs, Span{From: run.From, To: min(run.To, end)})
		}
	}
	return runs
}

func (c Clock) runsOutAt() rules.Stamp {
	if c.length == 0 {
		return rules.Forever
	}
	return c.MomentOf(c.length)
}

// MomentOf returns when the clock first showed a reading, or would have but for the last end, or Forever.
func (c Clock) MomentOf(reading rules.Millis) rules.Stamp {
	for _, run := range c.runs {
		if reading <= run.To.Since(run.From) {
			return run.From.Add(reading)
		}
		reading -= run.To.Since(run.From)
	}
	return rules.Forever
}

// At returns what the clock showed at a moment.
func (c Clock) At(moment rules.Stamp) rules.Millis { return c.unstopped(min(moment, c.end)) }

// unstopped is At for a clock that the last end did not stop.
func (c Clock) unstopped(moment rules.Stamp) rules.Millis {
	var reading rules.Millis
	for _, run := range c.runs {
		reading += max(0, min(moment, run.To).Since(run.From))
	}
	return reading
}

// Stage says how far the game has got.
func (c Clock) Stage(now rules.Stamp) rules.Stage {
	if now >= c.end {
		return rules.Ended
	}
	if c.StartsAt(now).Set {
		return rules.Ready
	}
	return c.stage
}

// StartsAt is the planned start, while that lies ahead.
func (c Clock) StartsAt(now rules.Stamp) rules.Optional[rules.Stamp] {
	if now >= c.plan.Value {
		return rules.Optional[rules.Stamp]{}
	}
	return c.plan
}

// Start is when the clock first ran, or is planned to. A game that was never started has none.
func (c Clock) Start() rules.Optional[rules.Stamp] {
	if len(c.runs) == 0 {
		return rules.Optional[rules.Stamp]{}
	}
	return rules.Some(c.runs[0].From)
}

// End is the last moment at which play counts: Forever while the end is open.
func (c Clock) End() rules.Stamp { return c.end }

// InExtraTime reports whether the game has been reopened after an end.
func (c Clock) InExtraTime() bool { return len(c.breaks) > 0 }

// reopenedAt is when the latest extra time began, or 0.
func (c Clock) reopenedAt() rules.Stamp {
	if !c.InExtraTime() {
		return 0
	}
	return c.breaks[len(c.breaks)-1].To
}

// lastInPlay returns the moment itself if play counts then, and otherwise the end that came before the moment.
func (c Clock) lastInPlay(moment rules.Stamp) rules.Stamp {
	i := sort.Search(len(c.breaks), func(i int) bool { return moment < c.breaks[i].To })
	if i < len(c.breaks) && c.breaks[i].From < moment {
		return c.breaks[i].From
	}
	return min(moment, c.end)
}

// stoppedThroughout reports whether all of a span lies before the start or in a pause.
func (c Clock) stoppedThroughout(span Span) bool {
	i := sort.Search(len(c.runs), func(i int) bool { return span.From <= c.runs[i].To })
	return i == len(c.runs) || !c.runs[i].overlaps(span)
}

// obeys reports whether an entry is a record of the clock that came in its turn.
func (c Clock) obeys(entry *Entry) bool {
	_, applied := c.applied[entry.ID]
	return applied
}
