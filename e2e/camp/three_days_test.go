package camp

import (
	"testing"
	"time"

	"campref/e2e/fixture"
	"campref/e2e/inprocess"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// The results and, after each arrow, the points, by hand. The server is off for the whole of day 2.
//
//	                 Foxes        Owls       Wolves            Bears
//	Day 1  Tents     8 → 4        6 → 2      7 → 3             5 → 1
//	       Bonus                  3
//	Day 2  Tents     5 → 1        9 → 4      7 → 3             7 → 3
//	       Rafts     10:00 → 4    20:00 → 2  5:00 + 9:00 → 3   gave up → 1
//	       Tug       4th → 1      3rd → 2    2nd → 3           1st → 4
//	       Trail     3 + 4 → 3    5 + 4 → 4  2 + 1 → 1         4 + 1 → 2
//	Day 3  Tents     9 → 4        4 → 1      6 → 2             8 → 3
//	       Archery   mean 6 → 3   9 → 4      6 → 3             3 → 1
//	       Sketches  2nd → 3      4th → 1    1st → 4           3rd → 2
//	Total            23           23         22                17
//
// In archery Eva's best is 9, Ola's 7, Max's 5, Ida's 3 and Jan's 2, so they earn 12, 9, 6, 3 and 0.
func TestThreeDaysOfACampWithEveryKindOfActivity(t *testing.T) {
	t.Parallel()
	camp := newCampOnAClock(t)
	desk, ada, ben := camp.desk, pointsOn(camp.phones[0]), pointsOn(camp.phones[1])
	giveAll := func(leader pages.Points, activity string, values ...int) {
		leader.Choose(activity)
		for i, team := range []string{"Foxes", "Owls", "Wolves", "Bears"} {
			leader.Give(team, values[i])
		}
		leader.Back()
	}

	desk.AddActivity("Tents", "single", "daily")
	desk.AddActivity("Bonus", "points")
	giveAll(ada, "Tents", 8, 6, 7, 5)
	ben.Choose("Bonus")
	ben.Give("Owls", 3)
	ben.Back()
	desk.AddActivity("Rafts", "race")
	desk.AddActivity("Trail", "parts")
	desk.WaitTotals("1 Owls 5", "2 Foxes 4", "3 Wolves 3", "4 Bears 1")
	ada.WaitText("#activities", "Trail")
	ben.WaitText("#activities", "Trail")

	camp.Server.Stop()
	camp.pass(24 * time.Hour)
	ada.WaitText("#title", "Day 2")
	ben.WaitText("#title", "Day 2")
	giveAll(ada, "Tents", 5, 9, 7, 7)
	ada.Choose("Rafts")
	ben.Choose("Rafts")
	ada.Start()
	for _, finish := range []struct {
		team  string
		after time.Duration
	}{{"Wolves", 5 * time.Minute}, {"Foxes", 5 * time.Minute}, {"Owls", 10 * time.Minute}} {
		camp.pass(finish.after)
		ben.TapTeams(finish.team)
	}
	ben.ByHand("Bears")
	ben.Tap("#unfinished")
	ben.ByHand("Wolves")
	ben.Tap("#adjust")
	ben.Key("9:00")
	ada.Back()
	ben.Back()
	ben.NewContest("Tug", "order")
	ben.TapTeams("Bears", "Wolves", "Owls", "Foxes")
	ben.Back()
	giveAll(ada, "Trail", 3, 5, 2, 4)
	giveAll(ben, "Trail", 4, 4, 1, 1)

	camp.pass(24 * time.Hour)
	camp.Server.Restart()
	ben.WaitSaved()
	ada.WaitSaved()
	desk.Reload()
	desk.WaitText("#camp-table-title", "Day 3")
	desk.WaitTotals("1 Owls 17", "2 Foxes 13", "2 Wolves 13", "4 Bears 11")
	desk.WaitText("[data-new-contests]", "Tug")
	desk.WaitGone("[data-notice]")
	ada.WaitTexts("#activities button", "Tents", "Bonus")
	giveAll(ada, "Tents", 9, 4, 6, 8)
	desk.AddActivity("Archery", "best", "per-child")
	ben.Choose("Archery")
	for _, shot := range []struct {
		team, child string
		value       int
	}{{"Foxes", "Eva", 9}, {"Foxes", "Eva", 4}, {"Foxes", "Jan", 2}, {"Owls", "Ola", 7}, {"Wolves", "Max", 5}, {"Bears", "Ida", 3}} {
		ben.TapTeams(shot.team)
		ben.Give(shot.child, shot.value)
		ben.Back()
	}
	desk.AddActivity("Sketches", "order")
	for team, place := range map[string]string{"Wolves": "1", "Foxes": "2", "Bears": "3", "Owls": "4"} {
		desk.Type(pages.Cell(team, "Sketches"), place)
	}
	desk.SaveCells()
	desk.WaitTotals("1 Foxes 23", "1 Owls 23", "3 Wolves 22", "4 Bears 17")

	desk.Do("end")
	desk.Tap(`[name=tie][value="2"]`)
	desk.SaveAndConfirm()
	desk.WaitText("main", "Eva")
	pages.OpenBoard(t, camp.Server).WaitRanking("1 Owls 23", "2 Foxes 23", "3 Wolves 22", "4 Bears 17")
}

// campOnAClock is a camp whose server, desk and two phones all live through the same hours.
type campOnAClock struct {
	*fixture.GameServer
	clock  *inprocess.Clock
	desk   pages.Desk
	phones []*fixture.Phone
}

// newCampOnAClock begins at ten in the morning, whenever the test runs.
func newCampOnAClock(t *testing.T) campOnAClock {
	t.Helper()
	year, month, day := time.Now().Date()
	untilMorning := time.Until(time.Date(year, month, day+1, 10, 0, 0, 0, time.Local))
	c := campOnAClock{clock: new(inprocess.Clock)}
	c.clock.Advance(untilMorning)
	c.GameServer = &fixture.GameServer{T: t, Server: rig.Start(t, inprocess.Server(c.clock))}
	c.CreateGame(rig.Fields{"kind": "camp", "leaders": []string{"Ada", "Ben"}})
	for team, names := range [][]string{{"Eva", "Jan"}, {"Ola"}, {"Max"}, {"Ida"}} {
		c.Record(rig.Fields{"type": "members", "team": team + 1, "names": names})
	}
	c.desk = c.Desk(pages.SettableClock(untilMorning))
	for _, station := range c.Game.Stations {
		c.phones = append(c.phones, c.PhoneOnWiFi(station, pages.SettableClock(untilMorning)))
	}
	return c
}

func (c campOnAClock) pass(by time.Duration) {
	c.T.Helper()
	c.clock.Advance(by)
	pages.Station{Tab: c.desk.Tab, T: c.T}.PassTime(by)
	for _, phone := range c.phones {
		phone.PassTime(by)
	}
}
