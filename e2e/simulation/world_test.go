package simulation_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"
)

// moment is a time, or a length of time, in milliseconds.
type moment int64

const (
	millisecond moment = 1
	second             = 1000 * millisecond
	minute             = 60 * second
	hour               = 60 * minute
)

var noon = moment(time.Date(2027, time.July, 14, 12, 0, 0, 0, time.UTC).UnixMilli())

// String is a length of time as people write it, to the second below.
func (m moment) String() string { return fmt.Sprintf("%d:%02d", m/minute, m%minute/second) }

// browsers is where the pages run.
type browsers interface {
	startLaptop(now moment) *laptop
	newDeskBrowser(*laptop) deskBrowser
	newTab() tab
}

// world is the laptop, the phones and the clock that they share.
type world struct {
	browsers browsers
	laptop   *laptop
	desk     *desk
	phones   []*phone
	deck     []face
	// dice are the present move's own, so that the move stays the same when a failure is shrunk.
	dice  *rand.Rand
	usage usage
	story []string
}

func newWorld(in browsers, used usage) *world {
	w := &world{browsers: in, laptop: in.startLaptop(noon), usage: used}
	w.desk = &desk{world: w, browser: in.newDeskBrowser(w.laptop)}
	for _, colour := range colours {
		for number := range highestNumber + 1 {
			w.deck = append(w.deck, face{colour, number})
		}
	}
	return w
}

func (w *world) close() error {
	for _, p := range w.phones {
		p.tab.close()
	}
	return w.laptop.stop()
}

func (w *world) now() moment { return moment(w.laptop.clock.Load()) }

// pass moves the clock. A phone notices when it is next used.
func (w *world) pass(time moment) { w.laptop.clock.Add(int64(time)) }

// wait moves the clock, and lets every phone in range do what has become due.
func (w *world) wait(time moment) {
	w.pass(time)
	for _, p := range w.phones {
		if !p.off && !p.away {
			p.do(nil)
		}
	}
}

// tell adds a line to the story that a failure prints.
func (w *world) tell(format string, values ...any) {
	w.story = append(w.story, fmt.Sprintf("%6s  %s", w.now()-noon, fmt.Sprintf(format, values...)))
}

func (w *world) oneIn(times int) bool { return w.dice.IntN(times) == 0 }

func (w *world) seconds(least, most int) moment {
	return moment(least+w.dice.IntN(most-least+1)) * second
}

// draw takes a card from the deck.
func (w *world) draw() face {
	i := w.dice.IntN(len(w.deck))
	drawn := w.deck[i]
	w.deck = slices.Delete(w.deck, i, i+1)
	return drawn
}

// choose returns any one of the things that match, or the zero value if none does.
func choose[T any](w *world, things []T, matches func(T) bool) (chosen T) {
	things = slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return matches != nil && !matches(thing) })
	if len(things) == 0 {
		return chosen
	}
	return things[w.dice.IntN(len(things))]
}

// failure is a broken promise. It ends a game as a panic.
type failure struct {
	promise promise
	detail  string
}

func (w *world) fail(broken promise, format string, values ...any) {
	panic(&failure{broken, fmt.Sprintf(format, values...)})
}

// usage says, of each form and correction that a page has offered, whether anyone has used it.
type usage map[string]bool

func (u usage) offer(name string) {
	if _, known := u[name]; !known {
		u[name] = false
	}
}

func (u usage) use(name string) { u[name] = true }

func (u usage) unused() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u)), func(name string) bool { return u[name] })
}
