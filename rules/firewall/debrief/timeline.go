package debrief

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
)

// Timeline is when each card arrived and was turned, on the game clock.
type Timeline struct {
	Length rules.Millis // in whole seconds, at least one
	Rows   [][]Life     // in setup order

	at func(rules.Stamp) rules.Millis
}

// Life is the time that a card spent in its row.
type Life struct {
	firewall.Card
	Arrived rules.Millis
	Turned  rules.Optional[rules.Millis]
}

// Level is a count of unrevealed cards, from some time until the next Level.
type Level struct {
	From       rules.Millis
	Unrevealed int
}

// TimelineOf lays a game out in time. One whose clock never ran is timed from its first play.
func TimelineOf(state *firewall.State, now rules.Stamp) Timeline {
	line := Timeline{Length: state.Clock.At(now), at: state.Clock.At}
	if play := state.Tally.Play; len(play) > 0 {
		if line.Length == 0 {
			line.at = func(moment rules.Stamp) rules.Millis { return moment.Since(play[0].At) }
		}
		line.Length = max(line.Length, line.at(play[len(play)-1].At))
	}
	line.Length = max(1, (line.Length+rules.Second-1)/rules.Second) * rules.Second

	for _, teamPlay := range state.Tally.Teams {
		row := make([]Life, len(teamPlay.Row))
		for _, card := range teamPlay.Cards {
			place := teamPlay.Place(card.ID)
			slot := teamPlay.Row[place]
			row[place] = Life{Card: slot.Card, Arrived: line.at(card.At)}
			if slot.Turned() {
				row[place].Turned = rules.Some(line.at(max(card.At, slot.TurnedAt.Value)))
			}
		}
		line.Rows = append(line.Rows, row)
	}
	return line
}

// At places a moment on the timeline.
func (t Timeline) At(moment rules.Stamp) rules.Millis { return t.at(moment) }

// Levels returns the highest count of unrevealed cards among some rows, wherever it changes.
func Levels(rows ...[]Life) []Level {
	var times []rules.Millis
	for _, life := range slices.Concat(rows...) {
		times = append(times, life.Arrived, life.Turned.Or(life.Arrived))
	}
	slices.Sort(times)
	levels := []Level{{}}
	for _, time := range slices.Compact(times) {
		most := 0
		for _, row := range rows {
			most = max(most, unrevealedAt(row, time))
		}
		if most != levels[len(levels)-1].Unrevealed {
			levels = append(levels, Level{time, most})
		}
	}
	return levels
}

func unrevealedAt(row []Life, time rules.Millis) int {
	count := 0
	for _, life := range row {
		if life.Arrived <= time && (!life.Turned.Set || time < life.Turned.Value) {
			count++
		}
	}
	return count
}
