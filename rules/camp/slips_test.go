package camp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	"campref/rules/camp"
)

// tap is a record on a leader's phone.
type tap struct {
	leader       rules.Station
	kind, fields string
	at           int
	team, value  int // a score's value is left out if it is negative
}

// contest is one round as it really went, with what the leaders entered.
type contest struct {
	kind string
	// totals has each team's true total, of which the highest wins. A team that gave up has none.
	totals []rules.Optional[int]
	taps   []tap
}

var kindsOfActivity = map[string]string{
	"one result":  `"scoring":"highest","results":"single","daily":true`,
	"order":       `"typed":true`,
	"race":        `"scoring":"lowest","unit":"seconds","results":"single"`,
	"typed times": `"scoring":"lowest","unit":"seconds","results":"single"`,
	"best":        `"scoring":"highest","results":"best"`,
	"checkpoints": `"scoring":"highest","results":"parts"`,
	"legs":        `"scoring":"lowest","unit":"seconds","results":"parts"`,
}

// drawContest keeps the true values within a factor of two, as one contest's are.
func drawContest(t *rapid.T, teams int) contest {
	c := contest{kind: rapid.SampledFrom([]string{"one result", "order", "race", "typed times", "best", "checkpoints", "legs"}).Draw(t, "kind")}
	tries := map[string]int{"best": 2, "checkpoints": 2, "legs": 2}[c.kind] + 1
	lowestWins := strings.Contains(kindsOfActivity[c.kind], "lowest")
	quitter := rapid.IntRange(1, 3*teams).Draw(t, "the team that gives up, if there is one of that number")
	if c.kind == "race" {
		c.taps = []tap{{ada, "depart", "", 1, 0, -1}}
	}
	for team := 1; team <= teams; team++ {
		if team == quitter && lowestWins {
			c.totals, c.taps = append(c.totals, rules.Optional[int]{}), append(c.taps, tap{ben, "score", `,"unfinished":true`, 200, team, -1})
			continue
		}
		total := 0
		for try := range tries {
			value := rapid.IntRange(50, 99).Draw(t, "value")
			if total += value; c.kind == "best" {
				total = max(total-value, value)
			}
			switch c.kind {
			case "order":
			case "race":
				c.taps = append(c.taps, tap{ben, "arrive", "", 1 + value, team, -1})
			default:
				c.taps = append(c.taps, tap{camp.Leader(1 + try%2), "score", "", 10*try + team, team, value})
			}
		}
		if lowestWins {
			total = -total
		}
		c.totals = append(c.totals, rules.Some(total))
	}
	if c.kind == "order" {
		c.taps = []tap{placingOf(ada, c.ranks(), 1)}
	}
	return c
}

func placingOf(leader rules.Station, ranks []int, at int) tap {
	return tap{leader, "placing", `,"ranks":` + string(rules.Encode(ranks)), at, 0, -1}
}

// ranks puts a team that gave up last.
func (c contest) ranks() (ranks []int) {
	for _, total := range c.totals {
		ahead := 0
		for _, other := range c.totals {
			if other.Set && (!total.Set || other.Value > total.Value) {
				ahead++
			}
		}
		ranks = append(ranks, 1+ahead)
	}
	return ranks
}

// slip changes the taps as a hurried leader would, and reports whether that slip can happen in this contest.
func (c *contest) slip(name string, i int) bool {
	chosen := c.taps[i]
	isResult := chosen.kind == "arrive" || chosen.value >= 0
	switch {
	case name == "forgotten" && (isResult && c.kind != "best" || chosen.kind == "depart"):
		c.taps = slices.Delete(c.taps, i, i+1)
	case name == "again on the spare phone" && (isResult || chosen.kind == "depart"):
		chosen.at += 20
		c.taps = append(c.taps, chosen)
	case name == "extra digit" && chosen.value >= 0:
		c.taps[i].value = chosen.value*10 + 5
	case name == "zero for giving up" && chosen.fields == `,"unfinished":true`:
		c.taps[i].fields, c.taps[i].value = "", 0
	case name == "time as a penalty" && chosen.value >= 0 && c.kind != "best":
		c.taps[i].fields = `,"adjustment":true`
	case name == "wrong team" && isResult && c.kind != "best":
		c.taps[i].team = chosen.team%len(c.totals) + 1
	case name == "another judge" && chosen.kind == "placing":
		ranks := c.ranks()
		slices.Reverse(ranks)
		c.taps = append(c.taps, placingOf(ben, ranks, 2))
	case name == "after the end" && chosen.kind != "depart":
		c.taps[i].at += 1_000_000
	default:
		return false
	}
	return true
}

var slips = []string{
	"forgotten", "again on the spare phone", "extra digit", "zero for giving up", "time as a penalty", "wrong team", "another judge", "after the end",
}

// playContests sends the taps in the order that the draw gives, whatever their stamps.
func playContests(t *rapid.T, teams int, contests []contest) *summer {
	s := newCamp(t, nil, []string{"Foxes", "Owls", "Wolves", "Bears", "Newts", "Kites", "Stoats"}[:teams]...)
	var taps []tap
	for i, c := range contests {
		s.organise(fmt.Sprint("a", i), "activity", `"name":"Contest",`+kindsOfActivity[c.kind])
		for position, tap := range c.taps {
			// No two stamps are equal, since only then may the order of arrival decide. A stopwatch does not see the added milliseconds.
			tap.fields += fmt.Sprintf(`,"activity":"a%d","day":"2027-07-14","at":%d`, i, (i*1000+tap.at)*1000+position%10)
			taps = append(taps, tap)
		}
	}
	s.organise("end", "end", `"at":999000000`)
	for i, tap := range rapid.Permutation(taps).Draw(t, "order of arrival") {
		if tap.team > 0 {
			tap.fields += fmt.Sprint(`,"team":`, tap.team)
		}
		if tap.value >= 0 {
			tap.fields += fmt.Sprint(`,"value":`, tap.value)
		}
		s.store(tap.leader, fmt.Sprint("r", i), tap.kind, tap.fields[1:])
	}
	return s
}

// drawCamp gives each contest at most one slip, since two can hide each other.
func drawCamp(t *rapid.T) (teams int, contests []contest, slipped []bool) {
	teams = rapid.IntRange(5, 7).Draw(t, "teams")
	for range rapid.IntRange(1, 6).Draw(t, "contests") {
		c := drawContest(t, teams)
		made := c.slip(rapid.SampledFrom(slips).Draw(t, "slip"), rapid.IntRange(0, len(c.taps)-1).Draw(t, "tap"))
		contests, slipped = append(contests, c), append(slipped, made)
	}
	return teams, contests, slipped
}

func TestEveryRoundPaysItsTruePrizesOrHasANotice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		teams, contests, slipped := drawCamp(t)
		state := playContests(t, teams, contests).state()
		for i, c := range contests {
			id := rules.RecordID(fmt.Sprint("a", i))
			noticed := slices.ContainsFunc(state.Notices(rules.ViewContext{}), func(notice rules.Notice) bool {
				return notice.Records[0] == id || state.Entry(notice.Records[0]).Activity.Value == id
			})
			var earned []int
			for _, rank := range c.ranks() {
				earned = append(earned, teams+1-rank)
			}
			if !noticed {
				expect(t, c.kind+" without a notice", fmt.Sprint(state.Table.Activity(id).Points), fmt.Sprint(earned))
			}
			expect(t, c.kind+" has a notice without a slip", noticed && !slipped[i], false)
		}
	})
}

func TestTheOrderOfArrivalChangesNeitherTableNorNotices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		teams, contests, _ := drawCamp(t)
		outcome := func() string {
			s := playContests(t, teams, contests)
			return string(rules.Encode(s.state().Table.Activities)) + s.table(rules.Public) + s.notices()
		}
		expect(t, "another order", outcome(), outcome())
	})
}
