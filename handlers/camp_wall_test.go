package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// newWallCamp is Foxes with Zdenka, Owls with Yaroslav, and Wolves with Xenie. It has an activity "bonus".
func newWallCamp(t *testing.T) *fixture.GameServer {
	t.Helper()
	g := fixture.NewGame(t, rig.Fields{
		"kind": "camp", "leaders": []string{"Ada", "Ben"}, "members": [][]string{{"Zdenka"}, {"Yaroslav"}, {"Xenie"}},
	}, "Foxes", "Owls", "Wolves")
	g.Record(rig.Fields{"id": "bonus", "type": "activity", "name": "Bonus"})
	return g
}

func campScore(activity string, team int, value any, more ...any) rig.Fields {
	score := rig.Fields{"type": "score", "activity": activity, "team": team, "value": value}
	for i := 0; i < len(more); i += 2 {
		score[more[i].(string)] = more[i+1]
	}
	return score
}

func recordRaftRace(g *fixture.GameServer) {
	g.Record(rig.Fields{"id": "raft", "type": "activity", "name": "Raft race", "scoring": "lowest", "unit": "seconds", "results": "single"},
		campScore("raft", 1, 250), campScore("raft", 1, 30, "adjustment", true), campScore("raft", 2, 262.5),
		rig.Fields{"type": "score", "activity": "raft", "team": 3, "unfinished": true})
}

func TestTheBoardAndTheChartGoByDays(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(rig.Fields{"id": "tug", "type": "activity", "name": "Tug of war", "typed": true},
		rig.Fields{"type": "placing", "activity": "tug", "ranks": []int{1, 2, 3}, "day": "2020-07-02"},
		campScore("bonus", 3, 13, "day", "2020-07-01"), campScore("bonus", 2, 15, "day", "2020-07-05"), campScore("bonus", 3, 5))
	g.Record(rig.Fields{"type": "placing", "activity": "tug", "ranks": []int{2, 1, 3}})
	board := openBoard(g)
	board.ExpectRanking("1 Wolves 19", "2 Owls 18", "3 Foxes 2")
	board.ExpectTexts(".latest b, .change b", "Today", "+5")

	desk := openDesk(g)
	desk.GoTo("results")
	desk.ExpectTexts(".rank-charts figure:nth-child(2) .stood", "2", "2", "1", "2")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")+"?table=days").Body),
		"Rank,Team,Points,2020-07-01,2020-07-02,2020-07-05,", "2,Owls,18,0,3,15,0,")
}

func TestTheAssemblyStepsThroughTheDaysRoundsAndBackToTheTable(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(campScore("bonus", 3, 5))
	recordRaftRace(g)
	desk, board := openDesk(g), openBoard(g)
	desk.Do("assembly")
	desk.TapText(".programme button", "Bonus")
	board.ExpectRanking("1 Wolves +5")
	desk.Do("next")
	board.ExpectRanking("1 Owls +3", "2 Foxes +2", "– Wolves +1")
	board.ExpectTexts(".picture > :not(:empty)", "4:22.5", "including +0:30", "4:40", "did not finish")
	desk.Do("next")
	board.ExpectRanking("1 Wolves 6", "2 Owls 3", "3 Foxes 2")

	desk.Do("assembly")
	desk.Tap(`.programme li:last-child [data-action="print"]`)
	desk.ExpectTexts(".round-result h2 span, .winner .mark", "Raft race", "4:22.5")
}

func TestARoundThatAFreezeHidesIsAnnouncedOnlyAfterAQuestion(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(campScore("bonus", 3, 5), rig.Fields{"type": "freeze"})
	recordRaftRace(g)
	desk, board := openDesk(g), openBoard(g)
	desk.Do("assembly")
	desk.Do("print-day")
	expect.Lacks(t, desk.Text("main"), "Raft")
	desk.Open("/games/" + g.Game.ID + "/forms/assembly")
	desk.TapText(".programme button", "Bonus")
	desk.Do("next")
	board.ExpectRanking("1 Wolves 5", "2 Foxes 0", "2 Owls 0")

	desk.Do("assembly")
	desk.TapText(".programme button", "Raft race")
	expect.Lacks(t, fmt.Sprint(g.Server.Public().View(g.Game)), "Raft")
	desk.Tap("#confirm")
	board.ExpectText("h1", "Raft race")
	desk.Do("next")
	board.ExpectRanking("1 Wolves 5", "2 Foxes 0", "2 Owls 0")

	desk = openDesk(g)
	desk.Do("unfreeze")
	board.Expect(".frozen")
	desk.Save()
	board.ExpectRanking("1 Wolves 6", "2 Owls 3", "3 Foxes 2")
}

func TestChildrensNamesReachTheBoardOnlyWhileTheOrganiserShowsThem(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(rig.Fields{"id": "bow", "type": "activity", "name": "Archery", "scoring": "highest", "results": "best", "perChild": true},
		campScore("bow", 1, 7, "child", 1), campScore("bow", 2, 9, "child", 2), campScore("bow", 3, 1, "child", 3))
	desk, board := openDesk(g), openBoard(g)
	expectNoNames := func() {
		t.Helper()
		for _, path := range []string{
			"/", "/board", "/api/games", g.Game.Path("view"), g.Game.Path("standings"), g.Game.Path("export.json"),
			"/games/" + g.Game.ID + "/stage/assembly", "/games/" + g.Game.ID + "/print/children",
		} {
			expect.Lacks(t, string(g.Server.Public().Get(path).Body), "Zdenka", "Yaroslav", "Xenie")
		}
	}
	expectNoNames()
	desk.Do("assembly")
	desk.Do("show-names")
	board.ExpectTexts(".best-children b", "Yaroslav", "Zdenka")
	desk.TapText(".programme button", "Archery: the children")
	board.ExpectText("h1", "Archery: the children")
	board.ExpectRanking("1 Yaroslav +12", "2 Zdenka +6", "3 Xenie 0")
	desk = openDesk(g)
	desk.GoTo("results")
	desk.Do("names")
	expectNoNames()

	desk.Tap("#childDiplomas")
	desk.ExpectTexts(".diploma h2, .diploma-place", "Yaroslav", "1st place", "Zdenka", "2nd place", "Xenie", "for taking part")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")+"?table=children").Body),
		"Rank,Name,Team,Points,Archery,", "1,Yaroslav,Owls,12,12,")
}

func TestAFreezeHidesChildrensPointsAndTheNewsAndPaperKeepsToIt(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(rig.Fields{"id": "bow", "type": "activity", "name": "Archery", "perChild": true},
		campScore("bow", 1, 7, "child", 1), rig.Fields{"type": "showNames", "shown": true}, rig.Fields{"type": "freeze"})
	sheets := func() (texts []string) {
		for _, sheet := range []string{"poster", "summary?names=true", "rounds", "rounds?round=bow", "children"} {
			texts = append(texts, openAsOrganiser(t, g.Server, "/games/"+g.Game.ID+"/print/"+sheet).Text("main"))
		}
		return append(texts, openBoard(g).Text("main"), string(g.Server.Public().Get(g.Game.Path("standings")).Body))
	}
	before := sheets()
	recordRaftRace(g)
	g.Record(campScore("bow", 2, 777, "child", 2), rig.Fields{"type": "dropTeam", "team": 1})
	expect.Equal(t, "what the children see", sheets(), before)
	expect.Lacks(t, fmt.Sprint(g.Server.Public().View(g.Game)["news"], g.Server.Public().View(g.Game)["children"]), "777")

	desk := openAsOrganiser(t, g.Server, "/games/"+g.Game.ID+"/print/rounds?round=raft")
	desk.Tap(`[data-choice="unfrozen"]`)
	desk.ExpectTexts(".round-result h2 span", "Raft race")
}

func TestEndAsksAgainIfTheRanksChangedWhileItWasOpen(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(campScore("bonus", 1, 5))
	desk := openDesk(g)
	desk.Do("end")
	g.Record(campScore("bonus", 2, 6))
	desk.Tap("#save")
	desk.ExpectText(".consequence", "Owls")
	expect.Equal(t, "the stage", g.Server.Public().View(g.Game)["state"], any("running"))
}

func TestEndNamesTheLeadersWhosePhonesMayHaveScores(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	report := func(leader int, device string, waiting int) {
		heartbeat := rig.Fields{"device": device, "game": g.Game.ID, "waiting": waiting}
		g.Server.Client(g.Game.Stations[leader-1].Key).Post(g.Game.Path("live"), heartbeat).Expect(http.StatusOK)
	}
	report(1, "phone", 0)
	report(2, "own", 0)
	report(2, "spare", 3)
	desk := openDesk(g)
	desk.Do("end")
	desk.ExpectTexts(".awaited b", "Ben")
}

func TestALateScoreThatChangesTheRanksAsksForThemToBeDeclaredAnew(t *testing.T) {
	t.Parallel()
	for _, declared := range []bool{true, false} {
		g := newWallCamp(t)
		g.Record(campScore("bonus", 1, 5), campScore("bonus", 2, 4))
		given, desk := g.Server.Organiser().Now()-1, openDesk(g)
		if declared {
			desk.End()
			desk.ExpectNo("[data-declaration]")
		} else {
			g.Record(rig.Fields{"type": "end"})
		}
		g.RecordAs(g.Game.Stations[0].Key, campScore("bonus", 2, 2, "at", given))
		desk.GoTo("play")
		desk.Expect(`[data-action="declare"]`)
		desk.GoTo("results")
		desk.ExpectText("[data-declaration]", "changed since the end: Foxes, Owls")
		desk.Do("declare")
		desk.Save()
		desk.ExpectStage("final")
		desk.ExpectText("#winner", "Owls")
		desk.ExpectNo("[data-declaration]")
	}
}

func TestTheCeremonySaysThatATeamLeftAndItsChildrenGetDiplomas(t *testing.T) {
	t.Parallel()
	g := newWallCamp(t)
	g.Record(campScore("bonus", 1, 27), campScore("bonus", 2, 21.25), campScore("bonus", 3, 30), rig.Fields{"type": "dropTeam", "team": 1})
	desk := openDesk(g)
	desk.End()
	desk.Tap("#members")
	desk.ExpectTexts(".diploma h2", "Xenie", "Yaroslav", "Zdenka")
	desk.ExpectText(".diploma:last-child .diploma-place", "for taking part")
	desk.Tap("#back")
	desk.Do("ceremony")
	desk.Do("next")
	desk.Do("next")
	desk.ExpectTexts(".called h1, .outcome, .why", "Foxes", "27 points", "They left early, and so come after the teams that stayed.")
	desk.Do("next")
	desk.ExpectText(".so-far", "left early")
}

func TestAHundredTeamsAreAllOnTheBoardAndThePosterAndTheCeremonyCanSkip(t *testing.T) {
	t.Parallel()
	teams, ranks := make([]string, 100), make([]int, 100)
	for i := range teams {
		teams[i], ranks[i] = fmt.Sprint("Patrol ", i+1), i+1
	}
	g := fixture.NewGame(t, rig.Fields{"kind": "camp"}, teams...)
	g.Record(rig.Fields{"id": "run", "type": "activity", "name": "Run"}, rig.Fields{"type": "placing", "activity": "run", "ranks": ranks})
	openBoard(g).ExpectTexts(".list-page .place:first-child .rank", "1", "21", "41", "61", "81")
	desk := openDesk(g)
	desk.End()
	desk.Tap("#poster")
	desk.ExpectTexts(".points-chart th span", teams...)
	desk.Tap("#back")
	desk.Do("ceremony")
	desk.Do("next")
	desk.Do("skip")
	desk.ExpectText(".called h1", "Patrol 10")
	desk.ExpectNo(`[data-action="skip"]`)
}
