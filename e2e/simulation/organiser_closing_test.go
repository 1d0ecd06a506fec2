package simulation_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// settle does all that the screens ask for after the last whistle. It does not wait for the base that is absent, if any.
func (g *game) settle(absent *base) {
	if !g.started() {
		g.start()
		g.advance(minute)
	}
	g.endOnTime()
	g.advance(g.seconds(4, 30))
	for range 60 {
		steps := g.openSteps(absent)
		if len(steps) == 0 && !g.answerNotice() {
			return
		}
		steps.doAll(g.world)
		g.advance(3 * second)
		g.checkFrozenBoard()
		g.checkSavedTaps()
	}
	g.fail(screens, "the result cannot be settled. The desk shows: %s", wordsOf(g.desk.find("#notices, #standings")))
}

// openSteps lists what remains to be done before the notices are answered. The people take these in any order.
func (g *game) openSteps(absent *base) (steps chores) {
	if g.lookAtDesk(); !g.endIsRight() {
		steps.add(g.putEndRight)
	}
	if len(g.clockChores) > 0 {
		steps.add(func() { g.clockChores.doAll(g.world) })
	}
	for _, b := range g.bases {
		uncounted := g.endIsRight() && g.desk.has(`#standings [data-moves="%d"] [data-closing=missing]`, b.number)
		switch {
		case b.dropped || b == absent:
		case b.writes == onPaper && (!b.paper.counted || uncounted):
			steps.add(b.typePaperLog)
		case b.writes == nowhere && uncounted && b.outAt() >= 0:
			steps.add(b.ruleOnLostLog)
		case b.writes != onPhone:
		case !b.closed:
			steps.add(b.close)
		case b.phone.away:
			steps.add(b.comeIntoRange)
		case uncounted && b.phone.shows(`#link[data-waiting="0"]`):
			steps.add(b.close)
		}
	}
	return steps
}

func (b *base) ruleOnLostLog() {
	unrevealed := b.cards(isUnrevealed)
	b.tell("The log of the %s is lost, so the organiser rules that they have %d", b.name, unrevealed)
	b.lookAtDesk()
	if b.desk.press(b.menuOf(b, "ruling"), nil); b.desk.has("#void") {
		b.save("#void", nil)
	}
	typed := fields{"unrevealed": strconv.Itoa(unrevealed)}
	if unrevealed == 0 {
		typed["unknown"] = "on"
	}
	b.rule(b, typed)
	b.ruled = true
}

// answerNotice answers one notice, if any stands. Those about the order of two teams come last.
func (g *game) answerNotice() bool {
	v := g.view()
	if g.lookAtDesk(); len(v.Notices) == 0 {
		return false
	}
	aboutOrder := func(n notice) bool {
		return slices.Contains([]string{"time_decides", "close_call", "changed_after_final"}, n.Code)
	}
	code := choose(g.world, v.Notices, func(n notice) bool { return !aboutOrder(n) }).Code
	if code == "" {
		code = v.Notices[len(v.Notices)-1].Code
	}
	n := v.Notices[slices.IndexFunc(v.Notices, func(n notice) bool { return n.Code == code })]
	g.tell("The organiser answers %s %v", code, n.Teams)
	button := func(name string) string { return fmt.Sprintf("[data-notice=%s] %s", code, action(name)) }
	if !g.mendCause(v, n, button) {
		for _, id := range n.Records {
			g.dismissed[id] = true
		}
		g.lookAtDesk()
		g.desk.press(button("dismiss"), nil)
	}
	return true
}

// mendCause reports false of a notice that needs no mending.
func (g *game) mendCause(v view, n notice, button func(name string) string) bool {
	var first record
	if len(n.Records) > 0 {
		first = v.record(n.Records[0])
	}
	var b *base
	if len(n.Teams) > 0 {
		b = g.bases[n.Teams[0]-1]
	}
	switch n.Code {
	case "after_end":
		return first.Type != "sale" && b.countIn(v, first, button("count-in"))
	case "verdict_mismatch":
		return b.mendVerdict(v, first)
	case "count_mismatch", "count_omits_late":
		if b.dropped {
			return false
		}
		b.mendCount(button)
	case "duplicate_card":
		return g.mendDuplicate(v, n, button)
	case "paper_overlap":
		b = g.bases[first.Team-1]
		g.desk.press(button("reopen-paper"), nil)
		b.retypePaperLog(b.paper.from)
	case "time_decides":
		g.desk.press(button("who-held"), nil)
		longer := map[int]int{1: b.number, -1: n.Teams[1]}[compareOutAt(b, g.bases[n.Teams[1]-1])]
		g.tell("  Team %d held longer", longer)
		g.save(fmt.Sprintf(`[name=longer][value="%d"]`, longer), nil)
	case "close_call":
		return g.mendCloseCall(v, b, g.bases[n.Teams[1]-1])
	case "changed_after_final":
		g.desk.press(button("final-again"), nil)
		g.saveFinal()
	default:
		return false
	}
	return true
}

// trueCard returns the card on the ground that a record is about, or nil.
func (b *base) trueCard(v view, r record) *card {
	if r.Card != "" {
		r = v.record(r.Card)
	}
	return choose(b.world, b.row, func(c *card) bool { return c.typed == r.face })
}

func (b *base) countIn(v view, late record, link string) bool {
	c := b.trueCard(v, late)
	if c == nil || c.late || late.Type != "card" && (!late.Hit || c.hitAt == 0) {
		return false
	}
	b.desk.press(link, nil)
	b.saveWithTime(fields{}, c.hitAt)
	return true
}

// saveWithTime answers a form's question of when a card was hit, if it asks.
func (b *base) saveWithTime(typed fields, at moment) {
	if b.desk.has("[name=lines]") {
		b.retypePaperLog(0)
		return
	}
	if b.desk.has("[name=when]") && at != 0 {
		typed["when"] = choose(b.world, b.desk.find("[name=when]").Map(attribute("value")), func(way string) bool {
			var from, to moment
			_, err := fmt.Sscan(way, &from, &to)
			return way == "unknown" || way == "about" || err == nil && from+second < at && at < to-second
		})
	}
	if typed["when"] == "about" {
		typed["about"] = b.clock.name(min(at+b.seconds(0, 40), b.lastInPlay(b.now())))
	}
	b.tell("  %v", typed)
	b.save("#save", typed)
}

func (b *base) mendVerdict(v view, guess record) bool {
	c := b.trueCard(v, guess)
	// A verdict that the leader overruled is right.
	if c == nil || c.typed != c.face || guess.Hit || c.hitAt == 0 || max(guess.At-c.hitAt, c.hitAt-guess.At) > 2*second {
		return false
	}
	b.desk.press(fmt.Sprintf("[data-notice=verdict_mismatch] [data-record=%q] a", guess.ID), nil)
	b.save("#save", fields{"hit": "true"})
	return true
}

// mendCount enters what the leader has forgotten, or asks the leader to look again.
func (b *base) mendCount(button func(string) string) {
	if b.writes == nowhere {
		b.ruleOnLostLog()
		return
	}
	if b.writes == onPaper {
		if b.phone.away {
			b.chargePhone()
		}
		b.openPaperLog()
		b.retypePaperLog(0)
		return
	}
	b.closed = false
	if differences := b.differences(); len(differences) > 0 {
		found := differences[0]
		c, link := found.card, button("forgotten-"+found.cause)
		if !c.late && c.faceUp == (c.hitAt != 0) && len(b.chores) == 0 && !b.phone.away && b.desk.has("%s", link) {
			b.tell("  and enters the forgotten %s, the %s", found.cause, c)
			b.desk.press(link, nil)
			b.enterForgotten(found)
			b.closed = len(differences) == 1
			return
		}
	}
	b.desk.press(button("recheck"), nil)
	b.advance(3 * second)
}

func (b *base) enterForgotten(found difference) {
	c, typed := found.card, fields{}
	if found.cause == "hit" && !b.desk.has("[name=when]") {
		b.desk.press("#save", fields{"card": found.slot.id})
	}
	if found.cause == "card" {
		typed["colour"], typed["number"] = c.Colour, strconv.Itoa(c.Number)
		if c.faceUp {
			typed["turned"] = "true"
		}
	}
	b.saveWithTime(typed, c.hitAt)
}

// mendDuplicate compares each copy with the sheet that it was typed from, or asks its leader.
func (g *game) mendDuplicate(v view, n notice, button func(string) string) bool {
	for _, id := range n.Records {
		copied := v.record(id)
		b := g.bases[copied.Team-1]
		switch {
		case b.writes == onPaper && b.trueCard(v, copied) == nil:
			g.desk.press(fmt.Sprintf("[data-notice=duplicate_card] [data-record=%q] a", id), nil)
			b.mendPaperCard(v, copied)
			return true
		case b.writes == onPhone && b.closed && !b.phone.away && !b.dropped && len(b.differences()) > 0:
			g.desk.press(button("recheck"), nil)
			b.closed, b.asked = false, true
			return true
		}
	}
	return false
}

// mendPaperCard gives a card of a paper log its true face, in whatever form its notice has led to.
func (b *base) mendPaperCard(v view, copied record) {
	if b.desk.has("[name=lines]") {
		lines := strings.Split(b.desk.find("[name=lines]").Text(), "\n")
		if line, _ := strconv.Atoi(b.desk.find("[name=lines]").AttrOr("data-line", "")); line < 1 || !strings.HasSuffix(strings.TrimSpace(lines[line-1]), copied.String()) {
			b.fail(screens, "the log of the %s does not open at the %s", b.name, copied.face)
		}
		b.retypePaperLog(b.paper.from)
		return
	}
	c := choose(b.world, b.row, func(c *card) bool {
		return !slices.ContainsFunc(v.Records, func(r record) bool { return r.Type == "card" && !r.Void && r.Team == b.number && r.face == c.face })
	})
	b.save("#save", fields{"colour": c.Colour, "number": strconv.Itoa(c.Number)})
	b.paper.isWrong = false
}

func compareOutAt(a, b *base) int {
	return compareTeams(&team{row: a.row}, &team{row: b.row})
}

// mendCloseCall rules on both times, unless the leaders confirm the order.
func (g *game) mendCloseCall(v view, lower, higher *base) bool {
	ranks := map[int]int{}
	for _, team := range v.Teams {
		ranks[team.ID] = team.Rank
	}
	confirmed := compareOutAt(higher, lower) == min(1, ranks[lower.number]-ranks[higher.number])
	if confirmed || lower.outAt() <= 0 || higher.outAt() <= 0 {
		return false
	}
	for _, b := range []*base{lower, higher} {
		time := g.clock.name(min(b.outAt(), g.clock.end()))
		g.tell("  The %s went out at %s", b.name, time)
		g.rule(b, fields{"outAt": time})
	}
	return true
}

func (g *game) declareFinal() {
	g.tell("The organiser declares the result")
	switch g.lookAtDesk(); {
	case g.desk.has("%s", action("final")):
		g.pressOnDesk("final")
	case g.desk.has("%s", action("settle")):
		g.desk.press(action("settle"), nil)
		g.saveFinal()
	}
}

func (g *game) saveFinal() {
	typed := fields{}
	if g.desk.has("[name=without]") {
		typed["without"] = "on"
	}
	g.save("#save", typed)
}

// declareEarly declares the result, perhaps without a base that is out of range.
func declareEarly(g *game) {
	g.settle(g.anyBase(func(b *base) bool { return hasPhone(b) && b.phone.away }))
	g.declareFinal()
}

// finish brings every phone back, settles the result and declares it.
func (g *game) finish() {
	g.settle(nil)
	for _, b := range g.bases {
		if b.phone.off && b.phone.away && (b.writes == onPaper || g.oneIn(2)) {
			b.chargePhone()
		}
		if b.other != nil && b.other.away {
			g.tell("%s is back in range", capital(b.other.name))
			b.other.away = false
		}
	}
	g.advance(3 * second)
	g.settle(nil)
	g.holdPlayoff()
	g.declareFinal()
}

func (g *game) holdPlayoff() {
	winner := g.anyBase(func(b *base) bool {
		return slices.ContainsFunc(g.bases, func(other *base) bool { return other != b && compareTeams(&b.team, &other.team) == 0 })
	})
	if winner != nil && winner.cards(isUnrevealed) > 0 && g.oneIn(2) {
		g.tell("The %s win a play-off", winner.name)
		g.rule(winner, fields{"playoff": "1"})
		winner.playoff = 1
		g.settle(nil)
	}
}
