package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// startedClass is an evening without teams, at which Ada, Ben, Cyril and Dana have started at one table.
func startedClass(t *testing.T) (*fixture.GameServer, fixture.BreachServer) {
	t.Helper()
	g := fixture.NewGame(t, rig.Fields{"kind": "evening", "pack": fixture.PlainPack("Worm"), "members": [][]string{{"Ada", "Ben", "Cyril", "Dana"}}}, "Player")
	var seats []rig.Fields
	for number := range 4 {
		seats = append(seats, rig.Fields{"team": 1, "number": number + 1})
	}
	g.Record(rig.Fields{"type": "draw", "tables": [][]rig.Fields{seats}}, rig.Fields{"type": "start"})
	return g, g.TableGames()[0]
}

func TestOnlyTheOrganisersPagesOfATableHaveTheChildrensNames(t *testing.T) {
	t.Parallel()
	g, table := startedClass(t)
	desk := openDesk(table.GameServer)
	for _, page := range []string{"", "/prepare", "/history", "/results", "/print/fields", "/print/join", "/stations/seat-3"} {
		desk.Open("/games/" + table.Game.ID + page)
		desk.ExpectText("body", "Cyril (Player 3)")
	}
	seat := g.Server.Client(table.Game.Seat(1).Key)
	for _, answer := range []rig.Answer{
		g.Server.Public().Get("/board/" + table.Game.ID), fixture.DeskClient(t, g.Server).Get("/board/" + table.Game.ID),
		seat.Get(table.Game.Path("view")), seat.Post("/api/join", rig.Fields{}),
	} {
		expect.Contains(t, string(answer.Body), "Player 3")
		expect.Lacks(t, string(answer.Body), "Cyril")
	}
}

func TestABotThatWinsInAChildsSeatIsNamedAndEarnsThemNothing(t *testing.T) {
	t.Parallel()
	g, table := startedClass(t)
	table.PlayUntil(fixture.Spend, fixture.InPhase(4, 2, "discard"))
	table.Record(rig.Fields{"type": "pause"}, rig.Fields{"type": "bot", "team": 1, "style": "standard"}, rig.Fields{"type": "end"})
	expect.Contains(t, string(g.Server.Client(table.Game.Seat(2).Key).Post("/api/join", rig.Fields{}).Body), "The winner: Bot")
	desk := openDesk(table.GameServer)
	desk.GoTo("results")
	desk.ExpectTexts("#winner", "The winner: Bot")
	desk.Open("/games/" + g.Game.ID + "/results")
	desk.ExpectTexts(".evening-players tbody b", "Ben", "Cyril", "Dana")
}

func TestTypedPlacesThatTheTablesGameContradictsAreQueried(t *testing.T) {
	t.Parallel()
	g, table := startedClass(t)
	table.PlayUntil(fixture.Spend, fixture.InPhase(1, 2, "roll"))
	desk := openDesk(g)
	desk.Do("result")
	for field, rank := range map[string]string{"rank-1": "2", "rank-2": "1", "rank-3": "3", "rank-4": "5"} {
		desk.Fill(field, rank)
	}
	desk.Tap("#save")
	desk.ExpectTexts("#problem", "Type each place as a number from 1 to 4.")
	desk.Fill("rank-4", "4")
	desk.Tap("#save")
	desk.ExpectTexts("#doubts li", "In the table's own game: Ada has $7,000 and 2nd place, but Ben has $6,800 and 1st place")
	expect.Equal(t, "the table before the answer", table.Mover().State, "running")
	desk.Confirm()
	expect.Equal(t, "the table after it", table.Mover().State, "ended")
}

func TestAClassWithoutTeamsGetsADiplomaForEachPlayerAndNoFreezeInItsHistory(t *testing.T) {
	t.Parallel()
	g, _ := startedClass(t)
	g.Record(rig.Fields{"type": "result", "table": 1, "ranks": []int{2, 1, 4, 3}})
	desk := openDesk(g)
	desk.GoTo("results")
	desk.Tap("#awards")
	desk.ExpectTexts(".diploma h2", "Ben", "Ada", "Dana", "Cyril")
	desk.ExpectTexts(".diploma-place", "1st place", "2nd place", "3rd place", "for taking part")
	desk.ExpectText(".diploma:last-of-type", "4th place at table 1")

	desk.Open("/games/" + g.Game.ID + "/stage/ceremony")
	for _, step := range []string{"next", "next", "finish"} {
		desk.Do(step)
	}
	desk.Open("/games/" + g.Game.ID + "/history")
	expect.Lacks(t, desk.Text("main"), "unfrozen")
}

func TestASecondEveningOfACampHasItsOwnNameAndTheCampsChildren(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "members": [][]string{{"Ada", "Ben"}, {"Dana"}}}, "Foxes", "Owls")
	g := &fixture.GameServer{T: t, Server: camp.Server, Game: camp.Server.Organiser().CreateGame(rig.Fields{"kind": "evening", "camp": camp.Game.ID})}
	g.Record(rig.Fields{"type": "draw"}, rig.Fields{"type": "start"}, rig.Fields{"type": "result", "table": 1, "ranks": []int{1, 2, 3}})
	camp.Record(rig.Fields{"type": "child", "child": 2, "team": 2})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/settings")
	desk.ExpectText("#settings-fixed", "new codes")
	desk.Do("again")
	desk.ExpectText("#again-teams", "needs new sheets")
	desk.Save()
	desk.ExpectTexts("#to-desk", "Breach evening 2")
	desk.Do("draw")
	desk.ExpectTexts(".attendance:last-of-type bdi", "Dana", "Ben")
}

func TestMovingAChildAfterTheResultsShowsWhatItDoesToTheTeams(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "evening", "members": [][]string{{"Ada", "Ben"}, {"Dana"}}}, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "draw", "tables": [][]rig.Fields{{{"team": 1, "number": 1}, {"team": 2, "number": 1}, {"team": 1, "number": 2}}}},
		rig.Fields{"type": "start"}, rig.Fields{"type": "result", "table": 1, "ranks": []int{1, 2, 3}})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/forms/move-member")
	desk.Choose("[name=member]", "Ada")
	desk.Choose("[name=to]", "Owls")
	desk.Tap("#save")
	desk.Tap("#confirm")
	desk.Open("/games/" + g.Game.ID + "/results")
	desk.ExpectRanking("1 Owls 9", "2 Foxes 0")
}

func TestAnAbsentChildWhoIsSeatedAsALatecomerIsNotListedTwice(t *testing.T) {
	t.Parallel()
	g, _ := startedClass(t)
	g.Record(rig.Fields{"type": "absent", "table": 1, "seat": 2}, rig.Fields{"type": "absent", "table": 1, "seat": 4})
	desk := openDesk(g)
	desk.Do("latecomer")
	desk.Fill("name", "dana")
	desk.Save()
	desk.ExpectTexts("#table-1 .seat b", "Ada", "Dana", "Cyril", "Ben")
	desk.Do("latecomer")
	desk.Fill("name", "Dana")
	desk.Tap("#save")
	desk.ExpectText("#problem", "Dana is already playing at table 1")
	desk.Fill("name", "")
	desk.Choose("[name=child]", "Ben")
	desk.Save()
	desk.ExpectTexts("#table-1 .seat:not(.absent) b", "Ada", "Dana", "Cyril", "Ben")
}

func TestANewDrawKeepsThePlayersWithoutNamesOfALatecomersTeam(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "evening"}, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "draw", "tables": [][]rig.Fields{{{"team": 1, "number": 1}, {"team": 2, "number": 1}, {"team": 1, "number": 2}}}},
		rig.Fields{"type": "members", "team": 1, "names": []string{"Nora"}}, rig.Fields{"type": "present", "table": 1, "seat": 4, "child": 1},
		rig.Fields{"type": "members", "team": 2, "names": []string{"Ola"}})
	desk := openDesk(g)
	desk.Open("/games/" + g.Game.ID + "/forms/draw")
	desk.Save()
	seats := desk.Text("#tables")
	for _, player := range []string{"Nora", "Foxes 2", "Foxes 3", "Ola"} {
		expect.Contains(t, seats, player)
	}
	expect.Lacks(t, seats, "Owls 2")
}

func TestATableThatIsPlayingIsNotEndedByOneTapOnDidNotPlay(t *testing.T) {
	t.Parallel()
	g, table := startedClass(t)
	table.PlayUntil(fixture.Spend, fixture.InPhase(1, 2, "roll"))
	desk := openDesk(g)
	desk.Do("result")
	desk.Tap("#unplayed")
	expect.Equal(t, "the table before the answer", table.Mover().State, "running")
	desk.Confirm()
	expect.Equal(t, "the table after it", table.Mover().State, "ended")
}
