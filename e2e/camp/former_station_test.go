package camp

import (
	"fmt"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// phoneAtTheFoxesBase is the first leader's, out of range, in a game that is about to start.
func phoneAtTheFoxesBase(t *testing.T) (camp, game *fixture.GameServer, phone *fixture.Phone) {
	t.Helper()
	camp = campWithActivities(t)
	game = camp.FirewallInCamp("Night run", 1, 2)
	game.Record(rig.Fields{"type": "schedule", "startAt": camp.Server.Organiser().Now() + 3_600_000})
	phone = camp.PhoneOnWiFi(camp.Game.Stations[0])
	phone.WaitFor(`!isSecureContext`)
	phone.WaitStoredAhead(camp.Game)
	phone.LeaveRange()
	return camp, game, phone
}

// waitFaceDown waits until the bases that have cards face down are these, such as "Foxes 2".
func waitFaceDown(game *fixture.GameServer, want ...string) {
	game.T.Helper()
	expect.EventuallyEqual(game.T, "the cards face down", func() (bases []string) {
		for _, team := range game.Server.Organiser().Standings(game.Game).Teams {
			if team.Unrevealed > 0 {
				bases = append(bases, fmt.Sprint(team.Name, " ", team.Unrevealed))
			}
		}
		return bases
	}, want)
}

func TestCardsEnteredAtAFormerBaseCountAndMoveWithOneTap(t *testing.T) {
	t.Parallel()
	_, game, phone := phoneAtTheFoxesBase(t)
	game.AssignLeaders(2, 1)
	game.Record(rig.Fields{"type": "start"})
	phone.NewCard("red", 3)
	phone.NextCard("blue", 5)
	phone.NextCard("green", 7)
	phone.Guess(1, "Wolves", 3)

	phone.ComeBack()
	phone.WaitText("#title", "Owls")
	phone.WaitText("#link", "All saved")
	waitFaceDown(game, "Foxes 2")
	phone.Menu("history")
	expect.Lacks(t, phone.Text("#choices"), "Number")
	phone.TapText("#choices .entry", "Card · Night run")
	phone.WaitText("#choices", "Card (Team: Foxes, Colour: green, Number: 7)")
	phone.Tap("#sheet-back")
	// The leader has not waited for the desk, and enters one of the cards again.
	phone.NewCard("blue", 5)
	phone.WaitSaved()

	game.Desk().Tap(`[data-notice="former_station"] [data-action="move-station"]`)
	waitFaceDown(game, "Owls 2")
	phone.WaitRow("red 3", "blue", "green")
	for _, notice := range game.Server.Organiser().Notices(game.Game) {
		t.Errorf("the notice %s stands", notice.Code)
	}
}

func TestAFileFromAFormerBaseLeavesThePresentBasesRowAlone(t *testing.T) {
	t.Parallel()
	camp, game, phone := phoneAtTheFoxesBase(t)
	game.AssignLeaders(2, 1)
	phone.NewCard("red", 3)
	phone.Tap("#menu")
	saved := phone.Download(`[data-option="save"]`)

	spare := camp.PhoneOnWiFi(camp.Game.Stations[0])
	spare.LoadFile(saved)
	waitFaceDown(game, "Foxes 1")
	spare.NewCard("blue", 5)
	spare.WaitSaved()
	spare.WaitRow("blue")
}

func TestALeaderWithoutAStationDeliversTheirCardsAgainAfterARestore(t *testing.T) {
	t.Parallel()
	camp, game, phone := phoneAtTheFoxesBase(t)
	game.AssignLeaders(3)
	backup := fixture.Backup(t, camp.Server)
	phone.NewCard("red", 3)
	phone.NextCard("blue", 5)
	phone.ComeBack()
	phone.WaitGame(camp.Game)
	waitFaceDown(game, "Foxes 2")

	phone.LeaveRange()
	fixture.DeskClient(t, camp.Server).Upload("/server/restore", fixture.ReadFile(t, backup)).Expect(http.StatusSeeOther)
	waitFaceDown(game)
	phone.ComeBack()
	waitFaceDown(game, "Foxes 2")

	desk := game.Desk()
	desk.Tap(`[data-notice="former_station"] [data-action="remove-former"]`)
	desk.Confirm()
	waitFaceDown(game)
}

func TestAPhoneWithAStationsOwnCodeDeliversAfterALeaderHasTakenOver(t *testing.T) {
	t.Parallel()
	game := campWithActivities(t).FirewallInCamp("Night run", 0, 2)
	phone := game.PhoneOnWiFi(game.Game.Base(1))
	phone.LeaveRange()
	game.AssignLeaders(1)
	phone.NewCard("red", 3)
	phone.WiFi.Heal()
	phone.WaitVisible("#banner-replaced")
	phone.WaitWaiting(0)

	desk := game.Desk()
	desk.Tap(`[data-notice="former_station"] [data-action="dismiss"]`)
	desk.WaitGone(`[data-notice="former_station"]`)
	waitFaceDown(game, "Foxes 1")
}

func TestARefusedEntryCanBeReadOnAnyPageAndNobodySaysAllSaved(t *testing.T) {
	t.Parallel()
	camp, game, phone := phoneAtTheFoxesBase(t)
	other := camp.FirewallInCamp("Day run", 1)
	phone.NewCard("red", 3)
	fixture.DeskClient(t, camp.Server).Post("/games/"+game.Game.ID+"/delete", "").Expect(http.StatusSeeOther)
	phone.WiFi.Heal()
	phone.WaitGame(camp.Game)
	phone.WaitText("#link", "1 refused")
	desk := other.Desk()
	desk.WaitText(`[data-station="base-1"] summary`, "1 refused")

	phone.Tap("#banner-refused")
	phone.TapText("#choices .entry", "Card · Night run")
	phone.WaitText("#choices", "Card (Team: Foxes, Colour: red, Number: 3)")
	phone.WaitText("#sheet-title", "no longer on the server")
	phone.Pick("dismiss")
	phone.WaitText("#link", "All saved")
	desk.WaitText(`[data-station="base-1"] summary`, "All saved")
}
