package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

func TestTeamCanBeAddedUntilTheStart(t *testing.T) {
	g := newGame(t, `{}`)
	added := g.store(rules.Organiser, record(-5, "add", "addTeam", `"name":"Hares"`))
	expect[rules.Outcome](t, "result", added, gamelog.TeamAdded{Team: 5})
	g.organise(0, "start", "start", ``)
	g.card(1, "h", 5, "red", 3)
	expect(t, "ranking", g.ranking(rules.Public), "1 Hares 1, 2 Foxes 0, 2 Owls 0, 2 Wolves 0, 2 Bears 0")
	_, err := g.send(rules.Organiser, record(2, "late", "addTeam", `"name":"Moles"`))
	expect(t, "after the start", rules.CodeOf(err), rules.Invalid)
}

func TestDroppedTeamRanksLastAndNobodyWaitsForIt(t *testing.T) {
	g := pair(t, `{}`)
	g.card(1, "f1", foxes, "red", 1)
	g.card(2, "f2", foxes, "red", 2)
	g.card(3, "o", owls, "red", 3)
	g.guess(4, "hit", owls, foxes, "o", 3)
	g.organise(5, "drop", "dropTeam", `"team":1,"reason":"left"`)
	g.organise(6, "name", "rename", `"team":2,"name":"Eagle owls"`)
	g.organise(10, "end", "end", ``)
	g.count(11, "count", owls, 0)
	expect(t, "its hit stands", g.ranking(rules.Public), "1 Eagle owls 0 at 0:04, 2 Foxes 2")
	expect(t, "result", g.result(), "settled")
	expect(t, "marked", g.standings(rules.Public).Teams[1].Dropped, true)
	expect(t, "on a phone", g.state().StationSnapshot(firewall.Base(owls), g.viewContext).Teams[0].Dropped, true)

	g.void(12, "back", rules.Organiser, "drop")
	expect(t, "back", g.ranking(rules.Public)+", "+g.result(), "1 Foxes 2, 2 Eagle owls 0 at 0:04, provisional")
}
