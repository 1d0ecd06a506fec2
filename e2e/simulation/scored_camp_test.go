package simulation_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// scoredCamp is a camp whose contests have true results. The spare phone has Ada's code.
type scoredCamp struct {
	*world
	id                string
	ada, boris, spare *phone
	contests          []*contest
}

// contestMove has its own seed, like a game's move.
type contestMove struct {
	kind contestKind
	slip slip
	seed uint64
}

// contestMovesOf gives each contest at most one slip, since two can hide each other.
func contestMovesOf(seed uint64) (moves []contestMove) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range 1 + dice.IntN(6) {
		kind, slip := contestKinds[dice.IntN(len(contestKinds))], slipsOfContests[dice.IntN(len(slipsOfContests))]
		moves = append(moves, contestMove{kind, slip, dice.Uint64()})
	}
	return moves
}

func playScoredCamp(w *world, _ uint64, moves []contestMove) {
	var created createdGame
	w.call("/api/games", map[string]any{"kind": "camp", "name": "Summer", "teams": teamNames, "leaders": leaderNames[:2]}, &created)
	c := &scoredCamp{world: w, id: created.ID}
	c.ada, c.boris = w.newPhone("Ada", created.Stations[0].Link), w.newPhone("Boris", created.Stations[1].Link)
	c.spare = w.newPhone("The spare", created.Stations[0].Link)
	for _, m := range moves {
		w.dice = rand.New(rand.NewPCG(m.seed, 0))
		c.hold(m)
	}
	c.hear(c.phones...)
	c.wait(hour)
	c.checkContests()
	c.checkWinner()
}

func (c *scoredCamp) teams() (teams []int) {
	for i := range teamNames {
		teams = append(teams, i+1)
	}
	return teams
}

// hear brings phones into range, in any order.
func (c *scoredCamp) hear(phones ...*phone) {
	for _, i := range c.dice.Perm(len(phones)) {
		phones[i].away = false
		c.wait(settlesWithin)
	}
	c.wait(settlesWithin)
}

// hold plays one contest. The phones come into range only if they have to hear of it from the organiser.
func (c *scoredCamp) hold(m contestMove) {
	held := &contest{scoredCamp: c, contestKind: m.kind, name: fmt.Sprint("Contest ", len(c.contests)+1), slip: m.slip}
	if held.daily {
		held.name = "Tents"
	}
	isMade := slices.ContainsFunc(c.contests, func(earlier *contest) bool { return earlier.name == held.name })
	if isMade || c.oneIn(3) {
		c.tell("A day passes")
		c.wait(24 * hour)
	}
	if !isMade && held.kind != "order" {
		held.addAtDesk()
		c.hear(c.phones...)
	}
	for _, p := range c.phones {
		p.away = p.away || c.oneIn(2)
	}
	held.day, held.slipTeam = time.UnixMilli(int64(c.now())).UTC().Format(time.DateOnly), choose(c.world, c.teams(), nil)
	held.drawResults()
	c.tell("%v. Out of range: Ada %t, Boris %t, the spare %t", held, c.ada.away, c.boris.away, c.spare.away)
	held.play()
	c.contests = append(c.contests, held)
}

func (c *contest) addAtDesk() {
	typed := fields{"name": c.name, "kind": c.kind}
	if c.wins != "" {
		typed["wins"] = c.wins
	}
	if c.daily {
		typed["daily"] = "on"
	}
	c.desk.open("/games/" + c.id)
	c.desk.press(action("new-activity"), nil)
	c.desk.press("#save", typed)
}

type campView struct {
	Teams      []struct{ ID, Rank int }
	Activities []struct {
		Name   string
		Rounds []struct {
			Day    string
			Points []float64
		}
	}
}

func (c *scoredCamp) view() (v campView) {
	c.call("/api/games/"+c.id+"/view", nil, &v)
	return v
}

// paid is what the table has for a contest, in all activities of its name.
func (v campView) paid(held *contest) []float64 {
	points := make([]float64, len(teamNames))
	for _, activity := range v.Activities {
		for _, round := range activity.Rounds {
			if activity.Name != held.name || held.daily && round.Day != held.day {
				continue
			}
			for i := range points {
				points[i] += round.Points[i]
			}
		}
	}
	return points
}

// checkContests counts a notice for all days of a daily activity.
func (c *scoredCamp) checkContests() {
	v := c.view()
	c.desk.open("/games/" + c.id)
	for _, held := range c.contests {
		notices := wordsOf(c.desk.find("[data-notice], [data-twin]"))
		isNoticed := strings.Contains(notices, held.name) || c.desk.has("[data-notice] ~ p.actions")
		if paid := v.paid(held); !isNoticed && !slices.Equal(paid, held.truePoints()) {
			c.fail(trueWinner, "%v pays %v, and the desk's notices say %q", held, paid, notices)
		}
		hasSlip := func(other *contest) bool { return other.name == held.name && other.slipped }
		if strings.Contains(notices, held.name) && !slices.ContainsFunc(c.contests, hasSlip) {
			c.fail(trueWinner, "%v had no slip, and the desk's notices say %q", held, notices)
		}
	}
}

func (c *scoredCamp) checkWinner() {
	totals := make([]float64, len(teamNames))
	for _, held := range c.contests {
		for i, points := range held.truePoints() {
			totals[i] += points
		}
	}
	c.desk.press(action("end"), nil)
	if c.desk.has("[data-open-notices]") {
		return
	}
	if c.desk.has("[name=tie]") {
		c.desk.press("#save", fields{"tie": "share"})
	}
	c.desk.press("#confirm, #save", nil)
	for _, team := range c.view().Teams {
		if (team.Rank == 1) != (totals[team.ID-1] == slices.Max(totals)) {
			c.fail(trueWinner, "End warns of nothing and gives team %d rank %d, where the true totals are %v", team.ID, team.Rank, totals)
		}
	}
}
