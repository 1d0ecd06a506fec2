package camp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

var sixTeams = []string{"Foxes", "Owls", "Wolves", "Bears", "Hares", "Lynxes"}

// fortyEight has eight children in each team, and an Anna in every one.
func fortyEight() (members [][]string) {
	for _, team := range sixTeams {
		names := []string{"Anna"}
		for number := 2; number <= 8; number++ {
			names = append(names, fmt.Sprint("Kid", team[:1], number))
		}
		members = append(members, names)
	}
	return members
}

// seating has the teams at each table, by their initials. At tables 1 to 11 the seats finish in their order. Table 12
// plays on paper, and finishes in the reverse order with its last two level.
//
//	        1st ×12  2nd ×8  3rd ×4  4th ×0  Table 12  Sum  Mean of 8  Camp
//	Foxes   4        2       1       0       2         70   8.75       6
//	Owls    3        2       1       1       2         58   7.25       5
//	Wolves  2        2       2       1       8         56   7          4
//	Bears   1        2       2       2       12        48   6          3
//	Hares   1        1       3       3       –         32   4          2
//	Lynxes  0        2       2       4       –         24   3          1
var seating = strings.Fields("FOWB FOHL FWHL FBLH OFBL OFWH OWHL WBOH WLFO BHLW HLBB FOWB")

func TestFortyEightChildrenInSixTeamsGoThroughTwelveTablesToTheCampsTable(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer", "members": fortyEight()}, sixTeams...)
	desk, board := camp.Desk(), pages.OpenBoard(t, camp.Server)
	desk.NewGame("evening", "set-up")
	desk.Tap("#setup summary")
	pack, err := json.Marshal(fixture.PlainPack("Worm"))
	expect.NoError(t, err)
	desk.Upload("#pack-file", fixture.WriteFile(t, pack))
	desk.WaitVisible("#pack-loaded")
	desk.Save()
	evening := &fixture.GameServer{T: t, Server: camp.Server, Game: camp.Server.Organiser().Games()[0]}
	desk.Do("draw")
	desk.Save()
	for _, table := range evening.Tables() {
		teams := map[int]bool{}
		for _, seat := range table.Seats {
			teams[seat.Team] = true
		}
		expect.Equal(t, "teams at a drawn table", len(teams), 4)
	}

	// The test needs a seating that it knows. It is one swap away from the one above.
	tables := seatingByHand()
	tables[0][0], tables[10][1] = tables[10][1], tables[0][0]
	evening.Record(rig.Fields{"type": "draw", "tables": tables})
	desk.WaitText(`[data-table="11"] .seat:nth-of-type(3)`, "Foxes 1")
	desk.TapText(`[data-table="11"] .seat`, "Foxes 1")
	desk.Choose("[name=with]", "KidL8 (Lynxes 8)")
	desk.Save()

	games := evening.TableGames()
	desk.Do("print-all")
	desk.WaitVisible(`.table-sheet[data-table="12"]`)
	expect.Equal(t, "the first sheet", desk.Texts(`[data-table="1"] .seat-codes h2`), []string{"Anna", "Anna", "Anna", "Anna"})
	scan := func(selector string) *rig.Tab {
		link, err := rig.ReadQR(desk.PrintedPicture(selector))
		expect.NoError(t, err)
		return rig.NewDevice(t, rig.Phone).Open(link)
	}
	seat, shared := scan(`[data-table="1"] [data-code=seat]`), scan(`[data-table="2"] [data-code=shared]`)
	seat.WaitText("body", "Foxes 1")

	desk.Open(camp.Server.URL + "/games/" + evening.Game.ID)
	desk.Do("start")
	board.WaitText(".tables-finished", "0 of 12")
	shared.WaitText("body", games[1].Game.Teams[games[1].Mover().Team-1].Name)
	games[0].PlayUntil(fixture.Spend, fixture.InPhase(1, 2, "roll"))
	board.WaitText(`[data-table="1"]`, "Round 2 of 2")
	board.WaitText(`[data-table="1"] .leader`, "Foxes 1")
	desk.Do("pause")
	board.WaitTexts(".hall .progress", slices.Repeat([]string{"Paused"}, 12)...)
	desk.Do("resume")
	board.WaitText(`[data-table="12"]`, "In play")
	for _, table := range games[:11] {
		table.PlayUntil(fixture.Spend, fixture.AtTheEnd)
	}
	board.WaitText(".tables-finished", "11 of 12")
	for _, public := range []string{board.Text("body"), seat.Text("body"), string(camp.Server.Client("").Get(evening.Game.Path("view")).Body)} {
		expect.Lacks(t, public, "Anna", "Kid")
	}

	desk.End()
	board.WaitStage("provisional")
	desk.Tap(`[data-table="12"] [data-action=result]`)
	for seat, rank := range []string{"3", "3", "2", "1"} {
		desk.Fill(fmt.Sprint("rank-", seat+1), rank)
	}
	desk.Fill("money-4", "$9,100")
	desk.Save()
	desk.Do("names")
	board.WaitText(`[data-table="12"] .leader`, "KidB8")

	desk.Do("results")
	desk.WaitRanking("1 Foxes 8.75", "2 Owls 7.25", "3 Wolves 7", "4 Bears 6", "5 Hares 4", "6 Lynxes 3")
	desk.Do("ceremony")
	for _, next := range []string{"Who played best?", "KidB8", "which team", "Lynxes", "Hares", "Bears", "Wolves", "Owls", "1.5 points ahead of Owls"} {
		desk.Tap(`[data-action="next"]`)
		desk.WaitText(".ceremony", next)
	}
	desk.Tap(`[data-action="finish"]`)
	board.WaitRanking("1 Foxes 8.75", "2 Owls 7.25", "3 Wolves 7", "4 Bears 6", "5 Hares 4", "6 Lynxes 3")

	desk.Open(camp.Server.URL + "/games/" + camp.Game.ID)
	expect.Equal(t, "the camp's games", len(desk.Texts(".camp-games li")), 1)
	desk.Do("enter")
	desk.Save()
	board.WaitRanking("1 Foxes 6", "2 Owls 5", "3 Wolves 4", "4 Bears 3", "5 Hares 2", "6 Lynxes 1")
}

// seatingByHand gives each team's seats to its children in their order.
func seatingByHand() (tables [][]rig.Fields) {
	members, seated := fortyEight(), make([]int, len(sixTeams))
	for _, initials := range seating {
		var table []rig.Fields
		for _, initial := range initials {
			team := strings.IndexRune("FOWBHL", initial)
			table = append(table, rig.Fields{"team": team + 1, "number": seated[team] + 1, "name": members[team][seated[team]]})
			seated[team]++
		}
		tables = append(tables, table)
	}
	return tables
}
