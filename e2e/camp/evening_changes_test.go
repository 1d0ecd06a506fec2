package camp

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// drawnEvening has three teams. A table is given as the team and the line of each player.
func drawnEvening(t *testing.T, tables ...[][2]int) *fixture.GameServer {
	t.Helper()
	evening := fixture.NewGame(t, rig.Fields{
		"kind": "evening", "pack": fixture.PlainPack("Worm"),
		"members": [][]string{{"Ada", "Ben", "Cyril"}, {"Dana", "Emil", "Fay"}, {"Gus", "Hana"}},
	}, "Foxes", "Owls", "Bears")
	drawn := make([][]rig.Fields, len(tables))
	for i, table := range tables {
		for _, player := range table {
			drawn[i] = append(drawn[i], rig.Fields{"team": player[0], "number": player[1]})
		}
	}
	evening.Record(rig.Fields{"type": "draw", "tables": drawn})
	return evening
}

// Table 1 plays on devices, and finishes in the order of its seats. Table 2 plays on paper.
//
//	Table 1                                      Table 2
//	Nora, Bears, in place of Ada, Foxes    12    Cyril, Foxes                      8
//	Dana, Owls, taken back from a bot       8    A bot, in place of Emil, Owls    (12)
//	Gus, Bears                              4    Hana, Bears                       4
//	Ben, moved from the Foxes to the Owls   0    Fay, Owls                         0
//
// The Foxes have 8 / 1, the Bears (12 + 4 + 4) / 3, and the Owls (8 + 0 + 0) / 3.
func TestALatecomerAMovedChildAndAChildWhoCameBackEachCountForTheirOwnTeam(t *testing.T) {
	t.Parallel()
	evening := drawnEvening(t, [][2]int{{1, 1}, {2, 1}, {3, 1}, {1, 2}}, [][2]int{{1, 3}, {2, 2}, {3, 2}, {2, 3}})
	tables, path := evening.TableGames(), evening.Server.URL+"/games/"+evening.Game.ID
	desk, phone := pages.OpenDesk(t, evening.Server, "/games/"+evening.Game.ID+"/prepare"), tables[0].Phone(1)
	phone.WaitTexts("h1, #status", "Foxes 1", "Waiting for the start")

	desk.TapText(".seat", "Ada")
	desk.Tap("#absent")
	desk.Do("latecomer")
	desk.Fill("name", "Nora")
	desk.Choose("[name=team]", "Bears")
	desk.Save()
	desk.WaitTexts("#unseated", "Without a seat: Ada (Foxes)")
	phone.WaitTexts("h1", "Bears 3")

	desk.GoTo("play")
	desk.Do("start")
	phone.WaitVisible(`[data-state="running"]`)
	tables[0].PlayUntil(fixture.Spend, fixture.InPhase(1, 2, "roll"))
	desk.Do("pause")
	phone.WaitTexts("#status", "Paused")
	for _, step := range []struct {
		table  int
		offer  string
		absent []string
	}{{1, "Take from the bot", []string{"Dana"}}, {2, "Take from the bot", []string{"Dana", "Emil"}}, {1, "Hand to a bot", []string{"Emil"}}} {
		desk.Tap(fmt.Sprintf(`[data-table="%d"] [data-action=table]`, step.table))
		desk.DoFor("seat-2", "bot")
		desk.WaitFor(fmt.Sprintf(`document.querySelector("[data-station=seat-2] [data-action=bot]").textContent.includes(%q)`, step.offer))
		desk.Tap("#to-host")
		desk.WaitTexts(".seat.absent b", step.absent...)
	}
	desk.Do("resume")
	phone.WaitVisible(`[data-state="running"]`)

	desk.Open(path + "/forms/move-member")
	desk.Choose("[name=member]", "Ben")
	desk.Choose("[name=to]", "Owls")
	desk.Tap("#save")
	desk.WaitText(`[data-team="2"] [data-members]`, "Fay, Ben")
	tables[0].PlayUntil(fixture.Spend, fixture.AtTheEnd)
	phone.WaitTexts("#status", "The winner: Bears 3")

	desk.Open(path)
	desk.Tap(`[data-table="2"] [data-action=result]`)
	for seat, rank := range []string{"2", "1", "3", "4"} {
		desk.Fill(fmt.Sprint("rank-", seat+1), rank)
	}
	desk.Fill("money-3", "6500")
	desk.Fill("money-4", "6500")
	desk.Tap("#save")
	desk.WaitTexts("#doubts li", "Hana has $6,500 and 3rd place, but Fay has $6,500 and 4th place")
	desk.Confirm()
	tables[1].Phone(1).WaitTexts("#status", "The organiser has typed in the result")

	desk.Do("results")
	desk.WaitRanking("1 Foxes 8", "2 Bears 6.67", "3 Owls 2.67")
	desk.Tap("#members")
	desk.WaitTexts(".diploma h2", "Ada", "Cyril", "Gus", "Hana", "Nora", "Dana", "Emil", "Fay", "Ben")
	teams := desk.Texts(".diploma .beneath")
	expect.Equal(t, "the teams on Nora's diploma and on Ben's", []string{teams[4], teams[8]}, []string{"of the team Bears", "of the team Owls"})
}

func TestAnOpenSeatIsToldOfANewChairAndOfANewDraw(t *testing.T) {
	t.Parallel()
	evening := drawnEvening(t, [][2]int{{1, 1}, {2, 1}, {3, 1}})
	table := evening.TableGames()[0]
	shared, _ := table.SharedDevice()
	phone, desk := table.Phone(1), pages.OpenDesk(t, evening.Server, "/games/"+evening.Game.ID+"/prepare")
	shared.WaitTexts("#status", "Waiting for the start")

	desk.Do("latecomer")
	desk.Choose("[name=child]", "Hana (Bears)")
	desk.Tap("#save")
	desk.WaitVisible("#qr")
	desk.WaitText("h1", "Hana (Bears 2)")
	phone.WaitText(".players", "Bears 2")
	shared.WaitText("#no-seat", "a new code for one device")

	evening.Record(rig.Fields{"type": "draw"})
	phone.WaitText("#no-seat", "The tables were drawn again")
}
