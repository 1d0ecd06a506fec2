package debrief

import (
	"slices"

	"campref/rules"
	"campref/rules/firewall"
)

// Timeline is when each card arrived and was turned, on the game clock.
type Timeline struct {
	Length rules.Millis  // in whole seconds, at least one
	Rows   [][]CardTimes // in setup order

	at func(rules.Stamp) rules.Millis
}

// CardTimes is when a card arrived in its row, and when it was turned.
type CardTimes struct {
	firewall.Card
	Arrived rules.Millis
	Turned  rules.Optional[rules.Millis]
}

// UnrevealedCount is a number of face-down cards, which holds from some time until the next count.
type UnrevealedCount struct {
	From       rules.Millis
	Unrevealed int
}

// TimelineOf lays a game out in time. A game whose clock never ran is timed from its first play.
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
		row := make([]CardTimes, len(teamPlay.Row))
		for _, card := range teamPlay.Cards {
			place := teamPlay.Place(card.ID)
			slot := teamPlay.Row[place]
			row[place] = CardTimes{Card: slot.Card, Arrived: line.at(card.At)}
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

// UnrevealedCounts returns the highest count of unrevealed cards among some rows, wherever it changes.
func UnrevealedCounts(rows ...[]CardTimes) []UnrevealedCount {
	var times []rules.Millis
	for _, card := range slices.Concat(rows...) {
		times = append(times, card.Arrived, card.Turned.Or(card.Arrived))
	}
	slices.Sort(times)
	counts := []UnrevealedCount{{}}
	for _, time := range slices.Compact(times) {
		most := 0
		for _, row := range rows {
			most = max(most, unrevealedAt(row, time))
		}
		if most != counts[len(counts)-1].Unrevealed {
			counts = append(counts, UnrevealedCount{time, most})
		}
	}
	return counts
}

func unrevealedAt(row []CardTimes, time rules.Millis) int {
	count := 0
	for _, card := range row {
		if card.Arrived <= time && (!card.Turned.Set || time < card.Turned.Value) {
			count++
		}
	}
	return count
}
