package firewall

import "campref/rules"

// Clock is the game clock, derived from the organiser's records.
type Clock struct {
	runs   []run
	length rules.Millis // 0 for none
	// end is when the game ended, or will if the clock runs on. It is Forever while that is open.
	end rules.Stamp
	// stage is where the records leave the game, if its time has not run out.
	stage rules.Stage
}

// run is a stretch of camp time in which the game clock ran.
type run struct{ from, to rules.Stamp }

// foldClock takes the entries in force in the order of their stamps. One that is out of turn, such
// as a second start, is ignored.
func foldClock(minutes int, entries []*Entry) Clock {
	clock := Clock{end: rules.Forever, stage: rules.Ready}
	for _, entry := range entries {
		switch {
		case entry.Type == TypeLength:
			minutes = entry.Minutes.Value
		case entry.Type == TypeStart && clock.stage == rules.Ready,
			entry.Type == TypeResume && clock.stage == rules.Paused:
			clock.stage = rules.Running
			clock.runs = append(clock.runs, run{from: entry.At, to: rules.Forever})
		case entry.Type == TypePause && clock.stage == rules.Running:
			clock.stage = rules.Paused
			clock.runs[len(clock.runs)-1].to = entry.At
		case entry.Type == TypeEnd && clock.stage != rules.Ended:
			clock.stage = rules.Ended
			clock.end = entry.At
		}
	}
	if clock.length = rules.Millis(minutes) * rules.Minute; clock.length > 0 {
		clock.end = min(clock.end, clock.MomentOf(clock.length))
	}
	return clock
}

// MomentOf returns the first moment at which Unstopped gives reading, or Forever.
func (c Clock) MomentOf(reading rules.Millis) rules.Stamp {
	for _, run := range c.runs {
		if reading <= run.to.Since(run.from) {
			return run.from.Add(reading)
		}
		reading -= run.to.Since(run.from)
	}
	return rules.Forever
}

// At returns what the clock showed at a moment.
func (c Clock) At(moment rules.Stamp) rules.Millis {
	var reading rules.Millis
	for _, run := range c.runs {
		reading += max(0, min(moment, run.to, c.end).Since(run.from))
	}
	return reading
}

// Unstopped is At for a clock that ran before its start, below zero, and on after the end. It lets
// the organiser name any moment, such as the time to which the start should move.
func (c Clock) Unstopped(moment rules.Stamp) rules.Millis {
	if len(c.runs) > 0 && moment < c.runs[0].from {
		return moment.Since(c.runs[0].from)
	}
	c.end = rules.Forever
	return c.At(moment)
}

// Stage says how far the game has got.
func (c Clock) Stage(now rules.Stamp) rules.Stage {
	if now >= c.end {
		return rules.Ended
	}
	return c.stage
}

// End is the last moment at which play counts: Forever while the end is open.
func (c Clock) End() rules.Stamp { return c.end }

// stoppedAt reports whether a moment lies before the start or in a pause.
func (c Clock) stoppedAt(moment rules.Stamp) bool {
	for _, run := range c.runs {
		if run.from <= moment && moment <= run.to {
			return false
		}
	}
	return true
}

// ClockView lets a device run the game clock by itself, and place any stamp on it.
type ClockView struct {
	State  rules.Stage  `json:"state"`
	Length rules.Millis `json:"length"` // 0 for none
	Runs   []RunView    `json:"runs"`
}

// RunView is a stretch of camp time in which the clock ran. To is null while it still does.
type RunView struct {
	From rules.Stamp                 `json:"from"`
	To   rules.Optional[rules.Stamp] `json:"to"`
}

func (c Clock) view(now rules.Stamp) ClockView {
	view := ClockView{State: c.Stage(now), Length: c.length, Runs: []RunView{}}
	for _, run := range c.runs {
		if view.State == rules.Ended {
			run.to = min(run.to, c.end)
		}
		switch {
		case run.to == rules.Forever:
			view.Runs = append(view.Runs, RunView{From: run.from})
		case run.from <= run.to:
			view.Runs = append(view.Runs, RunView{From: run.from, To: rules.Some(run.to)})
		}
	}
	return view
}
