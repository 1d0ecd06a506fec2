package handlers_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func crews(count int) (names []string) {
	for number := range count {
		names = append(names, fmt.Sprint("Crew ", number+1))
	}
	return names
}

// pasteCrews opens the form for a new game, and previews a list of crews with one child each.
func pasteCrews(t *testing.T, server *rig.Server, kind string, count int) *browser {
	t.Helper()
	lines := []string{"Team,Name"}
	for i, crew := range crews(count) {
		lines = append(lines, fmt.Sprintf("%s,Child %d", crew, i+1))
	}
	desk := openAsOrganiser(t, server, "/new/"+kind)
	desk.Fill("teams", strings.Join(lines, "\n"))
	desk.Tap("#create")
	return desk
}

func TestThePreviewOfAListSaysIfTheGameTakesSoManyTeams(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, c := range []struct {
		kind  string
		teams int
		says  string
	}{
		{"firewall", 32, "Firewall takes 2 to 24 teams, and the list has 32"},
		{"evening", 32, "to 24 teams, and the list has 32"},
		{"firewall", 1, "takes 2 to 24 teams, and the list has 1"},
		{"camp", 101, "takes 2 to 100 teams, and the list has 101"},
	} {
		desk := pasteCrews(t, server, c.kind, c.teams)
		desk.ExpectText("#problem", c.says)
		desk.ExpectText("#roster-teams", "Crew 1 Child 1")
		desk.ExpectNo("#roster-count")
	}
	expect.Equal(t, "games", len(server.Organiser().Games()), 0)

	for teams, leaders := range map[int]int{32: 33, 100: 60} {
		desk := pasteCrews(t, server, "camp", teams)
		desk.Tap("#create")
		expect.Equal(t, "leaders on the Prepare tab", len(desk.Texts(".stations li")), leaders)
		desk.Do("teams")
		expect.Equal(t, "teams on their page", len(desk.Texts(".team-list li")), teams)
	}
}

func TestAGameInALargeCampIsToldWhichTeamsPlay(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp"}, crews(100)...)
	for _, kind := range []string{"firewall", "evening"} {
		expect.Refused(t, g.Server.Organiser().Post("/api/games", rig.Fields{"kind": kind, "camp": g.Game.ID}), 400, "invalid", `in "teams"`)
	}
	desk := openAsOrganiser(t, g.Server, "/new/firewall?camp="+g.Game.ID)
	desk.Tap("#create")
	desk.ExpectText("#problem", "Tick 2 to 24 teams")
	desk.Tap(`[value="Crew 7"]`)
	desk.Tap(`[value="Crew 100"]`)
	desk.Save()
	expect.Equal(t, "the teams", fmt.Sprint(g.Server.Organiser().Games()[0].Teams), "[{1 Crew 7} {2 Crew 100}]")
}

func TestAChildKeepsTheirNumberAndPointsThroughEveryEditOfTheTeams(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"kind": "camp", "members": [][]string{{"Ana", "Ben", "Eva"}, {"Dan", "Eva"}}}, "Foxes", "Owls")
	g.Record(record("knots", "activity", 1, "name", "Knots", "perChild", true))
	for child, team := range []int{1, 1, 1, 2, 2} {
		g.Record(score(fmt.Sprint("s", child), 2, "knots", team, 50-10*child, "child", child+1))
	}
	desk := openAsOrganiser(t, g.Server, "/games/"+g.Game.ID+"/teams")
	expectChildren := func(want string) {
		t.Helper()
		desk.Expect(".team-list")
		expect.Equal(t, "the children", childrenSeenBy(g.Server.Organiser(), g.Game.Path("standings")), want)
	}
	edit := func(opener, names string, answers ...string) {
		t.Helper()
		desk.Tap(opener)
		if strings.Contains(opener, "add-team") {
			desk.Fill("name", "Hares")
		}
		desk.Fill("members", strings.ReplaceAll(names, " ", "\n"))
		if len(answers) > 0 {
			desk.Tap("#save")
			desk.ExpectText("#problem", "who each new name is")
		}
		for i := 0; i < len(answers); i += 2 {
			desk.Choose(fmt.Sprintf("[data-who=%q]", answers[i]), answers[i+1])
		}
		desk.Tap("#save")
	}
	const foxes, owls = `[data-team="1"] [data-action=team]`, `[data-team="2"] [data-action=team]`

	edit(foxes, "Eva Ben Ana")
	expectChildren("[{1 Ana 1 50} {2 Ben 1 40} {3 Eva 1 30} {4 Dan 2 20} {5 Eva 2 10}]")
	edit(foxes, "Anna Ben Eva", "Anna", "Ana, under another name")
	// Dan is typed over Ben, who is then typed into Dan's team.
	edit(foxes, "Anna Dan Eva", "Dan", "Dan, who moves from the team Owls")
	edit(owls, "Ben Eva")
	expectChildren("[{1 Anna 1 50} {2 Ben 2 40} {3 Eva 1 30} {4 Dan 1 20} {5 Eva 2 10}]")
	edit(owls, "Cyril Eva", "Cyril", "Someone new")
	expectChildren("[{1 Anna 1 50} {3 Eva 1 30} {4 Dan 1 20} {5 Eva 2 10} {6 Cyril 2 0}]")

	desk.Do("move-member")
	desk.Choose("[name=member]", "1 2 Eva")
	desk.Choose("[name=to]", "Owls")
	desk.Tap("#save")
	edit("[data-action=add-team]", "Fay Anna Ben", "Anna", "Anna, who moves from the team Foxes")
	edit(owls, "Cyril Evička Eva", "Evička", "5")
	expectChildren("[{1 Anna 3 50} {2 Ben 3 40} {3 Eva 2 30} {4 Dan 1 20} {5 Evička 2 10} {6 Cyril 2 0} {7 Fay 3 0}]")
	desk.ExpectTexts(".team-list li > div", "Foxes Dan", "Owls Cyril, Evička, Eva", "Hares Fay, Anna, Ben")
	expect.Equal(t, "the teams' points", earned(g.Server.Public(), g.Game), "[{knots [120 30 0]}]")

	edit(foxes, "Don Dana", "Don", "4", "Dana", "4")
	desk.ExpectText("#problem", "Dan is chosen for two names")
	desk.GoTo("history")
	desk.ExpectText(".entries", "Ana renamed to “Anna”")
	desk.ExpectText(".entries", "Dan moved to the team Foxes")
}

func TestPlayAgainInACampHasTheCampsPresentTeamsAndANewName(t *testing.T) {
	t.Parallel()
	c := newCamp(t)
	first := c.organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": c.ID})
	heat := c.organiser.CreateGame(rig.Fields{"kind": "firewall", "name": "Heat 1", "camp": c.ID, "teams": []string{"Owls", "Guests"}})
	breach := c.organiser.CreateGame(rig.Fields{"kind": "breach", "camp": c.ID})
	c.organiser.Store(c.Game, record("left", "dropTeam", 1, "team", 1), record("came", "addTeam", 2, "name", "Hares", "members", []string{"Hana"}),
		record("renamed", "rename", 3, "team", 2, "name", "Sovy"), record("moved", "child", 4, "child", 2, "team", 3))
	again := func(game rig.Game, name, teams string) rig.Game {
		t.Helper()
		desk := openAsOrganiser(t, c.server, "/games/"+game.ID+"/again")
		desk.ExpectText("#again-teams", teams+".")
		desk.Tap("#create")
		next := c.organiser.Games()[0]
		var names []string
		for _, team := range next.Teams {
			names = append(names, team.Name)
		}
		expect.Equal(t, "the next game", next.Name+": "+strings.Join(names, ", "), name+": "+teams)
		return next
	}
	again(heat, "Heat 2", "Sovy, Guests")
	again(breach, "Breach 2", "Foxes, Sovy, Wolves") // its seats stay as they are

	second := again(first, "Firewall 2", "Sovy, Wolves, Hares")
	expect.Contains(t, exported(c.server, second), `"members":[[],["Božena"],["Hana"]]`)
	expect.Equal(t, "the keys", []string{second.Base(1).Key, second.Base(2).Key, second.Base(3).Key, second.Vendor().Key},
		[]string{first.Base(2).Key, first.Base(3).Key, first.Base(1).Key, first.Vendor().Key})

	c.organiser.Store(c.Game, record("more", "addTeam", 5, "name", "Moles"))
	third := again(second, "Firewall 3", "Sovy, Wolves, Hares, Moles")
	c.server.Client(third.Base(4).Key).Store(third, fixture.Card("c", 7, 4, "red", 1))
	expect.Lacks(t, exported(c.server, first), "Sovy", "Hares")
	expect.Contains(t, exported(c.server, c.Game), `"campTeams":[2,3,4,5]`)
}
