package simulation_test

import (
	"fmt"
	"slices"
	"strconv"
)

// contest is one round as it went in the field, and as the leaders enter it.
type contest struct {
	*scoredCamp
	contestKind
	name, day string
	// results has each team's true results. A team that gave up has fewer than the others.
	results [][]int
	// slip is what goes wrong, if it can in this kind of contest, and slipTeam is whose entry it concerns.
	slip     slip
	slipTeam int
	slipped  bool
}

// contestKind has the organiser's choices in the form of a new activity.
type contestKind struct {
	kind, wins string
	tries      int
	daily      bool
	stopwatch  bool
}

var contestKinds = []contestKind{
	{kind: "single", wins: "most", tries: 1, daily: true},
	{kind: "order", tries: 1},
	{kind: "race", tries: 1, stopwatch: true},
	{kind: "race", tries: 1},
	{kind: "best", wins: "most", tries: 2},
	{kind: "parts", wins: "most", tries: 2},
	{kind: "parts", wins: "fastest", tries: 2},
}

func (k contestKind) isTimed() bool { return k.kind == "race" || k.wins == "fastest" }

type slip string

const (
	noSlip          slip = "nothing"
	forgottenResult slip = "a result is forgotten"
	forgottenStart  slip = "the start is forgotten"
	onSparePhone    slip = "a result is entered again on the spare phone"
	secondStart     slip = "the spare phone starts everyone again"
	extraDigit      slip = "a value gets an extra digit"
	wrongTeam       slip = "a result goes to the wrong team"
	unmarkedQuitter slip = "a team that gave up gets only a penalty"
	zeroForQuitter  slip = "a team that gave up gets 0:00"
	secondJudge     slip = "another leader has another order"
	madeTwice       slip = "two leaders start the same contest"
)

var slipsOfContests = []slip{
	noSlip, noSlip, forgottenResult, forgottenStart, onSparePhone, secondStart, extraDigit, wrongTeam, unmarkedQuitter, zeroForQuitter, secondJudge, madeTwice,
}

// slips reports whether this is the contest's slip, which then counts as made.
func (c *contest) slips(s slip) bool {
	if c.slip == s && !c.slipped {
		c.tell("  Slip: %s", s)
		c.usage.use(string(s))
		c.slipped = true
		return true
	}
	return false
}

func (c *contest) slipsAt(team int, s slip) bool { return team == c.slipTeam && c.slips(s) }

// drawResults keeps the values within a factor of two, as one contest's are, and gives no two teams the same.
func (c *contest) drawResults() {
	values := c.dice.Perm(50)
	for range teamNames {
		var results []int
		for range c.tries {
			results, values = append(results, 50+values[0]), values[1:]
		}
		c.results = append(c.results, results)
	}
	if c.isTimed() && (c.oneIn(3) || c.slip == unmarkedQuitter || c.slip == zeroForQuitter) {
		quitter := choose(c.world, c.teams(), func(team int) bool { return team != c.slipTeam })
		c.results[quitter-1] = c.results[quitter-1][1:]
	}
}

// merit is the higher the better a team did.
func (c *contest) merit(team int) (merit int) {
	results := c.results[team-1]
	for _, result := range results {
		merit += result
	}
	switch {
	case len(results) < c.tries:
		return -1000
	case c.isTimed():
		return -merit
	case c.kind == "best":
		return slices.Max(results)
	}
	return merit
}

// order has the teams from the best to the worst.
func (c *contest) order() []int {
	return slices.SortedFunc(slices.Values(c.teams()), func(a, b int) int { return c.merit(b) - c.merit(a) })
}

// truePoints are the default prizes: a team earns a point for every team that did not beat it, itself included.
func (c *contest) truePoints() (points []float64) {
	for _, team := range c.teams() {
		beaten := slices.DeleteFunc(c.teams(), func(other int) bool { return c.merit(other) > c.merit(team) })
		points = append(points, float64(len(beaten)))
	}
	return points
}

func (c *contest) play() {
	switch {
	case c.kind == "order":
		c.judgeOrder()
	case c.stopwatch:
		c.timeRace()
	default:
		c.giveScores()
	}
}

func (c *contest) judgeOrder() {
	c.startOnPhone(c.ada)
	c.tapTeams(c.ada, c.order()...)
	if c.ada.away = c.ada.away && c.slip != secondJudge; c.slips(secondJudge) {
		c.wait(settlesWithin)
		c.hear(c.boris)
		c.openOn(c.boris)
		c.tapTeams(c.boris, c.order()[0])
		c.boris.tap("[data-option=down]")
	}
	if c.slips(madeTwice) {
		c.boris.away = true
		c.startOnPhone(c.boris)
		c.tapTeams(c.boris, c.order()...)
	}
}

func (c *contest) timeRace() {
	startAll := func(p *phone) {
		c.openOn(p)
		p.tap("#start")
		p.tap("#go")
	}
	if !c.slips(forgottenStart) {
		startAll(c.ada)
	}
	start := c.now()
	c.openOn(c.boris)
	if c.slips(secondStart) {
		c.pass(20 * second)
		startAll(c.spare)
	}
	for _, team := range c.order() {
		if len(c.results[team-1]) == 0 {
			c.boris.tap("#by-hand")
			c.boris.tap(`#choices [data-team="%d"]`, team)
			c.giveUp(c.boris)
			continue
		}
		c.pass(start + moment(c.results[team-1][0])*second - c.now())
		c.enter(c.boris, team, func(p *phone, team int) { c.tapTeams(p, team) })
	}
}

func (c *contest) giveScores() {
	for try := range c.tries {
		judge := []*phone{c.ada, c.boris}[try]
		c.openOn(judge)
		for _, team := range c.teams() {
			if try == len(c.results[team-1]) {
				c.openKeypad(judge, team)
				c.giveUp(judge)
				continue
			}
			value := c.results[team-1][try]
			if c.slipsAt(team, extraDigit) {
				value = 10*value + 5
			}
			c.enter(judge, team, func(p *phone, team int) {
				c.openKeypad(p, team)
				c.key(p, value)
			})
		}
	}
}

// enter gives a team one result. A try that is lost or misplaced in the best of several leaves no trace, so those
// slips are not made there.
func (c *contest) enter(p *phone, team int, taps func(*phone, int)) {
	if c.kind != "best" && c.slipsAt(team, forgottenResult) {
		return
	}
	if c.kind != "best" && c.slipsAt(team, wrongTeam) {
		team = team%len(teamNames) + 1
	}
	taps(p, team)
	insist(p)
	if c.slipsAt(team, onSparePhone) {
		c.openOn(c.spare)
		c.pass(300 * millisecond)
		taps(c.spare, team)
		insist(c.spare)
	}
}

// giveUp needs the team's keypad to be open.
func (c *contest) giveUp(p *phone) {
	switch {
	case c.slips(unmarkedQuitter):
		p.tap("#adjust")
		c.key(p, 20)
	case c.slips(zeroForQuitter):
		c.key(p, 0)
		insist(p)
	default:
		p.tap("#unfinished")
	}
}

// insist answers the phone's queries as a leader does who is sure of the entry.
func insist(p *phone) {
	const agrees = "[data-option=odd], [data-option=add], [data-option=replace], [data-option=finish], [data-option=unfinished]"
	for p.shows(agrees) {
		p.tap(agrees)
	}
}

func (c *contest) tapTeams(p *phone, teams ...int) {
	for _, team := range teams {
		p.tap(`#teams [data-team="%d"]`, team)
	}
}

func (c *contest) openKeypad(p *phone, team int) {
	if c.kind == "race" {
		p.tap("#by-hand")
		p.tap(`#choices [data-team="%d"]`, team)
	} else if c.tapTeams(p, team); !c.isTimed() {
		p.tap("#other-value")
	}
}

func (c *contest) key(p *phone, value int) {
	text := strconv.Itoa(value)
	if c.isTimed() {
		text = (moment(value) * second).String()
	}
	for _, key := range text {
		p.tap(`#choices [data-key="%c"]`, key)
	}
	p.tap("#give")
}

// toList begins with a glance, in which a page that has lain overnight turns to the new day.
func toList(p *phone) {
	p.do(nil)
	p.pass(second)
	if p.shows("#all-activities") {
		p.tap("#all-activities")
	}
}

func (c *contest) openOn(p *phone) {
	toList(p)
	i := slices.IndexFunc(p.read("#activities button span"), func(line element) bool { return line.Text == c.name })
	if i < 0 {
		c.fail(screens, "%s's phone does not list %s, but %s", p.name, c.name, p.text("#activities"))
	}
	p.tapNth("#activities button", i)
}

func (c *contest) startOnPhone(p *phone) {
	toList(p)
	p.tap("#new-contest")
	p.do(map[string]any{"name": "type", "selector": "#contest-name", "text": c.name})
	p.tap("#choices [data-kind=order]")
}

func (c *contest) String() string {
	return fmt.Sprintf("%s (%s %s) with the results %v", c.name, c.kind, c.wins, c.results)
}
