package handlers_test

import (
	"slices"
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/inprocess"
	"campref/e2e/rig"
)

// The activities have none of the fields that say what they are, like those of earlier releases.
func TestEachSlipHasANoticeWhoseRemedyGivesTheRightWinner(t *testing.T) {
	t.Parallel()
	timed := func() rig.Fields {
		return campActivity("a", "Run", "scoring", "lowest", "unit", "seconds", "closed", true)
	}
	for name, c := range map[string]struct {
		activity       rig.Fields
		scores         []rig.Fields
		notice, remedy string
		totals         []string
	}{
		"a time that a spare phone sent again, counted as a race": {
			timed(), slices.Concat(scoresInTurn("a", 60), scoresInTurn("a", 60, 70, 80, 90)), "repeated_score", "Count it as a race",
			[]string{"1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1"},
		},
		"a time that a spare phone sent again, removed": {
			timed(), slices.Concat(scoresInTurn("a", 60), scoresInTurn("a", 60, 70, 80, 90)), "repeated_score", "Keep 1:00",
			[]string{"1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1"},
		},
		"one run short, marked": {
			timed(), slices.Concat(scoresInTurn("a", 41, 44, 50, 70), scoresInTurn("a", 40, 43, 45)), "missing_score", "Newts did not finish",
			[]string{"1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1"},
		},
		"a time of nothing": {
			timed(), scoresInTurn("a", 60, 70, 80, 0), "odd_score", "Newts did not finish",
			[]string{"1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, desk := newDeskCamp(t)
			g.Record(c.activity)
			g.RecordAs(g.Game.Stations[0].Key, c.scores...)
			desk.TapText("[data-notice="+c.notice+"] button", c.remedy)
			desk.ExpectTotals(c.totals...)
			desk.ExpectNo("[data-notice]")
		})
	}
}

func TestAnExtraDigitIsCorrectedFromItsNotice(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("a", "Tents"))
	g.RecordAs(g.Game.Stations[0].Key, scoresInTurn("a", 8, 7, 9, 775)...)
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
	g, desk := newDeskCamp(t)
	g.Record(campActivity("a", "Run", "scoring", "lowest", "unit", "seconds", "closed", true))
	g.RecordAs(g.Game.Stations[0].Key, scoresInTurn("a", 60, 70)...)
	g.RecordAs(g.Game.Stations[1].Key, campScore("a", 3, 65), campScore("a", 4, 75))
	desk.ExpectTotals("1 Otters 4", "2 Stoats 3", "3 Kites 2", "4 Newts 1")
	desk.ExpectNo("[data-notice]")
}

func TestAGapIsProgressUntilScoringStopsAndATeamThatIsARunShortIsLastAsCheckpoints(t *testing.T) {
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
	desk.TapText("[data-notice=missing_score] button", "Count it as checkpoints")
	desk.ExpectTotals("1 Rysové 3", "2 Káňata 2", "3 Bobři 1")
}

func TestAFalseStartIsSettledInOneTap(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace(), rig.Fields{"type": "depart", "activity": "raft"}, rig.Fields{"type": "depart", "activity": "raft"})
	desk.Tap("[data-notice=repeated_start] [data-action=keep-start]")
	desk.ExpectNo("[data-notice]")
	g.ExpectCount("void", 1)
}
