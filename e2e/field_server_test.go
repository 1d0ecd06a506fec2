package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"testing"

	"campref/e2e/rig"
)

// LoadFile loads records from a file, and returns what the page says of it.
func (s stationPage) LoadFile(path string) string {
	s.t.Helper()
	s.Menu("load")
	s.Upload("#records-file", path)
	s.WaitVisible(`[data-option="noted"]`)
	said := s.Text("#sheet-title")
	s.Pick("noted")
	return said
}

// recordsFile is what the first base's phone would save.
func recordsFile(t *testing.T, p *playground, records ...rig.Fields) []byte {
	t.Helper()
	games, err := json.Marshal(rig.Fields{p.game.ID: records})
	if err != nil {
		t.Fatal(err)
	}
	checksum := fnv.New32a()
	_, _ = checksum.Write(games) // a hash takes all
	return fmt.Appendf(nil, `{"format":"campref-records","version":1,"crew":%q,"station":"base-1","games":%s,"checksum":%d}`,
		p.game.ID, games, checksum.Sum32())
}

func TestRecordsTravelInAFileToTheServersNewAddress(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	p.Deal(1, "yellow 3")
	stranded := p.Leader(1)
	p.Desk().ScanCode("base-1")
	p.server.Kill()
	stranded.NewCard("blue", 5)
	stranded.Guess(1, "Owls", 3)
	stranded.Tap("#menu")
	saved := stranded.Download(`[data-option="save"]`)

	old := p.server.URL
	p.server = rig.Start(t, rig.Data(p.server.DataDir))
	desk := p.Desk()
	desk.WaitText(`[data-alert="moved"]`, old)
	link, _ := desk.ScanCode("base-1")
	leader := leaderPage{openStationPage(t, link)}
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
	p := startedPlayground(t, "Foxes", "Owls")
	leader := p.Leader(2)
	const foreign = "This file holds no station's records. Choose one that a station saved."
	now := p.server.Organiser().Now()
	card := rig.Fields{"id": "a", "type": "card", "team": 1, "colour": "red", "number": 1, "at": now}
	sound := recordsFile(t, p, card)
	for path, want := range map[string]string{
		dataFile(t, nil): foreign,
		dataFile(t, []byte(`{"format":"campref-records","version":1,"ga`)):     foreign,
		dataFile(t, p.server.Organiser().Get(p.game.Path("export.json")).Body): foreign,
		dataFile(t, bytes.Replace(sound, []byte("red"), []byte("rod"), 1)):     foreign,
		dataFile(t, sound): "These records belong to another station or game. Load them on its page.",
	} {
		if said := leader.LoadFile(path); said != want {
			t.Errorf("the page says %q, want %q", said, want)
		}
	}
	leader.WaitSaved()
	p.ExpectCount("card", 0)
}

func TestAfterAnUpgradeWaitingRecordsArriveAndThePhoneMovesToTheNewPage(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t)
	phone := p.InField(p.game.Base(1))
	var oldPage, newPage string
	phone.Eval("location.pathname", &oldPage)
	phone.LeaveRange()
	phone.NewCard("blue", 5)
	p.server.Upgrade("v99.0.0")

	phone.wifi.Heal()
	phone.WaitFor(`location.pathname !== "` + oldPage + `"`)
	phone.WaitSaved()
	p.ExpectCount("card", 1)

	phone.LeaveRange()
	phone.Scan().WaitRow("blue")
	if phone.Eval("location.pathname", &newPage); newPage == oldPage {
		t.Error("out of range the code leads back to the old page")
	}
}

func TestPhonesRefillAServerThatWasRestoredFromAnOldBackup(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	leader, vendor := p.Leader(1), p.Vendor()
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	backup, spare := filepath.Join(t.TempDir(), "backup.db"), t.TempDir()
	if outcome := rig.Run(t, "backup", backup, "--data", p.server.DataDir); outcome.ExitCode != 0 {
		t.Fatal(outcome.Stderr)
	}
	vendor.Sell("Foxes", "red")
	leader.NextCard("red", 2)
	hit := p.During(func() { leader.Guess(2, "Owls", 5) })
	leader.WaitSaved()
	vendor.WaitSaved()
	var red string
	leader.Eval(`document.querySelector("#row .card").dataset.card`, &red)
	p.Record(rig.Fields{"type": "reveal", "team": 1, "card": red, "penalty": true})
	leader.TurnPenaltyCard(1)

	p.server.Kill()
	if outcome := rig.Run(t, "restore", backup, "--data", spare); outcome.ExitCode != 0 {
		t.Fatal(outcome.Stderr)
	}
	p.server = rig.Start(t, rig.Data(spare), rig.At(p.server.Addr))
	desk := p.Desk()
	desk.WaitVisible(`[data-alert="restored"]`)
	desk.WaitFacts(2, "5 credits", "2 short-circuiters")
	vendor.WaitSaved()
	// The penalty is the organiser's to give again.
	leader.WaitRow("red", "blue 5")
	leader.WaitSaved()
	leader.WaitGone("#banner-refused")
	waitEqual(t, "the sales", func() []string { return desk.Texts(`.entries [data-type="sale"] small`) }, []string{"Vendor"})
	p.ExpectCount("card", 2)
	expectStamps(t, p.Stamps("guess"), hit)
}
