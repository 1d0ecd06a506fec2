package camp

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/inprocess"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// storedActivity is an activity as the organiser sees it. A team without a total has 0.
type storedActivity struct {
	ID, Name       string
	Totals, Points []float64
	Rounds         []struct{ Totals []float64 }
}

func activityIn(camp *fixture.GameServer, name string) (found storedActivity) {
	var view struct{ Activities []storedActivity }
	camp.Server.Organiser().Get(camp.Game.Path("view")).Expect(http.StatusOK).Decode(&view)
	for _, activity := range view.Activities {
		if activity.Name == name {
			found = activity
		}
	}
	return found
}

func TestATugOfWarForSixTeamsTakesEightTapsAndOutlastsARestore(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls", "Wolves", "Bears", "Lynxes")
	backup := fixture.Backup(t, camp.Server)
	camp.Record(rig.Fields{"type": "addTeam", "name": "Otters"})
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	ada := pointsOn(phone)
	phone.LeaveRange()
	ada.Tap("#new-contest")
	ada.Type("#contest-name", " Tug of war ")
	naming := ada.Taps()
	ada.Tap("[data-kind=order]")
	ada.TapTeams("Otters", "Owls", "Foxes", "Bears", "Wolves", "Lynxes")
	expect.Equal(t, "taps besides the name", 1+ada.Taps()-naming, 8)
	phone.ComeBack()

	phone.LeaveRange()
	ada.TapTeams("Foxes")
	ada.Pick("tie")
	ada.TapTeams("Lynxes")
	ada.Pick("up")
	ada.WaitKeys("2.", "2.", "6.", "4.", "5.", "1.")
	ada.Back()
	ada.NewContest("Sketchs", "order")
	ada.TapTeams("Bears", "Owls")
	ada.Tap("#undo")
	ada.TapTeams("Foxes")
	ada.Correct("New contest: Sketchs", "name")
	ada.Type("#contest-name", "Sketches")
	ada.Tap("#choices .primary")

	// Otters' number goes to another team before they are added again.
	restore(t, camp, backup)
	camp.Record(rig.Fields{"type": "addTeam", "name": "Moles"}, rig.Fields{"type": "addTeam", "name": "Otters"})
	phone.ComeBack()
	expect.Equal(t, "the tug of war", activityIn(camp, "Tug of war").Points, []float64{5, 5, 1, 3, 2, 0, 6})
	expect.Equal(t, "the sketches", activityIn(camp, "Sketches").Points, []float64{4, 0, 0, 5, 0, 0, 0})
	ada.WaitGone("#banner-refused")
	ada.Back()
	ada.Choose("Tug of war")
	ada.WaitTexts(`#teams [data-team="7"] small`, "1.")
}

func TestAStartAndAFinishOnTwoPhonesOutOfRangeMakeATime(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"})
	start := camp.PhoneOnWiFi(camp.Game.Stations[0], pages.SettableClock(7*time.Minute))
	finish := camp.PhoneOnWiFi(camp.Game.Stations[1], pages.SettableClock(-time.Hour))
	ada, ben := pointsOn(start), pointsOn(finish)
	ada.NewContest("Rafts", "race")
	ben.Choose("Rafts")
	start.LeaveRange()
	finish.LeaveRange()

	firstHeat := camp.During(func() { ada.Start("Foxes", "Owls") })
	ada.WaitVisible(`#teams [data-team="2"][data-since]`)
	ben.WaitPastStampOf(ada.Station)
	owls := camp.During(func() { ben.TapTeams("Owls") })
	secondHeat := camp.During(func() { ada.Start("Wolves") })
	ben.WaitPastStampOf(ada.Station)
	wolves := camp.During(func() { ben.TapTeams("Wolves") })
	ben.ByHand("Bears")
	ben.Key("0:00")
	ben.Pick("unfinished")
	ben.WaitKeys("✓ finished", "✓ finished", "did not finish")
	ada.ByHand("Owls")
	ada.Tap("#adjust")
	ada.Key("2.30")
	ada.Pick("150")

	finish.ComeBack()
	start.ComeBack()
	departs, arrives := camp.Stamps("depart"), camp.Stamps("arrive")
	fixture.ExpectStamps(t, departs, firstHeat, firstHeat, secondHeat)
	fixture.ExpectStamps(t, arrives, owls, wolves)
	hundredths := []int64{(arrives[0]-departs[1])/10 + 15000, (arrives[1] - departs[2]) / 10}
	expect.Equal(t, "totals", activityIn(camp, "Rafts").Totals, []float64{0, float64(hundredths[0]) / 100, float64(hundredths[1]) / 100, 0})
	ben.WaitVisible(`#teams [data-team="1"][data-since]`)
	ben.WaitText(`#teams [data-team="2"]`, fmt.Sprintf("✓ %d:%02d", hundredths[0]/6000, hundredths[0]/100%60))
	ben.Back()
	ben.WaitTexts("#activities small", "running")
}

func TestWithTheServerOffANewDayClearsTheListAndYesterdaysSlipCountsForYesterday(t *testing.T) {
	t.Parallel()
	var clock inprocess.Clock
	camp := &fixture.GameServer{T: t, Server: rig.Start(t, inprocess.Server(&clock))}
	camp.CreateGame(rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	camp.Record(
		rig.Fields{"type": "activity", "name": "Tents", "scoring": "highest", "results": "single", "daily": true},
		rig.Fields{"type": "activity", "name": "Quiz", "scoring": "highest", "results": "single"},
		rig.Fields{"type": "activity", "name": "Bonus"},
		rig.Fields{"type": "activity", "name": "Over", "closed": true},
	)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0], pages.SettableClock(0))
	ada := pointsOn(phone)
	ada.Choose("Quiz")
	ada.Give("Owls", 3)
	ada.WaitHeardBack()
	camp.Server.Stop()
	ada.WaitVisible("#banner-lost")
	ada.Back()
	ada.Choose("Tents")
	ada.Give("Foxes", 8)

	ada.PassTime(24 * time.Hour)
	ada.WaitText("#title", "Day 2")
	ada.WaitTexts("#activities button", "Tents", "Bonus")
	before := ada.Taps()
	ada.Choose("Tents")
	ada.Give("Foxes", 5)
	expect.Equal(t, "taps", ada.Taps()-before, 3)
	ada.Back()
	ada.GoToDay("Quiz")
	ada.Choose("Tents")
	ada.Give("Owls", 9)
	ada.WaitKeys("✓ 8", "✓ 9")
	ada.WaitText(".earlier #progress", "Counts for yesterday")

	ada.PassTime(11 * time.Minute)
	ada.WaitText("#title", "Day 2")
	ada.WaitText("#table", "as of")
	ada.Tap("#table")
	ada.WaitTexts(".standings b", "Owls", "Foxes")
	clock.Advance(24*time.Hour + 11*time.Minute)
	camp.Server.Restart()
	ada.WaitSaved()
	expect.Equal(t, "the rounds", fmt.Sprint(activityIn(camp, "Tents").Rounds), "[{[8 9]} {[5 0]}]")
}

func TestAnOddValueAndASecondResultAreQueriedAgainstWhatOthersGave(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"})
	camp.Record(rig.Fields{"id": "quiz", "type": "activity", "name": "Quiz", "scoring": "highest", "results": "single"})
	for team, value := range []int{70, 80, 75} {
		camp.RecordAs(camp.Game.Stations[1].Key, rig.Fields{"type": "score", "activity": "quiz", "team": team + 1, "value": value})
	}
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.Choose("Quiz")
	ada.GiveOther("Bears", "775")
	ada.WaitText("#query", "from 70 to 80")
	ada.Pick("retype")
	ada.Tap(`[data-key="erase"]`)
	ada.Tap("#give")
	ada.GiveOther("Foxes", "71")
	ada.WaitText("#query", "Somebody else has entered: 70")
	ada.Pick("keep")
	ada.GiveOther("Bears", "78")
	ada.Pick("replace")
	ada.TapTeams("Owls")
	ada.Tap("#adjust")
	ada.Key("5")
	ada.WaitKeys("✓ 70", "✓ 75", "✓ 75", "✓ 78")
	ada.WaitSaved()
	expect.Equal(t, "Ada's scores", scoresIn(camp)[3:], []string{`leader-1/0 quiz team 4: 78 ""`, `leader-1/0 quiz team 2: -5 ""`})
}

func TestAStandInScoresChildrenAndStartsAContestForTheLeader(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Foxes", "Owls")
	camp.Record(
		rig.Fields{"type": "members", "team": 1, "names": []string{"Eva", "Jan"}},
		rig.Fields{"type": "members", "team": 2, "names": []string{"Ola"}},
		rig.Fields{"type": "activity", "name": "Berries", "perChild": true},
	)
	desk := pages.OpenDesk(t, camp.Server, "/games/"+camp.Game.ID+"/stations/leader-2/stand-in")
	standIn := pages.Points{Station: pages.Station{Tab: desk.Tab, T: t}}
	standIn.Choose("Berries")
	standIn.TapTeams("Foxes")
	standIn.Give("Eva", 4)
	standIn.Give("Jan", 7)
	standIn.Correct("Jan", "child")
	standIn.TapText("#choices .team", "Owls")
	standIn.TapText("#choices .team", "Ola")
	standIn.WaitText("#given", "Corrected. Ola: 7")
	standIn.Back()
	standIn.Back()
	standIn.NewContest("Tug", "order")
	standIn.TapTeams("Owls", "Foxes")
	standIn.WaitKeys("2.", "1.")
	standIn.WaitSaved()
	expect.Equal(t, "the berries", activityIn(camp, "Berries").Points, []float64{4, 7})

	ben := pages.OpenStation(t, camp.Game.Stations[1].Link)
	ben.Menu("history")
	ben.WaitText("#choices", "New contest: Tug")
	ben.WaitText("#choices", "Owls, 2.")
}

func TestATypedValueIsReadOrQueriedBeforeItIsStored(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	typeIn := func(text string) {
		ada.Type("#value", text)
		ada.Tap("#give")
	}
	ada.Choose("Tidy tents")
	ada.TapTeams("Foxes")
	ada.Tap("#other-value")
	typeIn("2 5")
	ada.WaitText("#value-problem", "Type a number")
	typeIn("1 000")
	ada.WaitKeys("1000")

	ada.Back()
	ada.Choose("Trail")
	ada.TapTeams("Foxes")
	typeIn("1,45")
	ada.WaitTexts("#choices button", "1 min 45 s", "1.45 s")
	ada.Pick("105")
	ada.TapTeams("Owls")
	typeIn("1:02:03")
	ada.WaitKeys("✓ 1:45", "✓ 1:02:03")
}

func TestAFreezeHidesOthersNewScoresAndKeepsTheTable(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	ben := camp.Game.Stations[1].Key
	camp.RecordAs(ben, rig.Fields{"type": "score", "activity": "tents", "team": 2, "value": 3})
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	camp.Record(rig.Fields{"type": "freeze"})
	ada.WaitText("#table", "frozen")
	camp.RecordAs(ben, rig.Fields{"type": "score", "activity": "tents", "team": 3, "value": 9})
	ada.Choose("Tidy tents")
	ada.Give("Foxes", 5)
	ada.WaitSaved()
	ada.WaitKeys("5", "3")
	ada.Back()
	ada.Tap("#table")
	ada.WaitTexts(".standings [data-slot=points]", "3", "0", "0", "0")
	ada.Tap("#sheet-back")

	camp.Record(rig.Fields{"type": "unfreeze"})
	ada.Choose("Tidy tents")
	ada.WaitKeys("5", "3", "9")
}

func TestOneOfAHundredTeamsIsFoundByAPartOfItsNameWithoutAccents(t *testing.T) {
	t.Parallel()
	var teams []string
	for number := 1; number < 100; number++ {
		teams = append(teams, fmt.Sprint("Patrol ", number))
	}
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "leaders": []string{"Ada"}}, append(teams, "Malá Káňata")...)
	camp.Record(rig.Fields{"id": "knots", "type": "activity", "name": "Knots", "scoring": "highest", "results": "single"})
	ada := pages.Points{Station: pages.OpenStation(t, camp.Game.Stations[0].Link)}
	ada.Choose("Knots")
	ada.Type("#search", "kan")
	ada.WaitGone(`#teams [data-team="1"]`)
	ada.Give("Káňata", 7)
	ada.WaitVisible(`#teams [data-team="1"]`)
	ada.WaitText("#progress", "99 of 100 to go")
	ada.WaitSaved()
	expect.Equal(t, "the scores", scoresIn(camp), []string{`leader-1/0 knots team 100: 7 ""`})
}
