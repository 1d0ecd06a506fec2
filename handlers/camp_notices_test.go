package handlers_test

import (
	"slices"
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/inprocess"
	"campref/e2e/rig"
)

// importSlip opens the desk of a camp from testdata/camp-slips. These are exports of format 2, whose activities do not
// say what they are.
func importSlip(t *testing.T, name string) *browser {
	t.Helper()
	server := rig.Start(t)
	camp := server.Organiser().Post("/api/games/import", fixture.ReadFile(t, "testdata", "camp-slips", name+".json")).Game()
	return openAsOrganiser(t, server, "/games/"+camp.ID)
}

func TestEachSlipKeepsItsStoredTableAndHasANoticeWhoseRemedyGivesTheRightWinner(t *testing.T) {
	t.Parallel()
	ottersWin := []string{"1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1"}
	ottersLose := []string{"1 Kites 4", "2 Stoats 3", "3 Newts 2", "4 Otters 1"}
	bobriWin, bobriLose := []string{"1 Bobři 3", "2 Rysové 2", "3 Káňata 1"}, []string{"1 Rysové 3", "2 Káňata 2", "3 Bobři 1"}
	for _, c := range []struct {
		file, notice, remedy string
		stored, mended       []string
	}{
		{"twice-spare-phone", "repeated_score", "Count it as a race", ottersLose, ottersWin},
		{"twice-spare-phone", "repeated_score", "Keep 1:00", ottersLose, ottersWin},
		{"dnf-one-run-short", "missing_score", "Bobři did not finish", bobriWin, bobriLose},
		{"dnf-zero-time", "odd_score", "Newts did not finish", []string{"1 Newts 4", "2 Otters 3", "3 Kites 2", "4 Stoats 1"}, ottersWin},
	} {
		t.Run(c.file+"/"+c.remedy, func(t *testing.T) {
			t.Parallel()
			desk := importSlip(t, c.file)
			desk.ExpectTotals(c.stored...)
			desk.TapText("[data-notice="+c.notice+"] button", c.remedy)
			desk.ExpectTotals(c.mended...)
			desk.ExpectNo("[data-notice]")
		})
	}
}

func TestAsCheckpointsATeamThatIsARunShortIsLastAndItsRunIsStillAskedFor(t *testing.T) {
	t.Parallel()
	desk := importSlip(t, "dnf-one-run-short")
	desk.TapText("[data-notice=missing_score] button", "Count it as checkpoints")
	desk.ExpectTotals("1 Rysové 3", "2 Káňata 2", "3 Bobři 1")
	desk.ExpectText("[data-notice=missing_score]", "Bobři")
}

func TestAnExtraDigitIsCorrectedFromItsNotice(t *testing.T) {
	t.Parallel()
	desk := importSlip(t, "slip-extra-digit")
	desk.ExpectTotals("1 Newts 775", "2 Stoats 9", "3 Otters 8", "4 Kites 7")
	desk.Tap("[data-notice=odd_score] [data-action=correct]")
	desk.Fill("value", "7,75")
	desk.Tap("#save")
	desk.Tap("#confirm")
	desk.Tap("#cancel")
	desk.ExpectTotals("1 Stoats 9", "2 Otters 8", "3 Newts 7.75", "4 Kites 7")
	desk.ExpectNo("[data-notice]")
}

func TestHeatsInTwoLanesRaiseNoNotice(t *testing.T) {
	t.Parallel()
	desk := importSlip(t, "heats-two-lanes")
	desk.ExpectTotals("1 Otters 4", "2 Stoats 3", "3 Kites 2", "4 Newts 1")
	desk.ExpectNo("[data-notice]")
}

func TestAGapIsProgressUntilScoringStops(t *testing.T) {
	t.Parallel()
	clock := new(inprocess.Clock)
	g := &fixture.GameServer{T: t, Server: rig.Start(t, inprocess.Server(clock))}
	g.CreateGame(rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, "Rysové", "Káňata", "Bobři")
	g.Record(campActivity("a", "Runs", "scoring", "lowest", "unit", "seconds"))
	g.RecordAs(g.Game.Stations[0].Key, slices.Concat(scoresInTurn("a", 41, 44, 70), scoresInTurn("a", 40, 43))...)
	desk := openDesk(g)
	desk.ExpectTexts("thead small", "2 of 3")
	desk.ExpectNo("[data-notice]")
	desk.Do("end")
	desk.ExpectText("[data-under-way]", "Runs")
	desk.Tap("#cancel")

	clock.Advance(30 * time.Minute)
	desk.ExpectNo("thead small")
	desk.ExpectText("[data-notice=missing_score]", "Bobři")
}

func TestAFalseStartIsSettledInOneTap(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace(), rig.Fields{"type": "depart", "activity": "raft"}, rig.Fields{"type": "depart", "activity": "raft"})
	desk.Tap("[data-notice=repeated_start] [data-action=keep-start]")
	desk.ExpectNo("[data-notice]")
	g.ExpectCount("void", 1)
}

func TestALeadersContestThatPaysTooLittleAndLeavesATeamOutIsMendedFromItsNotices(t *testing.T) {
	t.Parallel()
	clock := new(inprocess.Clock)
	g := &fixture.GameServer{T: t, Server: rig.Start(t, inprocess.Server(clock))}
	g.CreateGame(rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, "Otters", "Kites", "Stoats", "Newts")
	g.Record(campActivity("stage", "Stage", "typed", true, "prizes", []int{50, 45, 40, 35}))
	g.RecordAs(g.Game.Stations[0].Key, campActivity("tug", "Tug", "typed", true), rig.Fields{"type": "placing", "activity": "tug", "ranks": []int{1, 2, 3}})
	desk := openDesk(g)
	desk.TapText("[data-notice=default_prizes] button", "Pay 50 45 40…")
	desk.ExpectText("thead", "3 of 4")
	desk.ExpectNo("[data-notice]")
	clock.Advance(30 * time.Minute)
	desk.Tap("[data-notice=missing_place] [data-action=place-last]")
	desk.ExpectTotals("1 Otters 50", "2 Kites 45", "3 Stoats 40", "4 Newts 35")
	desk.ExpectNo("[data-notice]")
}
