package debrief

// span bounds how many cards of a row can have a face at some point of a sweep.
type span struct {
	least, most int
	stride      int // cells from one count to the next
}

// layer is a dense array with an axis for each row, and a cell for each state of a sweep at one point.
type layer struct {
	spans       []span
	start, size int // among the cells of the sweep
}

// newLayer fills in the strides, or reports false if the layer would end beyond limit.
func newLayer(spans []span, start, limit int) (layer, bool) {
	size := 1
	for r := range spans {
		spans[r].stride = size
		if size *= spans[r].most - spans[r].least + 1; start+size > limit {
			return layer{}, false
		}
	}
	return layer{spans: spans, start: start, size: size}, true
}

func (l layer) in(cells []float64) []float64 { return cells[l.start : l.start+l.size] }

// leftOut is the choice of giving a face to no card.
var leftOut = choice{row: -1}

// transition pairs the cells of one layer with the cells of the next layer that a choice leads to. The cells form a
// box: a range on each axis.
type transition struct {
	from, to int    // its first pair
	axes     []axis // innermost first; none if the box is empty
}

type axis struct{ length, from, to int }

func newTransition(from, to layer, chosen choice) transition {
	t := transition{axes: append(make([]axis, 0, len(from.spans)+1), axis{length: 1})}
	for r, before := range from.spans {
		after := to.spans[r]
		least, most, gain := before.least, before.most, 0
		if r == chosen.row {
			least, most, gain = max(least, chosen.place), min(most, chosen.place), 1
		}
		least, most = max(least, after.least-gain), min(most, after.most-gain)
		if least > most {
			return transition{}
		}
		t.from += (least - before.least) * before.stride
		t.to += (least + gain - after.least) * after.stride

		// Axes that follow on in both layers become one axis, for longer inner loops.
		next := axis{length: most - least + 1, from: before.stride, to: after.stride}
		switch last := &t.axes[len(t.axes)-1]; {
		case next.length == 1:
		case last.length == 1:
			*last = next
		case last.length*last.from == next.from && last.length*last.to == next.to:
			last.length *= next.length
		default:
			t.axes = append(t.axes, next)
		}
	}
	return t
}

// lines calls visit with the first pair of each line along the innermost axis.
func (t transition) lines(visit func(from, to int, line axis)) {
	if len(t.axes) > 0 {
		walk(t.axes, t.from, t.to, visit)
	}
}

func walk(axes []axis, from, to int, visit func(from, to int, line axis)) {
	inner, outer := axes[:len(axes)-1], axes[len(axes)-1]
	if len(inner) == 0 {
		visit(from, to, outer)
		return
	}
	for i := range outer.length {
		walk(inner, from+i*outer.from, to+i*outer.to, visit)
	}
}

// addForwards adds each cell of before to its pair in after.
func (t transition) addForwards(before, after []float64) {
	t.lines(func(from, to int, line axis) {
		for range line.length {
			after[to] += before[from]
			from, to = from+line.from, to+line.to
		}
	})
}

// addBackwards adds each cell of after to its pair in before, and returns the number of solutions that use the
// transition.
func (t transition) addBackwards(reached, before, after []float64) float64 {
	ways := 0.0
	t.lines(func(from, to int, line axis) {
		sum := 0.0
		for range line.length {
			before[from] += after[to]
			sum += reached[from] * after[to]
			from, to = from+line.from, to+line.to
		}
		ways += sum
	})
	return ways
}
