package firewall

import "campref/rules"

// ClockView lets a device run the game clock by itself, place any stamp on it, and tell whether play
// with that stamp counts.
type ClockView struct {
	State  rules.Stage  `json:"state"`
	Length rules.Millis `json:"length"` // 0 for none
	// StartsAt is a planned start that lies ahead. The first run begins then.
	StartsAt rules.Optional[rules.Stamp] `json:"startsAt,omitzero"`
	Runs     []RunView                   `json:"runs"`
	Ends     []EndView                   `json:"ends"`
}

// RunView is a stretch of camp time in which the clock ran. To is null while the clock still runs.
type RunView struct {
	From rules.Stamp                 `json:"from"`
	To   rules.Optional[rules.Stamp] `json:"to"`
}

// EndView is an end that has passed. Play after the end does not count, until the game is reopened.
type EndView struct {
	At         rules.Stamp                 `json:"at"`
	ReopenedAt rules.Optional[rules.Stamp] `json:"reopenedAt"`
}

func (c Clock) view(now rules.Stamp) ClockView {
	view := ClockView{State: c.Stage(now), Length: c.length, StartsAt: c.StartsAt(now), Runs: []RunView{}, Ends: []EndView{}}
	for _, pause := range c.breaks {
		view.Ends = append(view.Ends, EndView{At: pause.From, ReopenedAt: rules.Some(pause.To)})
	}
	runs := c.runs
	if view.State == rules.Ended {
		runs = c.runsUntil(c.end)
		view.Ends = append(view.Ends, EndView{At: c.end})
	}
	for _, run := range runs {
		shown := RunView{From: run.From}
		if run.To != rules.Forever {
			shown.To = rules.Some(run.To)
		}
		view.Runs = append(view.Runs, shown)
	}
	return view
}
