package network

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// recordsFile is what the first base's phone would save.
func recordsFile(t *testing.T, g *fixture.GameServer, records ...rig.Fields) []byte {
	t.Helper()
	games, err := json.Marshal(rig.Fields{g.Game.ID: records})
	if err != nil {
		t.Fatal(err)
	}
	checksum := fnv.New32a()
	_, _ = checksum.Write(games) // a hash takes all
	return fmt.Appendf(nil, `{"format":"campref-records","version":1,"crew":%q,"station":"base-1","games":%s,"checksum":%d}`,
		g.Game.ID, games, checksum.Sum32())
}

func TestRecordsTravelInAFileToTheServersNewAddress(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "yellow 3")
	stranded := g.Base(1)
	g.Desk().ScanCode("base-1")
	g.Server.Kill()
	stranded.NewCard("blue", 5)
	stranded.Guess(1, "Owls", 3)
	stranded.Tap("#menu")
	saved := stranded.Download(`[data-option="save"]`)

	old := g.Server.URL
	g.MoveServer()
	desk := g.Desk()
	desk.WaitText(`[data-alert="moved"]`, old)
	link, _ := desk.ScanCode("base-1")
	leader := pages.Base{Station: pages.OpenStation(t, link)}
	for _, want := range []string{"2 new records loaded", "0 new records loaded"} {
		if said := leader.LoadFile(saved); said != want {
			t.Errorf("the page says %q, want %q", said, want)
		}
	}
	leader.WaitRow("yellow 3", "blue")
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	desk.Tap(`[data-alert="moved"] button`)
	desk.WaitGone(`[data-alert="moved"]`)
}

func TestAWrongFileOfRecordsIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	leader := g.Base(2)
	const foreign = "This file holds no station's records. Choose one that a station saved."
	now := g.Server.Organiser().Now()
	card := rig.Fields{"id": "a", "type": "card", "team": 1, "colour": "red", "number": 1, "at": now}
	sound := recordsFile(t, g, card)
	for path, want := range map[string]string{
		fixture.WriteFile(t, nil): foreign,
		fixture.WriteFile(t, []byte(`{"format":"campref-records","version":1,"ga`)):     foreign,
		fixture.WriteFile(t, g.Server.Organiser().Get(g.Game.Path("export.json")).Body): foreign,
		fixture.WriteFile(t, bytes.Replace(sound, []byte("red"), []byte("rod"), 1)):     foreign,
		fixture.WriteFile(t, sound): "These records belong to another station or game. Load them on its page.",
	} {
		if said := leader.LoadFile(path); said != want {
			t.Errorf("the page says %q, want %q", said, want)
		}
	}
	leader.WaitSaved()
	g.ExpectCount("card", 0)
}

func TestAfterAnUpgradeWaitingRecordsArriveAndThePhoneMovesToTheNewPage(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	phone := g.PhoneOnWiFi(g.Game.Base(1))
	var oldPage, newPage string
	phone.Eval("location.pathname", &oldPage)
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	g.Server.Upgrade("v99.0.0")

	phone.WiFi.Heal()
	phone.WaitFor(`location.pathname !== "` + oldPage + `"`)
	phone.WaitSaved()
	g.ExpectCount("card", 1)

	phone.LeaveRange()
	phone.Scan().WaitRow("blue")
	if phone.Eval("location.pathname", &newPage); newPage == oldPage {
		t.Error("out of range the code leads back to the old page")
	}
}

func TestPhonesRefillAServerThatWasRestoredFromAnOldBackup(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	leader, vendor := g.Base(1), g.Vendor()
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	backup, spare := filepath.Join(t.TempDir(), "backup.db"), t.TempDir()
	if outcome := rig.Run(t, "backup", backup, "--data", g.Server.DataDir); outcome.ExitCode != 0 {
		t.Fatal(outcome.Stderr)
	}
	vendor.Sell("Foxes", "red")
	leader.NextCard("red", 2)
	hit := g.During(func() { leader.Guess(2, "Owls", 5) })
	leader.WaitSaved()
	vendor.WaitSaved()
	var red string
	leader.Eval(`document.querySelector("#row .slot").dataset.card`, &red)
	g.Record(rig.Fields{"type": "reveal", "team": 1, "card": red, "penalty": true})
	leader.TurnPenaltyCard(1)

	g.Server.Kill()
	if outcome := rig.Run(t, "restore", backup, "--data", spare); outcome.ExitCode != 0 {
		t.Fatal(outcome.Stderr)
	}
	g.Server = rig.Start(t, rig.Data(spare), rig.At(g.Server.Addr))
	desk := g.Desk()
	desk.WaitVisible(`[data-alert="restored"]`)
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	vendor.WaitSaved()
	// The penalty is the organiser's to give again.
	leader.WaitRow("red", "blue 5")
	leader.WaitSaved()
	leader.WaitGone("#banner-refused")
	desk.GoTo("history")
	expect.EventuallyEqual(t, "the sales", func() []string { return desk.Texts(`.entries [data-type="sale"] small`) }, []string{"Vendor"})
	g.ExpectCount("card", 2)
	fixture.ExpectStamps(t, g.Stamps("guess"), hit)
}
