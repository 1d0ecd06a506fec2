package firewall_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// simulation is a game with simulated cards, and the log that its referees write. The true ranking is worked
// out from the cards alone.
type simulation struct {
	t       *testing.T
	dice    *rand.Rand
	server  *game
	seen    map[string]int
	trace   []string // shown if the game fails
	written int      // records so far

	bases      []*simulatedBase
	deck       []firewall.Card
	vendorLogs bool
	timeLeft   rules.Millis // in a game that its clock ends
	timed      bool

	now, start rules.Stamp
	whistle    rules.Stamp // the latest
	over       bool        // the whistle has gone, so play does not count
	endPressed bool
	realEvents map[rules.RecordID]*realEvent // what each record of play stands for
}

// realEvent is the laying or turning of a card, whatever was recorded of it.
type realEvent struct {
	at     rules.Stamp
	inTime bool
}

type simulatedCard struct {
	face   firewall.Card
	laid   *realEvent
	turned *realEvent // nil while it lies face down
	phoneCard
}

type simulatedBase struct {
	team  rules.TeamID
	cards []*simulatedCard
	phone
}

const highestNumber = 5

func newSimulation(t *testing.T, seed uint64, seen map[string]int) *simulation {
	g := &simulation{
		t: t, dice: rand.New(rand.NewPCG(seed, 0)), seen: seen, now: at(0), start: at(0),
		realEvents: map[rules.RecordID]*realEvent{},
	}
	g.vendorLogs, g.timed = g.chance(50), g.chance(50)
	minutes := pickOne(g, []int{0, 60})
	if g.timed {
		minutes = 3 + g.dice.IntN(3)
		g.timeLeft = rules.Millis(minutes) * rules.Minute
	}
	colours := []firewall.Colour{"yellow", "red", "green", "blue"}
	for _, i := range g.dice.Perm(len(colours) * (highestNumber + 1)) {
		g.deck = append(g.deck, firewall.Card{Colour: colours[i%len(colours)], Number: i / len(colours)})
	}
	settings := fmt.Sprintf(`{"minutes":%d,"colours":%s,"maxNumber":%d,"credits":24,"shortCircuiters":99}`,
		minutes, rules.Encode(colours), highestNumber)
	g.server = openGame(t, rules.Setup{Teams: numberedTeams(2 + g.dice.IntN(4)), Settings: []byte(settings)}, nil)
	for _, team := range g.server.setup.TeamList() {
		g.bases = append(g.bases, &simulatedBase{team: team.ID})
	}
	return g
}

func (g *simulation) chance(percent int) bool { return g.dice.IntN(100) < percent }

// happens decides at random whether a mistake or other case occurs, and counts it if so.
func (g *simulation) happens(percent int, what string) bool {
	happened := g.chance(percent)
	if happened {
		g.note(what)
	}
	return happened
}

func (g *simulation) note(what string) {
	g.seen[what]++
	g.tracef("%s", what)
}

func (g *simulation) tracef(format string, args ...any) {
	g.trace = append(g.trace, fmt.Sprintf("%d ", g.now)+fmt.Sprintf(format, args...))
}

func pickOne[T any](g *simulation, from []T) T { return from[g.dice.IntN(len(from))] }

func (g *simulation) upTo(most rules.Millis) rules.Millis {
	return 1 + rules.Millis(g.dice.Int64N(int64(most)))
}

func (g *simulation) wait(most rules.Millis) { g.now = g.now.Add(g.upTo(most)) }

// run plays from Start until the result is final.
func (g *simulation) run() {
	g.press(rules.Draft{Type: firewall.TypeStart})
	for extras := 0; ; extras++ {
		g.playUntilWhistle()
		if extras < 2 && g.happens(12, extraWentOn) {
			g.playThroughTheEnd()
			continue
		}
		g.stopAtWhistle()
		if extras == 2 || !g.happens(25, extraStopped) {
			break
		}
		if g.happens(60, extraAfterFinal) {
			g.settle()
		}
		g.wait(3 * rules.Minute)
		g.playOn(firewall.PlayStopped)
	}
	g.settle()
	for _, base := range g.bases {
		if base.away && !base.dead {
			g.note(backAfterFinal)
			g.comeBack(base)
			g.settle()
		}
	}
	if out := slices.DeleteFunc(slices.Clone(g.bases), func(base *simulatedBase) bool { return base.outAt() == 0 }); len(out) > 1 {
		g.note(timeRanks)
	}
}

func (g *simulation) playUntilWhistle() {
	if !g.timed {
		g.timeLeft = rules.Minute + g.upTo(4*rules.Minute)
	}
	g.play(g.timeLeft)
	g.whistle = g.now
}

// play lets the children play while the game clock runs for so long.
func (g *simulation) play(length rules.Millis) {
	for {
		step := g.upTo(70 * rules.Second / rules.Millis(len(g.bases)))
		if step >= length {
			g.now = g.now.Add(length)
			return
		}
		g.now, length = g.now.Add(step), length-step
		switch base := pickOne(g, g.bases); {
		case !g.endPressed && g.happens(2, gamePaused):
			g.pause()
		case !base.dead && g.happens(1, deadPhone):
			base.dead, base.away = true, true
		case !base.dead && g.chance(4):
			if base.away = !base.away; !base.away {
				g.comeBack(base)
			}
		case g.chance(3):
			g.penalise(base, penaltyInPlay, g.now)
		default:
			g.move(base)
		}
	}
}

func (g *simulation) pause() {
	g.press(rules.Draft{Type: firewall.TypePause})
	g.wait(4 * rules.Minute)
	if !g.timed && g.happens(40, lateResume) {
		g.move(pickOne(g, g.bases))
		g.wait(10 * rules.Second)
	}
	g.press(rules.Draft{Type: firewall.TypeResume})
}

// move brings a card to a base, or a guesser. Most guesses hit, so that teams often reach zero.
func (g *simulation) move(base *simulatedBase) {
	targets := base.where(func(card *simulatedCard) bool { return card.turned == nil && card.laid.inTime })
	switch {
	case len(targets) > 0 && g.chance(80):
		card := pickOne(g, targets)
		said := card.face.Number
		if g.chance(30) {
			said = g.dice.IntN(highestNumber + 1)
		}
		if said == card.face.Number {
			card.turned = &realEvent{g.now, !g.over}
			g.tracef("cards: base %d, %v is hit", base.team, card.face)
		}
		g.enterGuess(base, card, said)
	case len(g.deck) > 0 && (len(base.cards) < 2 || g.chance(35)):
		card := &simulatedCard{face: g.deck[0], laid: &realEvent{g.now, !g.over}}
		g.deck, base.cards = g.deck[1:], append(base.cards, card)
		g.tracef("cards: base %d, %v is laid", base.team, card.face)
		g.enterArrival(base, card)
	}
}

// playThroughTheEnd is an end at which nobody stops, and which the organiser takes back.
func (g *simulation) playThroughTheEnd() {
	g.end(g.whistle)
	gap := g.upTo(rules.Minute)
	g.play(gap)
	g.playOn(firewall.PlayWentOn)
	g.timeLeft -= gap
}

// stopAtWhistle ends the play, and has the leaders close their bases.
func (g *simulation) stopAtWhistle() {
	g.over = true
	if !g.timed && g.happens(40, lateEnd) {
		for _, base := range g.bases {
			if g.wait(10 * rules.Second); g.chance(60) {
				g.closeBase(base)
			}
		}
		g.wait(rules.Minute)
		g.end(g.now)
	} else {
		g.end(g.whistle)
		for g.happens(25, playAfterWhistle) {
			g.wait(5 * rules.Second)
			g.move(pickOne(g, g.bases))
		}
	}
	if g.chance(15) {
		g.wait(10 * rules.Second)
		g.penalise(pickOne(g, g.bases), penaltyAfterEnd, g.whistle)
	}
	for _, base := range g.bases {
		if g.wait(10 * rules.Second); base.countedAt < g.whistle {
			g.closeBase(base)
		}
	}
}

func (b *simulatedBase) where(matches func(*simulatedCard) bool) []*simulatedCard {
	return slices.DeleteFunc(slices.Clone(b.cards), func(card *simulatedCard) bool { return !matches(card) })
}

// score is the number of cards that were laid in time, and not turned in time.
func (b *simulatedBase) score() int {
	return len(b.where(func(card *simulatedCard) bool { return card.laid.inTime && (card.turned == nil || !card.turned.inTime) }))
}

// outAt is when a team at zero lost its last card. It is 0 for a team that has a card, or never had one.
func (b *simulatedBase) outAt() (last rules.Stamp) {
	for _, card := range b.cards {
		if card.laid.inTime && b.score() == 0 {
			last = max(last, card.turned.at)
		}
	}
	return last
}

func (b *simulatedBase) beats(other *simulatedBase) bool {
	return b.score() > other.score() || b.score() == other.score() && b.outAt() > other.outAt()
}

// ranks returns each team's true rank, in setup order.
func (g *simulation) ranks() []int {
	ranks := make([]int, len(g.bases))
	for i, base := range g.bases {
		ranks[i] = 1
		for _, other := range g.bases {
			if other.beats(base) {
				ranks[i]++
			}
		}
	}
	return ranks
}

// roughly is a moment as someone remembers it, up to 25 seconds off.
func (g *simulation) roughly(moment rules.Stamp) rules.Stamp {
	return moment.Add(g.upTo(50*rules.Second) - 25*rules.Second)
}

// send stores a record on the server.
func (g *simulation) send(sender rules.Station, draft rules.Draft) {
	sent := string(rules.Encode(draft))
	g.tracef("%s: %s", sender, sent)
	g.server.store(sender, sent)
}

// stamped gives a draft an id and the present moment, unless it has its own.
func (g *simulation) stamped(draft rules.Draft) rules.Draft {
	g.written++
	if draft.ID == "" {
		draft.ID = rules.RecordID(fmt.Sprint("r", g.written))
	}
	draft.At = rules.Some(draft.At.Or(g.now))
	return draft
}
