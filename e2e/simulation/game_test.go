package simulation_test

import (
	"cmp"
	"fmt"
	"slices"
)

// game is one game of Firewall, with its people.
type game struct {
	*world
	whistles
	id     string
	bases  []*base
	vendor *phone // nil if the vendor works without
	organiser
	// freeze is set while the board is frozen.
	freeze *freeze
}

var teamNames = []string{"Foxes", "Owls", "Wolves", "Bears", "Lynxes"}

type createdGame struct {
	ID, Kind string
	Stations []struct {
		Role, Link string
		Team       int
		Leader     int
	}
}

func (w *world) newGame() *game {
	g := &game{world: w, organiser: organiser{clockIsPlain: true, dismissed: map[string]bool{}}}
	names, members := teamNames[:2+w.dice.IntN(3)], [][]string{}
	for _, name := range names {
		members = append(members, []string{"First of the " + name, "Second of the " + name})
	}
	minutes, frozen := 0, 0
	if w.oneIn(2) {
		minutes, frozen = 5+w.dice.IntN(4), w.dice.IntN(2)*3
	}
	w.tell("%d teams are to play for %d minutes (0 is until the whistle), the last %d frozen", len(names), minutes, frozen)
	var created createdGame
	g.call("/api/games", map[string]any{
		"kind": "firewall", "teams": names, "members": members, "minutes": minutes, "freezeMinutes": frozen,
		"credits": 6, "shortCircuiters": 6,
	}, &created)
	g.id = created.ID
	for _, station := range created.Stations {
		if station.Role == "base" {
			g.addBase(names[station.Team-1], station.Link)
		} else if w.oneIn(4) {
			g.vendor = w.newPhone("the vendor's phone", station.Link)
		}
	}
	g.lookAtDesk()
	return g
}

func (g *game) addBase(name, link string) {
	b := &base{game: g, team: team{number: len(g.bases) + 1, name: name}, phone: g.newPhone("the phone of the "+name, link)}
	b.noteState()
	g.bases = append(g.bases, b)
}

func (w *world) call(path string, body, into any) {
	if err := w.laptop.call(path, body, into); err != nil {
		w.fail(screens, "%v", err)
	}
}

func (w *world) games() []createdGame {
	var list struct{ Games []createdGame }
	w.call("/api/games", nil, &list)
	return list.Games
}

func (g *game) path() string { return "/games/" + g.id }

// advance lets time pass. The organiser blows the whistle when the desk's clock starts or runs out by itself.
func (g *game) advance(time moment) {
	// Nobody is in the middle of tapping at that moment.
	const margin = 3 * second
	until := g.now() + time
	if starts := g.clock.StartsAt; starts != 0 && starts < until+margin {
		g.wait(starts - g.now())
		g.tell("The planned start has come")
		g.playFrom(g.now())
		g.lookAtDesk()
		until = max(until, g.now()+margin)
	}
	if runsOut := g.clock.runsOutAt(); runsOut != 0 && runsOut < until+margin {
		g.pass(runsOut - g.now())
		g.lookAtDesk()
		until = max(until, g.now()+margin)
	}
	g.wait(until - g.now())
	g.noticeFreeze()
}

func (g *game) blowLastWhistle() {
	g.tell("The last whistle")
	g.stopAt(g.now())
	g.over = true
}

// anyBase returns a base in play that matches, or nil.
func (g *game) anyBase(matches func(*base) bool) *base {
	return choose(g.world, g.bases, func(b *base) bool { return !b.dropped && (matches == nil || matches(b)) })
}

// place is a team's line in a ranking.
type place struct {
	rank int
	name string
}

func (p place) String() string { return fmt.Sprint(p.rank, ". ", p.name) }

func sortedPlaces(places []place) []place {
	return slices.SortedFunc(slices.Values(places), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.name, b.name))
	})
}

// trueRanking is the field's.
func (g *game) trueRanking() (places []place) {
	for _, b := range g.bases {
		rank := 1
		for _, other := range g.bases {
			if compareTeams(&other.team, &b.team) > 0 {
				rank++
			}
		}
		places = append(places, place{rank, b.name})
	}
	return sortedPlaces(places)
}

// chores are the mends that somebody knows of, and has put off.
type chores []func()

func (c *chores) add(chore func()) { *c = append(*c, chore) }

func (c *chores) doOne(w *world) {
	if len(*c) > 0 {
		i := w.dice.IntN(len(*c))
		chore := (*c)[i]
		*c = slices.Delete(*c, i, i+1)
		chore()
	}
}

func (c *chores) doAll(w *world) {
	for len(*c) > 0 {
		c.doOne(w)
	}
}
