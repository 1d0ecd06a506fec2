package simulation_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// notebook is where a leader writes down play.
type notebook int

const (
	onPhone notebook = iota
	onPaper
	nowhere // the log is lost
)

// base is a team's base, with its leader.
type base struct {
	*game
	team
	writes notebook
	phone  *phone
	// other is a second phone that has the base's code.
	other  *phone
	chores chores
	paper  paperLog
	// closed is set once the leader has counted, until someone asks again.
	closed bool
	// asked is set if the organiser has asked for the row to be checked.
	asked bool
	// leavesCountToDesk is set if the leader will not look into the next count that differs.
	leavesCountToDesk bool
	// penalised has the cards that the leader has yet to hear about.
	penalised []*card
	// shielded has the cards that are turned only on the phone. Nobody guesses at them, or the leader would notice.
	shielded []*card
	rowHistory
}

func hasPhone(b *base) bool { return b.writes == onPhone }

// slot is a card as the phone shows it while Peek is held.
type slot struct {
	face
	id       string
	position int
	turned   bool
}

var numberOnCard = regexp.MustCompile(`\d+`)

func (b *base) slots() (slots []slot) {
	parts := b.phone.do(map[string]any{"name": "peek", "selector": "#row .slot, #row .slot .face"})
	for pair := range slices.Chunk(parts, 2) {
		number, _ := strconv.Atoi(numberOnCard.FindString(pair[1].Text))
		shown := pair[0]
		slots = append(slots, slot{face{shown.Data["colour"], number}, shown.Data["card"], shown.number("position"), shown.is("turned")})
	}
	return slots
}

// slotOf finds a card on the phone. Its position is 0 if the phone lacks it.
func (b *base) slotOf(c *card) slot {
	slots := b.slots()
	if i := slices.IndexFunc(slots, func(s slot) bool { return s.face == c.typed }); i >= 0 {
		return slots[i]
	}
	return slot{}
}

// heed does what the phone's banners ask.
func (b *base) heed() {
	for _, banner := range b.phone.read("#banner-penalty, #banner-recheck") {
		if _, isPenalty := banner.Data["penalty"]; !isPenalty {
			b.asked = true
			b.phone.tap("#banner-recheck")
			b.chores.doAll(b.world)
			continue
		}
		for b.phone.shows("#banner-penalty") {
			b.phone.tap("#banner-penalty")
		}
		b.penalised = slices.DeleteFunc(b.penalised, func(c *card) bool {
			c.faceUp = c.faceUp || b.slotOf(c).turned
			return c.faceUp
		})
	}
}

// arrive lays a new card in the row.
func (b *base) arrive() *card {
	drawn := b.draw()
	if slices.ContainsFunc(b.row, func(c *card) bool { return c.typed == drawn }) {
		b.chores.doAll(b.world) // the phone is about to say that it has this card already
	}
	c := &card{face: drawn, typed: drawn, laidAt: b.now(), late: !b.playing()}
	b.lay(c)
	b.closed = false
	b.paper.note(b.reading(b.now()), func() string { return c.String() })
	b.noteState()
	b.sell(b.number, c.Colour)
	return c
}

func (b *base) enterCard(typed face) {
	b.phone.tap("#new-card")
	b.chooseFace(typed)
}

func (b *base) chooseFace(typed face) {
	b.phone.tap("#choices [data-colour=%q]", typed.Colour)
	b.chooseNumber(typed.Number)
}

func (b *base) chooseNumber(number int) { b.phone.tap(`#choices [data-number="%d"]`, number) }

func (b *base) chooseSlot(s slot) { b.phone.tap(`#choices [data-position="%d"]`, s.position) }

// guess is what a child says.
type guess struct {
	by   *base
	card *card
	said int
}

// hear lets a child guess at a card.
func (b *base) hear(c *card, right bool) guess {
	called := guess{by: choose(b.world, b.bases, func(other *base) bool { return other != b && !other.dropped }), card: c, said: c.Number}
	if !right {
		called.said = b.wrongNumber(c)
	} else if c.hitAt == 0 && b.playing() {
		c.hitAt = b.now()
	}
	position := slices.Index(b.row, c) + 1
	b.paper.note(b.reading(b.now()), func() string { return fmt.Sprint(called.by.name, " ", position, " ", called.said) })
	b.tell("%s say %d for the %s of the %s", called.by.name, called.said, c, b.name)
	b.closed = false
	b.noteState()
	return called
}

func (b *base) wrongNumber(c *card) int {
	for {
		if number := b.dice.IntN(highestNumber + 1); number != c.Number && number != c.typed.Number {
			return number
		}
	}
}

func (b *base) turn(c *card) {
	c.faceUp = true
	b.noteState()
}

// ready returns the slot of a card at which a child points, and enters the card if the phone lacks it.
func (b *base) ready(c *card) slot {
	if s := b.slotOf(c); s.position > 0 {
		return s
	}
	b.tell("  The leader finds it missing from the phone, and enters it")
	b.enterCard(c.typed)
	return b.slotOf(c)
}

// enterGuess reports whether the phone says to turn the card.
func (b *base) enterGuess(at slot, by *base, said int) (turn bool) {
	b.phone.tap(`#row [data-position="%d"]`, at.position)
	if at.turned {
		return true
	}
	if key := fmt.Sprintf(`#choices [data-team="%d"]`, by.number); b.phone.shows(key) {
		b.phone.tap("%s", key)
	} else {
		b.phone.tap("#choices [data-team]") // out of range, it has not heard of that team
	}
	b.chooseNumber(said)
	return strings.Contains(b.phone.text("#answer-lines"), "Turn the")
}

// judge is a guess without a slip.
func (b *base) judge(c *card, right bool) {
	called := b.hear(c, right)
	if b.writes == onPhone {
		right = b.enterGuess(b.ready(c), called.by, called.said)
	}
	if right {
		b.turn(c)
	}
}

// target returns a card at which a child may point, or nil.
func (b *base) target(matches func(*card) bool) *card {
	if b.writes == onPhone {
		b.heed()
	}
	return choose(b.world, b.row, func(c *card) bool {
		return !c.faceUp && !slices.Contains(b.shielded, c) && (matches == nil || matches(c))
	})
}

// isPlain reports whether a card is as the phone has it: typed rightly, and truly face down.
func isPlain(c *card) bool { return c.typed == c.face && isUnrevealed(c) && !c.faceUp }

// correct picks a correction under Change, on the answer that the phone shows.
func (b *base) correct(options ...string) {
	b.phone.tap("#overrule")
	b.phone.pick(options...)
}

// sayWhen answers the phone's question truly, as well as the leader remembers. At 0 it was after the whistle.
func (b *base) sayWhen(at moment) {
	offers := b.phone.offers()
	if at == 0 {
		b.phone.pick("late")
		return
	}
	knowsClock := b.clockIsPlain && !strings.Contains(b.phone.text("#clock"), "–")
	end := b.lastInPlay(b.now())
	way := choose(b.world, offers, func(way string) bool {
		return way == "unknown" || knowsClock && (way == "about" || way == "between")
	})
	if slices.Contains(offers, "now") && b.over && b.endIsRight() && end-at <= second && b.now()-end < 30*second {
		way = "now"
	}
	switch way {
	case "now":
		b.tell("  \"Just now\"")
		b.phone.pick("now")
	case "about":
		about := int((b.reading(at) + minute/2) / minute)
		b.tell("  \"About minute %d\"", about)
		b.phone.pick("about")
		if field := b.phone.read("#minute")[0]; about < field.number("min") || about > field.number("max") {
			b.fail(screens, "the phone takes minutes %s to %s, but it was %s", field.Data["min"], field.Data["max"], b.reading(at))
		}
		b.phone.enter("#minute", about)
	case "between":
		b.phone.pick("between")
		b.chooseGap(b.reading(at))
	case "unknown":
		b.tell("  \"I do not know when\"")
		b.phone.pick("unknown")
	default:
		b.fail(screens, "the phone does not ask when it was, but offers %v", offers)
	}
}

var clockReading = regexp.MustCompile(`(\d+):(\d\d)`)

func (b *base) chooseGap(reading moment) {
	gaps := b.phone.read("#choices [data-option]")
	for _, gap := range gaps {
		var ends []moment
		for _, parts := range clockReading.FindAllStringSubmatch(gap.Text, -1) {
			minutes, _ := strconv.Atoi(parts[1])
			seconds, _ := strconv.Atoi(parts[2])
			ends = append(ends, moment(minutes)*minute+moment(seconds)*second)
		}
		if len(ends) == 2 && ends[0] <= reading && reading < ends[1]+second {
			b.tell("  %q", gap.Text)
			b.phone.pick(gap.Data["option"])
			return
		}
	}
	b.fail(screens, "it was at %s, but the phone offers only %v", reading, gaps)
}

func (b *base) comeIntoRange() {
	if b.phone.away {
		b.tell("The leader of the %s walks into range", b.name)
		b.phone.away = false
		b.advance(3 * second)
	}
}
