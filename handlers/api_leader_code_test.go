package handlers_test

import (
	"crypto/rand"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

const minute = 60_000

// firewall makes a game of 30 minutes in the camp.
func (c camp) firewall(leaders ...int) rig.Game {
	return c.organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": c.ID, "leaders": leaders, "minutes": 30})
}

// wrote stores a record of the organiser's that is stamped some minutes ago.
func (c camp) wrote(game rig.Game, minutesAgo int64, kind string, pairs ...any) {
	stamped := record(rand.Text(), kind, 0, pairs...)
	stamped["at"] = c.organiser.Now() - minutesAgo*minute
	c.organiser.Store(game, stamped)
}

func (c camp) plan(game rig.Game, minutesAgo, inMinutes int64) {
	c.wrote(game, minutesAgo, "schedule", "startAt", c.organiser.Now()+inMinutes*minute)
}

type offeredPage struct {
	Notebook struct {
		Game    struct{ ID string }
		Station string
	}
}

type joinAnswer struct {
	offeredPage
	Game      string
	Other     offeredPage
	Further   []offeredPage
	Timetable []call
}

type call struct {
	From, CalledAt int64
	Game           string
}

func join(leader *rig.Client, report any) (answer joinAnswer) {
	leader.Post("/api/join", report).Expect(200).Decode(&answer)
	return answer
}

func TestALeadersCodeFollowsPlay(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	leads := func(when, want string) {
		t.Helper()
		expect.Equal(t, when, join(c.ada, "").Game, want)
	}
	old, first, second, third := c.firewall(1), c.firewall(1), c.firewall(0, 1), c.firewall(1)
	c.wrote(old, 3*24*60, "start")
	leads("with games that are only made, or long over", c.ID)
	c.wrote(old, 0, "card", "team", 1, "colour", "red", "number", 1)
	leads("after correcting an old game", c.ID)

	c.plan(third, 50, 200)
	c.plan(second, 50, 100)
	leads("of two plans", second.ID)
	c.wrote(first, 20, "start")
	leads("a running game before a plan", first.ID)
	c.wrote(second, 15, "start")
	c.wrote(second, 14, "pause")
	leads("of two games in play", second.ID)
	expect.Equal(t, "a leader without a station", join(c.ben, "").Game, c.ID)
	c.wrote(second, 10, "end")
	leads("a running game before an ended one", first.ID)
	c.wrote(first, 12, "end")
	c.server.Restart()
	leads("of two ended games, before an earlier plan", second.ID)
	c.wrote(second, 9, "final")
	leads("once that is final", first.ID)
	c.wrote(second, 8, "card", "team", 1, "colour", "red", "number", 1)
	leads("a result that has changed since it was final", first.ID)
	c.plan(third, 5, 300)
	leads("a plan made since the end", third.ID)
	c.wrote(third, 4, "schedule")
	leads("once that plan is cancelled", first.ID)
	c.wrote(first, 3, "final")
	leads("when all is final", c.ID)
}

func TestAnEndedGameKeepsItsLeadersForAnHour(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	c.wrote(c.firewall(1), 30+61, "start")
	recent := c.firewall(2)
	c.wrote(recent, 30+58, "start")
	expect.Equal(t, "after 61 minutes", join(c.ada, "").Game, c.ID)
	expect.Equal(t, "after 58 minutes", join(c.ben, "").Game, recent.ID)
}

func TestAJoinBringsEveryUnfinishedStationAndWhenEachWillCall(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	finished, made, planned := c.firewall(1), c.firewall(0, 0, 0, 1), c.firewall(2, 1)
	c.firewall(2)
	c.wrote(finished, 300, "start")
	c.wrote(finished, 200, "final")
	now := c.organiser.Now()
	plan := record("plan", "schedule", 0, "startAt", now+10*minute)
	plan["at"] = now
	c.organiser.Store(planned, plan)

	answer := join(c.ada, rig.Fields{})
	var pages []string
	for _, page := range append([]offeredPage{answer.offeredPage, answer.Other}, answer.Further...) {
		pages = append(pages, page.Notebook.Game.ID+" "+page.Notebook.Station)
	}
	expect.Equal(t, "the pages", pages, []string{planned.ID + " base-2", c.ID + " leader-1", made.ID + " vendor"})
	expect.Equal(t, "the timetable", answer.Timetable, []call{
		{Game: planned.ID, CalledAt: now},
		{From: now + 10*minute, Game: planned.ID, CalledAt: now + 10*minute},
		{From: now + 40*minute, Game: planned.ID},
		{From: now + 100*minute, Game: c.ID},
	})
}
