package handlers_test

import (
	"fmt"
	"strconv"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestYesterdaysSlipIsEnteredForYesterdayAndTheWholeCampHasBothDays(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("tents", "Tents", "scoring", "highest", "results", "single", "daily", true), campActivity("bonus", "Bonus"), raftRace())
	desk.SaveCells("Tents", "Otters", "9", "Kites", "8")
	desk.Do("previous-day")
	desk.ExpectTexts(pages.Cell("Otters", "Tents"), "")
	desk.SaveCells("Tents", "Otters", "5", "Kites", "7")
	desk.SaveCells("Rafts", "Stoats", "1:02:03")
	desk.SaveCells("Bonus", "Newts", "+5")
	desk.ExpectTexts("#camp-table-title", "Yesterday · Day 1")
	desk.Do("next-day")
	desk.ExpectTexts("thead a", "Tents", "Bonus")
	desk.ExpectTexts(`[data-team="1"] .sum`, "4", "3", "7")
	desk.SaveCells("Bonus", "Newts", "1 000")
	desk.Do("whole-camp")
	desk.ExpectTexts("thead a", "Day 1", "Day 2", "Tents", "Bonus", "Rafts", "Tents", "Bonus")
	desk.ExpectTexts(`[data-team="4"] td`, "", "5", "", "", "1000", "1005")
	desk.ExpectTexts(`[data-team="3"] td`, "", "", "4", "", "", "4")
}

func TestAnAddressKeptFromYesterdayDoesNotShowYesterdaysRaceAsTodays(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("bonus", "Bonus"), raftRace())
	desk.Do("previous-day")
	desk.SaveCells("Rafts", "Stoats", "2:03")
	desk.Open("/games/" + g.Game.ID + "?activity=raft")
	desk.ExpectTexts("#camp-table-title", "Today · Day 2")
	desk.ExpectTexts("thead a", "Bonus")
}

func TestAPlannedWeekLeavesTheDeskToToday(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	for i := range 9 {
		g.Record(campActivity(fmt.Sprint("a", i), fmt.Sprint("Stage ", i), "typed", true))
	}
	g.Record(rig.Fields{"type": "placing", "activity": "a0", "ranks": []int{1, 2, 3, 4}})
	desk.ExpectTexts("thead a", "Stage 0", "Stage 1", "Stage 2")
	desk.Tap("#planned summary")
	desk.TapText("#planned a", "Stage 7")
	desk.SaveCells("Stage 7", "Newts", "1.", "Otters", "x")
	desk.ExpectTotals("1 Otters 5", "1 Newts 5", "3 Kites 3", "4 Stoats 2")
}

func TestTheServerSavesNoDoubtfulCellUntilItsQueryIsAnswered(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace())
	desk.Type(pages.Cell("Stoats", "Rafts"), "2:40")
	g.RecordAs(g.Game.Stations[0].Key, campScore("raft", 3, 170))
	desk.SaveCells("Rafts", "Otters", "2.30", "Kites", "0:00", "Newts", "2 5")
	desk.ExpectTexts(".query label", "2:30", "0:02.3", "gave up", "0:00", "2:40", "2:50")
	desk.ExpectText(".query", "Ada has already entered 2:50")
	desk.ExpectText(".query", "“2 5”")
	for _, answer := range []string{"2:30", "gave up", "2:40"} {
		desk.Tap(fmt.Sprintf(".query [value=%q]", answer))
	}
	g.ExpectCount("score", 1)
	desk.SaveCells("Rafts", "Newts", "2:55")
	desk.ExpectTexts("[data-cell]", "2:30", "2:40", "2:55", "gave up")

	desk.SaveCells("Rafts", "Kites", "25:00")
	desk.ExpectTexts(".query legend", "That is far from the other results.")
	desk.Tap(".query input")
	desk.Save()
	desk.ExpectTexts("[data-cell]", "2:30", "2:40", "2:55", "25:00")
	desk.ExpectNo("[data-notice]")
}

func TestASaveLeavesWhatALeaderGaveMeanwhileAndABlankCellRemovesItsResult(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace(), campScore("raft", 1, 60), campScore("raft", 2, 70))
	desk.Type(pages.Cell("Otters", "Rafts"), "")
	g.RecordAs(g.Game.Stations[0].Key, campScore("raft", 3, 80))
	desk.SaveCells("Rafts", "Kites", "1:25")
	desk.ExpectTotals("1 Stoats 4", "2 Kites 3", "3 Otters 0", "3 Newts 0")
}

func TestARoundsPageTakesPenaltiesGivingUpAndEachChildsResults(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace(), campActivity("bows", "Archery", "scoring", "highest", "results", "best", "perChild", true))
	desk.TapText("thead a", "Rafts")
	desk.Type(pages.Cell("Otters", "Rafts · Penalty or bonus"), "0:30")
	desk.Type(pages.Cell("Newts", "Rafts · Penalty or bonus"), "2:00")
	desk.SaveCells("Rafts", "Otters", "1:00", "Kites", "1:10", "Stoats", "x")
	desk.ExpectTexts(".outcome", "1:30 · 2nd place · 3 points", "1st place · 4 points", "4th place · 1 point", "")
	desk.Tap("#cancel")

	desk.TapText("thead a", "Archery")
	desk.SaveCells("Archery", "Zdenka", "7", "Tom", "5", "Yaroslav", "8")
	desk.Type(pages.Cell("Yaroslav", "Archery · Penalty or bonus"), "2")
	desk.SaveCells("Archery", "Zdenka", "9")
	desk.ExpectTexts(".query label", "−2", "+2")
	desk.Tap(".query input")
	desk.Tap("#save")
	desk.ExpectTexts(".outcome", "9 · 1st place · 12 points", "3rd place · 0 points", "6 · 2nd place · 6 points")
}

func TestAScoreInTheWrongActivityIsMovedAtTheDesk(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("bonus", "Bonus"), campActivity("tents", "Tents", "scoring", "highest", "results", "single", "daily", true))
	g.RecordAs(g.Game.Stations[0].Key, campScore("bonus", 2, 9))
	desk.TapText("thead a", "Bonus")
	desk.Tap(".records a")
	desk.Choose("[name=activity]", "Tents")
	desk.Tap("#save")
	desk.Tap("#cancel")
	desk.ExpectTexts(pages.Cell("Kites", "Tents"), "9")
	desk.ExpectTotals("1 Kites 4", "2 Otters 0", "2 Stoats 0", "2 Newts 0")
}

func TestHistoryWordsEveryRecordOfACamp(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace(), campActivity("bows", "Archery", "perChild", true),
		rig.Fields{"type": "depart", "activity": "raft"}, rig.Fields{"type": "depart", "activity": "raft", "team": 2},
		rig.Fields{"type": "arrive", "activity": "raft", "team": 2}, campScore("raft", 2, 30, "adjustment", true),
		rig.Fields{"type": "score", "activity": "raft", "team": 3, "unfinished": true}, campScore("bows", 1, 7, "child", 2),
		rig.Fields{"type": "placing", "activity": "raft", "ranks": []any{2, 1, nil, nil}}, rig.Fields{"type": "showNames", "shown": true},
		rig.Fields{"type": "ruling", "team": 1, "playoff": 1, "reason": "a sprint"}, rig.Fields{"type": "end"}, rig.Fields{"type": "final"})
	desk.GoTo("history")
	for _, words := range []string{
		"Rafts: all started at", "Rafts: Kites started at", "Rafts: Kites finished at", "Rafts: Kites penalty +0:30", "Rafts: Stoats gave up",
		"Archery: Tom (Otters) 7", "Rafts: Kites 1st place, Otters 2nd place", "names shown", "Otters: a sprint", "declared final",
	} {
		desk.ExpectText(".entries .what", words)
	}
}

func TestAHundredTeamsAreTypedInWithOneSave(t *testing.T) {
	t.Parallel()
	var teams, typed []string
	for i := 1; i <= 100; i++ {
		teams, typed = append(teams, fmt.Sprint("Patrol ", i)), append(typed, fmt.Sprint("Patrol ", i), strconv.Itoa(1000-i))
	}
	g := fixture.NewGame(t, rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, teams...)
	g.Record(raftRace())
	desk := openDesk(g)
	desk.SaveCells("Rafts", typed...)
	desk.ExpectTexts("tbody tr:first-child .name, tbody tr:first-child .total, tbody tr:last-child .total", "Patrol 100", "100", "1")
}
