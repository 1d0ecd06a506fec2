package camp

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// The totals, by hand:
//
//	         Firewall  Trail: scores  prize  Tug of war  Total
//	Foxes    3         1 + 2 = 3      1      1           5
//	Owls     2         5 + 1 = 6      3      2           7
//	Wolves   1         3 + 5 = 8      4      dropped     5
//	Bears    late      4 + 2 = 6      3      3           6
func TestASmallCampFromItsFirstGameToTheCeremony(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer", "leaders": []string{"Ada", "Ben"}}, "Foxes", "Owls", "Wolves")
	ada, ben := camp.PhoneOnWiFi(camp.Game.Stations[0]), camp.PhoneOnWiFi(camp.Game.Stations[1])
	desk, board := camp.Desk(), pages.OpenBoard(t, camp.Server)
	editTeams := func(edit func()) {
		desk.GoTo("prepare")
		desk.Do("teams")
		edit()
		desk.GoTo("play")
	}

	desk.NewGame("firewall", "new-game")
	desk.WaitVisible("#to-camp")
	desk.GoTo("play")
	desk.Do("start")
	ada.WaitText("#title", "Foxes")
	ada.NewCard("red", 1)
	ada.NextCard("blue", 2)
	ben.WaitText("#title", "Owls")
	ben.NewCard("red", 3)
	board.WaitRanking("1 Foxes 2", "2 Owls 1", "– Wolves ?")
	desk.End()
	desk.DeclareWithoutCounts()
	desk.Do("enter")
	desk.Save()
	board.WaitRanking("1 Foxes 3", "2 Owls 2", "3 Wolves 1")

	editTeams(func() {
		desk.Do("add-team")
		desk.Fill("name", "Bears")
		desk.Tap("#save")
		desk.WaitVisible(`[data-team="4"]`)
	})
	desk.AddActivity("Trail", "parts")
	score := func(phone *fixture.Phone, values ...int) {
		for i, team := range []string{"Foxes", "Owls", "Wolves", "Bears"} {
			pointsOn(phone).Give(team, values[i])
		}
	}
	for _, phone := range []*fixture.Phone{ada, ben} {
		phone.Scan()
		phone.WaitText("body", "Trail")
		pointsOn(phone).Choose("Trail")
	}
	ben.LeaveRange()
	score(ben, 2, 1, 5, 2)
	score(ada, 1, 5, 3, 4)
	desk.WaitTotals("1 Owls 6", "2 Foxes 4", "3 Wolves 3", "3 Bears 3")
	ben.ComeBack()
	desk.WaitTotals("1 Owls 5", "1 Wolves 5", "3 Foxes 4", "4 Bears 3")

	editTeams(func() {
		desk.Tap(`[data-team="3"] [data-action=drop-team]`)
		desk.Tap("#save")
		desk.Tap("#confirm")
		desk.WaitVisible("[data-action=bring-back]")
	})
	desk.Do("freeze")
	board.WaitVisible(".frozen")
	desk.AddActivity("Tug of war", "order")
	for team, place := range map[string]string{"Foxes": "3", "Owls": "2", "Bears": "1"} {
		desk.Type(pages.Cell(team, "Tug of war"), place)
	}
	desk.SaveCells()
	desk.WaitTotals("1 Owls 7", "2 Bears 6", "3 Foxes 5", "4 Wolves 5")

	desk.End()
	board.WaitRanking("1 Owls 5", "2 Foxes 4", "3 Bears 3", "4 Wolves 5")
	desk.GoTo("results")
	desk.Do("ceremony")
	for step := 1; step <= 5; step++ {
		desk.Tap(`[data-action="next"]`)
		desk.WaitVisible(fmt.Sprintf(`.ceremony[data-step="%d"]`, step))
	}
	board.WaitText(".podium li:first-child", "1 point ahead of Bears.")
	desk.Tap(`[data-action="finish"]`)
	board.WaitRanking("1 Owls 7", "2 Bears 6", "3 Foxes 5", "4 Wolves 5")
}
