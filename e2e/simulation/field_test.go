package simulation_test

import (
	"cmp"
	"fmt"
	"slices"
)

// This file is what really happens on the field, by the rules of the game.

var colours = []string{"yellow", "orange", "red", "green", "blue", "violet"}

const highestNumber = 11

// face is what is printed on a card.
type face struct {
	Colour string
	Number int
}

func (f face) String() string { return fmt.Sprint(f.Colour, " ", f.Number) }

func compareFaces(a, b face) int {
	return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(slices.Index(colours, a.Colour), slices.Index(colours, b.Colour)))
}

// card is a paper card in a row.
type card struct {
	face
	laidAt moment
	// late is set if it came after the whistle.
	late bool
	// hitAt is when it was first guessed or taken as a penalty while the game was on, or 0.
	hitAt moment
	// faceUp is how it lies. That differs from hitAt after a wrong verdict, or a hit after the whistle.
	faceUp bool
	// typed is the face that its leader has given it on the phone.
	typed face
}

// team is one team on the field.
type team struct {
	number  int
	name    string
	row     []*card // from the low end
	dropped bool
	playoff int
}

func (t *team) lay(c *card) {
	t.row = append(t.row, c)
	slices.SortFunc(t.row, func(a, b *card) int { return compareFaces(a.face, b.face) })
}

func (t *team) cards(matches func(*card) bool) (count int) {
	for _, c := range t.row {
		if matches(c) {
			count++
		}
	}
	return count
}

func liesFaceDown(c *card) bool { return !c.faceUp }

func isUnrevealed(c *card) bool { return !c.late && c.hitAt == 0 }

// outAt is when the team lost its last card. It is 0 while it has one, and -1 if it never had any.
func (t *team) outAt() (last moment) {
	if t.cards(isUnrevealed) > 0 {
		return 0
	}
	last = -1
	for _, c := range t.row {
		if !c.late {
			last = max(last, c.hitAt)
		}
	}
	return last
}

// compareTeams is positive if a ranks above b.
func compareTeams(a, b *team) int {
	if a.dropped != b.dropped {
		if a.dropped {
			return -1
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(a.cards(isUnrevealed), b.cards(isUnrevealed)), cmp.Compare(a.outAt(), b.outAt()), cmp.Compare(a.playoff, b.playoff))
}

// stretch is a time of play from one whistle to the next. While it lasts, to is 0.
type stretch struct{ from, to moment }

// whistles are the true clock of a game.
type whistles struct {
	stretches []stretch
	// over is set by the last whistle, and not by one for a pause.
	over bool
}

func (w *whistles) started() bool { return len(w.stretches) > 0 }

func (w *whistles) playing() bool { return w.started() && w.stretches[len(w.stretches)-1].to == 0 }

func (w *whistles) playFrom(now moment) {
	w.stretches, w.over = append(w.stretches, stretch{from: now}), false
}

func (w *whistles) stopAt(now moment) {
	if w.playing() {
		w.stretches[len(w.stretches)-1].to = now
	}
}

// lastInPlay is now, or else the last whistle.
func (w *whistles) lastInPlay(now moment) moment {
	return cmp.Or(w.stretches[len(w.stretches)-1].to, now)
}

// reading is what a leader's stopwatch shows.
func (w *whistles) reading(at moment) (sum moment) {
	for _, s := range w.stretches {
		sum += max(0, min(at, cmp.Or(s.to, at))-s.from)
	}
	return sum
}
