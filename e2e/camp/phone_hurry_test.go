package camp

import (
	"fmt"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestThePhonesBackButtonGoesBackOneScreenAtATime(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	camp.Record(
		rig.Fields{"type": "members", "team": 1, "names": []string{"Eva"}},
		rig.Fields{"type": "activity", "name": "Berries", "perChild": true},
	)
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.GoToDay("Yesterday")
	ada.Choose("Berries")
	ada.TapTeams("Foxes", "Eva")
	for _, screen := range []string{`#teams [data-child="1"]`, `#teams [data-team="2"]`, "#today", "body:not(.earlier) #list"} {
		ada.Eval(`history.back()`, nil)
		ada.WaitVisible(screen)
	}
	camp.ExpectCount("score", 0)
}

func TestDoubleTapsCountOnceAndWhatUndoTookCanBeBroughtBack(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.Tap("#new-contest")
	ada.Type("#contest-name", "Rafts")
	ada.DoubleTap("[data-kind=race]")
	ada.Tap("#start")
	ada.DoubleTap("#go")
	ada.DoubleTap(`#teams [data-team="2"]`)
	ada.WaitText("#progress", "3 of 4 to go")
	ada.Back()
	ada.Choose("Tidy tents")
	ada.Give("Foxes", 4)
	ada.DoubleTap("#undo")
	ada.WaitText("#given", "Removed. Foxes: 4")
	ada.Tap("#undo")
	ada.WaitText("#given", "· Rafts")
	ada.Correct("Owls", "restore")
	ada.Correct("Foxes", "restore")
	ada.Tap("#undo")
	ada.WaitText("#given", "Removed. Foxes: 4")
	ada.Back()
	ada.Choose("Rafts")
	ada.WaitText("#progress", "3 of 4 to go")
	ada.WaitSaved()
	for kind, want := range map[string]int{"activity": 4, "depart": 1, "arrive": 1, "score": 1} {
		camp.ExpectCount(kind, want)
	}
}

func TestWhatComesInWhileAQuestionIsOpenIsTakenIntoAccount(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"})
	camp.Record(rig.Fields{"id": "quiz", "type": "activity", "name": "Quiz", "scoring": "highest", "results": "single"})
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.Choose("Quiz")
	ada.TapTeams("Bears")
	ada.Tap("#other-value")
	for team, value := range []int{70, 80, 75, 77} {
		camp.RecordAs(camp.Game.Stations[1].Key, rig.Fields{"type": "score", "activity": "quiz", "team": team + 1, "value": value})
	}
	camp.Record(
		rig.Fields{"type": "dropTeam", "team": 1},
		rig.Fields{"type": "addTeam", "name": "Otters"},
		rig.Fields{"type": "rename", "team": 4, "name": "Grizzlies"},
	)
	ada.WaitText("#sheet-title", "Grizzlies")
	ada.Key("775")
	ada.Pick("odd")
	ada.WaitText("#query", "Somebody else has entered: 77")
	ada.Pick("keep")

	ada.TapTeams("Otters")
	camp.Record(rig.Fields{"type": "fix", "record": "quiz", "closed": true})
	ada.WaitText("#title", "Day 1")
	ada.Tap(`#choices [data-number="9"]`)
	ada.WaitText("#given", "Otters: 9")
	ada.WaitSaved()
	expect.Equal(t, "Ada's scores", scoresIn(camp)[4:], []string{`leader-1/0 quiz team 5: 9 ""`})
}

func TestADailyRoundKeepsItsDayPastFourOnlyWhileTheLeaderIsAtWork(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	camp.Record(rig.Fields{"type": "activity", "name": "Watch", "scoring": "highest", "results": "single", "daily": true})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0], pages.SettableClock(0))
	ada := pointsOn(phone)
	phone.LeaveRange()
	year, month, day := time.Now().Date()
	ada.PassTime(time.Until(time.Date(year, month, day+1, 3, 55, 0, 0, time.Local)))
	ada.Choose("Watch")
	ada.Give("Foxes", 8)
	ada.TapTeams("Owls")
	ada.PassTime(6 * time.Minute)
	ada.WaitVisible("body.earlier")
	ada.Tap(`#choices [data-number="6"]`)
	ada.WaitKeys("✓ 8", "✓ 6")

	// The phone spends the rest of the night in a pocket, with a question open.
	ada.TapTeams("Foxes")
	ada.PassTime(3 * time.Hour)
	ada.WaitGone("#sheet")
	ada.WaitVisible("body:not(.earlier) #list")
	ada.Choose("Watch")
	ada.Give("Foxes", 2)
	phone.ComeBack()
	expect.Equal(t, "the rounds", fmt.Sprint(activityIn(camp, "Watch").Rounds), "[{[8 6]} {[2 0]}]")
}

func TestAnOddValueIsQueriedAlsoOnTheKeyOfARecentValue(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"})
	camp.Record(rig.Fields{"id": "tents", "type": "activity", "name": "Tents", "scoring": "highest", "results": "single", "daily": true})
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.GoToDay("Yesterday")
	ada.Choose("Tents")
	ada.GiveOther("Bears", "775")
	ada.Back()
	ada.Tap("#today")
	ada.Choose("Tents")
	for _, team := range []string{"Foxes", "Owls", "Wolves"} {
		ada.Give(team, 8)
	}
	ada.Give("Bears", 775)
	ada.WaitText("#query", "775?")
	ada.Pick("retype")
	ada.Tap(`#choices [data-number="7"]`)
	ada.WaitKeys("✓ 8", "✓ 8", "✓ 8", "✓ 7")
}

func TestAContestPaysTheCampsUsualPrizesAndLeavesItsLeadersListOnceTheOrganiserHasPlacedIt(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls", "Wolves")
	camp.Record(rig.Fields{"type": "activity", "name": "Stage", "typed": true, "prizes": []int{50, 45, 40}})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	ada := pointsOn(phone)
	phone.LeaveRange()
	ada.NewContest("Tug", "order")
	ada.TapTeams("Owls", "Foxes", "Wolves")
	phone.ComeBack()
	tug := activityIn(camp, "Tug")
	expect.Equal(t, "points", tug.Points, []float64{45, 50, 40})

	camp.Record(rig.Fields{"type": "fix", "record": tug.ID, "closed": false}, rig.Fields{"type": "placing", "activity": tug.ID, "ranks": []int{1, 2, 3}})
	ada.WaitTexts("#activities [data-activity] [data-slot=name]", "Stage")
}

func TestAnotherTryOfAChildWhoHasMovedCountsForTheTeamForWhichTheyTookPart(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "members": [][]string{{"Eva", "Jan"}, {"Ola"}}}, "Foxes", "Owls")
	camp.Record(
		rig.Fields{"id": "bows", "type": "activity", "name": "Archery", "scoring": "highest", "results": "best", "perChild": true},
		rig.Fields{"type": "score", "activity": "bows", "team": 1, "child": 2, "value": 9},
		rig.Fields{"type": "score", "activity": "bows", "team": 2, "child": 3, "value": 4},
		rig.Fields{"type": "child", "child": 2, "team": 2},
	)
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.Choose("Archery")
	ada.TapTeams("Owls")
	ada.Give("Jan", 7)
	ada.WaitSaved()
	expect.Equal(t, "the teams' means", activityIn(camp, "Archery").Totals, []float64{12, 0})
}
