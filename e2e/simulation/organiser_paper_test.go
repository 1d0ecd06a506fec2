package simulation_test

import (
	"slices"
	"strconv"
	"strings"
)

// paperLog is a base's true story, of which a leader without a phone writes down the rest.
type paperLog struct {
	lines []func() string // a team is called as it is at the time of typing
	// from is the first line on the sheet, and typed the first that the organiser has yet to type.
	from, typed int
	// isWrong is set while what the desk has of the log is not what happened.
	isWrong bool
	// misread is set while its positions are read without the cards that the dead phone has not sent.
	misread bool
	counted bool
}

func (p *paperLog) note(reading moment, words func() string) {
	p.lines = append(p.lines, func() string { return reading.String() + " " + words() })
	p.counted = false
}

func (p *paperLog) text(from int) (lines []string) {
	for _, line := range p.lines[from:] {
		lines = append(lines, line())
	}
	return lines
}

// losePhone leaves a leader with paper, or with nothing. The phone has all the row's cards, but may lack hits.
func losePhone(instead notebook) func(*game) {
	return func(g *game) {
		b := g.anyBase(func(b *base) bool {
			return hasPhone(b) && len(b.chores) == 0 && b.falseRecords == 0 && !b.paper.isWrong &&
				!slices.ContainsFunc(b.differences(), func(found difference) bool { return found.cause != "hit" }) &&
				!slices.ContainsFunc(b.row, func(c *card) bool { return c.late || c.faceUp != (c.hitAt != 0) })
		})
		if b == nil {
			return
		}
		b.writes, b.phone.off, b.paper.from = instead, true, len(b.paper.lines)
		if instead == onPaper && !b.slipped && g.oneIn(3) {
			b.paper.from = 0
		}
		b.paper.typed = b.paper.from
		g.tell("The phone of the %s dies. The leader has %s", b.name, map[notebook]string{onPaper: "paper", nowhere: "nothing"}[instead])
		// Without what the phone has not sent, the sheet's positions are read wrongly.
		b.slipped = b.slipped || b.phone.away
	}
}

func (b *base) chargePhone() {
	b.tell("The dead phone of the %s is charged, and brought into range", b.name)
	b.phone.off, b.phone.away = false, false
	b.phone.scan()
	b.advance(3 * second)
}

func (b *base) openPaperLog() {
	b.desk.open(b.path() + "/history")
	b.desk.press(action("paper-base-"+strconv.Itoa(b.number)), nil)
}

// typePaperLog adds the lines that are new, perhaps with a slip that a notice will point out.
func (b *base) typePaperLog() {
	if b.pressLate(); b.paper.typed == len(b.paper.lines) && !b.over {
		return
	}
	b.openPaperLog()
	fresh := b.paper.text(b.paper.typed)
	if b.over && b.oneIn(4) && len(fresh) > 0 && b.lastLineCounts() {
		b.tell("The organiser overlooks %q", fresh[len(fresh)-1])
		fresh, b.paper.isWrong = fresh[:len(fresh)-1], true
	}
	b.savePaperLog(append(strings.FieldsFunc(b.desk.find("[name=lines]").Text(), func(r rune) bool { return r == '\n' }), fresh...))
}

// lastLineCounts reports whether the sheet's last line changes the number of face-down cards.
func (b *base) lastLineCounts() bool {
	words := strings.Fields(b.paper.text(len(b.paper.lines) - 1)[0])
	if slices.Contains(colours, words[1]) {
		return true
	}
	position, _ := strconv.Atoi(words[len(words)-2])
	return strconv.Itoa(b.row[position-1].Number) == words[len(words)-1]
}

// retypePaperLog types the open log again, from the line at which the leader's story is sure to be whole.
func (b *base) retypePaperLog(from int) {
	b.paper.from, b.paper.isWrong = from, false
	b.savePaperLog(b.paper.text(from))
}

func (b *base) savePaperLog(lines []string) {
	typed := fields{"lines": strings.Join(lines, "\n"), "unrevealed": ""}
	if b.over {
		typed["unrevealed"] = strconv.Itoa(b.cards(liesFaceDown))
	}
	b.tell("The organiser types the log of the %s: %q, count %q", b.name, lines, typed["unrevealed"])
	problem := b.trySave("#save", typed)
	if problem != "" && (len(b.clockChores) > 0 || b.phone.away) {
		b.tell("  It is refused: %s", problem)
		if b.clockChores.doAll(b.world); b.phone.away {
			b.chargePhone()
		}
		b.openPaperLog()
		problem = b.trySave("#save", typed)
	}
	if problem != "" {
		b.fail(screens, "a true log is refused: %s", problem)
	}
	b.paper.typed, b.paper.counted = len(b.paper.lines), b.over
	b.paper.misread = b.phone.away
}

func hasPaper(b *base) bool { return b.writes == onPaper }

func typePaperLog(g *game) {
	if b := g.anyBase(hasPaper); b != nil {
		b.typePaperLog()
	}
}

// mistypePaperLog types a card as one that another base has. The notice leads back to it.
func mistypePaperLog(g *game) {
	b := g.anyBase(func(b *base) bool { return hasPaper(b) && !b.phone.away && !b.paper.isWrong })
	if g.pressLate(); b == nil {
		return
	}
	lines := b.paper.text(b.paper.from)
	c := choose(g.world, b.row, func(c *card) bool {
		onSheet := slices.ContainsFunc(lines, func(line string) bool { return strings.HasSuffix(line, " "+c.String()) })
		return onSheet && b.slotOf(c).position == 0
	})
	other := g.anyBase(func(other *base) bool {
		return other != b && hasPhone(other) && !other.phone.away && len(other.slots()) > 0
	})
	if c == nil || other == nil {
		return
	}
	twin := choose(g.world, other.row, func(twin *card) bool { return twin.typed == twin.face && !twin.late && other.slotOf(twin).position > 0 })
	if twin == nil {
		return
	}
	for i, line := range lines {
		if time, isCard := strings.CutSuffix(line, " "+c.String()); isCard {
			lines[i] = time + " " + twin.String()
		}
	}
	b.openPaperLog()
	b.savePaperLog(lines)
	b.paper.isWrong = true
}

// typeForWrongBase types a base's log as another's, and withdraws it.
func typeForWrongBase(g *game) {
	b := g.anyBase(func(b *base) bool { return hasPaper(b) && b.paper.from < len(b.paper.lines) })
	wrong := g.anyBase(hasPhone)
	if g.pressLate(); b == nil || wrong == nil {
		return
	}
	lines := slices.DeleteFunc(b.paper.text(b.paper.from), func(line string) bool { return !slices.Contains(colours, strings.Fields(line)[1]) })
	wrong.openPaperLog()
	if len(lines) == 0 || g.trySave("#save", fields{"lines": strings.Join(lines, "\n")}) != "" {
		return
	}
	g.tell("The organiser types %q for the %s by mistake, and withdraws it", lines, wrong.name)
	g.pass(g.seconds(1, 2))
	wrong.openPaperLog()
	g.save("#void", nil)
}
