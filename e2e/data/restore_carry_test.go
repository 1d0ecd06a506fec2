package data

import (
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// restores are the two ways to restore a backup.
var restores = map[string]func(t *testing.T, server *rig.Server, backup string){
	"page": func(t *testing.T, server *rig.Server, backup string) {
		fixture.DeskClient(t, server).Upload("/server/restore", fixture.ReadFile(t, backup)).Expect(http.StatusSeeOther)
	},
	"command": func(t *testing.T, server *rig.Server, backup string) {
		server.Stop()
		fixture.Run(t, "restore", backup, "--data", server.DataDir)
		server.Restart()
	},
}

func campOfAdaAndBen(t *testing.T) *fixture.GameServer {
	t.Helper()
	return fixture.NewGame(t, rig.Fields{"kind": "camp", "leaders": []string{"Ada", "Ben"}}, "Foxes", "Owls", "Wolves")
}

func TestEitherKindOfRestoreTakesThePlayOfWhoeverHasHeldAStationSince(t *testing.T) {
	t.Parallel()
	for name, restore := range restores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			camp := campOfAdaAndBen(t)
			g := camp.FirewallInCamp("Night run", 1, 2)
			backup := fixture.Backup(t, g.Server)
			g.AssignLeaders(0, 1)
			helper := fixture.Games(g.Server)[0].Base(1).Key

			restore(t, g.Server, backup)
			g.RecordAs(camp.Game.Stations[0].Key, fixture.Card("adas", 1, 2, "blue", 4))
			g.RecordAs(helper, fixture.Card("helpers", 2, 1, "red", 4))
			var noticed [][]string
			for _, notice := range g.Server.Organiser().Notices(g.Game) {
				if notice.Code == "former_station" {
					noticed = append(noticed, notice.Records)
				}
			}
			expect.Equal(t, "the notices", noticed, [][]string{{"adas"}, {"helpers"}})
		})
	}
}

func TestAFreezeSurvivesWhenTooOldABackupIsRestoredFirst(t *testing.T) {
	t.Parallel()
	for name, restore := range restores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			camp := campOfAdaAndBen(t)
			tooOld := fixture.Backup(t, camp.Server)
			g := camp.FirewallInCamp("Night run", 1, 2)
			right := fixture.Backup(t, g.Server)
			g.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "freeze"})

			restore(t, g.Server, tooOld)
			restore(t, g.Server, right)
			expect.Contains(t, string(g.Server.Public().Get(g.Game.Path("standings")).Expect(http.StatusOK).Body), `"frozen":true`)
		})
	}
}
