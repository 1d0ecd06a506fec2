package camp

import (
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func restore(t *testing.T, camp *fixture.GameServer, backup string) {
	t.Helper()
	fixture.DeskClient(t, camp.Server).Upload("/server/restore", fixture.ReadFile(t, backup)).Expect(http.StatusSeeOther)
}

func deskOf(t *testing.T, camp *fixture.GameServer) pages.Desk {
	t.Helper()
	desk := pages.OpenDesk(t, camp.Server, "/games/"+camp.Game.ID)
	desk.WaitDesk()
	return desk
}

func TestScoresReturnWithTheirActivityAfterARestoreAndTheLeadersBaseReports(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	backup := fixture.Backup(t, camp.Server)
	camp.Record(rig.Fields{"id": "darts", "type": "activity", "name": "Darts", "scoring": "lowest", "prizes": []int{10, 4}})
	ada, ben := camp.PhoneOnWiFi(camp.Game.Stations[0]), camp.PhoneOnWiFi(camp.Game.Stations[1])
	pointsOn(ada).Choose("Darts")
	pointsOn(ada).Give("Foxes", 5)
	pointsOn(ada).Give("Owls", 2)
	ada.WaitSaved()
	ada.LeaveRange()
	ben.LeaveRange()
	pointsOn(ben).Choose("Darts")
	pointsOn(ben).Give("Foxes", 1)
	pointsOn(ben).Give("Owls", 1)
	restore(t, camp, backup)

	ada.ComeBack()
	ben.ComeBack()
	desk := deskOf(t, camp)
	desk.WaitTotals("1 Owls 10", "2 Foxes 4")
	expect.EventuallyEqual(t, "scores", func() []string { return scoresIn(camp) }, []string{
		`leader-1/0 darts team 1: 5 ""`, `leader-1/0 darts team 2: 2 ""`, `leader-2/0 darts team 1: 1 ""`, `leader-2/0 darts team 2: 1 ""`,
	})
	for _, phone := range []*fixture.Phone{ada, ben} {
		phone.WaitSaved()
		phone.WaitGone("#banner-refused")
	}

	// Undo takes back Ada's last score, and not the activity that her phone sent since.
	ada.Tap("#undo")
	ada.WaitText("#given", "Removed. Owls: 2")

	organiser := camp.Server.Organiser()
	organiser.Store(organiser.CreateGame(rig.Fields{"kind": "firewall", "camp": camp.Game.ID}), rig.Fields{"id": "start", "type": "start"})
	ada.WaitVisible("#new-card")
	ben.WaitVisible("#new-card")
	desk.Open(camp.Server.URL + "/board")
	desk.WaitFor(`document.body.innerText.includes("face down") && !document.body.innerText.includes("no word yet")`)
}

func TestScoresThatAStandInsPageSendsAgainStayTheLeaders(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	backup, ada := fixture.Backup(t, camp.Server), camp.Server.Client(camp.Game.Stations[0].Key)
	score := rig.Fields{"id": "s", "type": "score", "activity": "tents", "team": 2, "value": 4}
	ada.Store(camp.Game, score)
	desk := pages.OpenHome(t, camp.Server)
	desk.Open(camp.Server.URL + "/games/" + camp.Game.ID + "/stations/leader-1/stand-in")
	pages.Station(desk).WaitSaved()

	restore(t, camp, backup)
	expect.EventuallyEqual(t, "scores", func() []string { return scoresIn(camp) }, []string{`organiser/1 tents team 2: 4 ""`})
	expect.Equal(t, "from Ada's phone", ada.Send(camp.Game, score)[0].Status, "duplicate")
	ada.Store(camp.Game, rig.Fields{"id": "undo", "type": "void", "record": "s"})
}

func TestScoresForARemovedActivityStandInANoticeThatOneTapMends(t *testing.T) {
	t.Parallel()
	for _, remedy := range []string{"restore-activity", "move-scores"} {
		t.Run(remedy, func(t *testing.T) {
			camp := campWithActivities(t)
			phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
			pointsOn(phone).Choose("Tidy tents")
			phone.LeaveRange()
			camp.Record(rig.Fields{"type": "void", "record": "tents"}, rig.Fields{"type": "activity", "name": "Tent inspection"})
			pointsOn(phone).Give("Owls", 4)
			phone.ComeBack()

			desk := deskOf(t, camp)
			desk.WaitText(`[data-notice="removed_activity"]`, "Tidy tents")
			desk.Do(remedy)
			desk.WaitTotals("1 Owls 4", "2 Foxes 0", "2 Wolves 0", "2 Bears 0")
			desk.WaitGone(".notices")
		})
	}
}

func TestScoreForATeamThatARestoreTookAwayStandsInANoticeThatOneTapMends(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	backup := fixture.Backup(t, camp.Server)
	camp.Record(rig.Fields{"type": "addTeam", "name": "Otters"})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	pointsOn(phone).Choose("Tidy tents")
	pointsOn(phone).Give("Otters", 4)
	phone.WaitSaved()
	phone.LeaveRange()
	restore(t, camp, backup)
	phone.ComeBack()

	desk := deskOf(t, camp)
	desk.WaitText(`[data-notice="unknown_team"]`, "Otters")
	desk.Do("add-missing-team")
	desk.WaitTotals("1 Otters 4", "2 Foxes 0", "2 Owls 0", "2 Wolves 0", "2 Bears 0")
	phone.WaitTexts(`#teams [data-team="5"] small`, "4")
}
