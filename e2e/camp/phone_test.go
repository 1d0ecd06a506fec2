package camp

import (
	"fmt"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// campWithActivities has Foxes, Owls, Wolves and Bears, and five leaders.
func campWithActivities(t *testing.T) *fixture.GameServer {
	t.Helper()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer"})
	camp.Record(
		rig.Fields{"id": "tents", "type": "activity", "name": "Tidy tents"},
		rig.Fields{"id": "trail", "type": "activity", "name": "Trail", "scoring": "lowest", "unit": "seconds", "results": "best"},
		rig.Fields{"id": "tug", "type": "activity", "name": "Tug of war", "typed": true},
	)
	return camp
}

func pointsOn(phone *fixture.Phone) pages.Points { return pages.Points{Station: phone.Station} }

// scoresIn lists the scores that are in force, as the organiser sees them.
func scoresIn(camp *fixture.GameServer) (scores []string) {
	var view struct {
		Records []struct {
			Type, Activity, Note, Sender string
			Team, Leader                 int
			Value                        float64
			Void                         bool
		}
	}
	camp.Server.Organiser().Get(camp.Game.Path("view")).Expect(http.StatusOK).Decode(&view)
	for _, r := range view.Records {
		if r.Type == "score" && !r.Void {
			scores = append(scores, fmt.Sprintf("%s/%d %s team %d: %v %q", r.Sender, r.Leader, r.Activity, r.Team, r.Value, r.Note))
		}
	}
	return scores
}

func TestALeaderScoresOutOfRangeAndLearnsOfChangedTeamsLater(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	points := pointsOn(phone)
	points.WaitTexts("#activities span", "Tidy tents", "Trail", "Tug of war")
	phone.LeaveRange()
	camp.Record(
		rig.Fields{"type": "rename", "team": 2, "name": "Eagles"},
		rig.Fields{"type": "dropTeam", "team": 3},
		rig.Fields{"type": "addTeam", "name": "Otters"},
	)

	points.Choose("Tidy tents")
	points.Give("Wolves", 3)
	expect.Equal(t, "taps", points.Taps(), 3)
	points.Give("Foxes", 9)
	points.Tap("#undo")
	points.WaitText("#given", "Removed. Foxes: 9")
	points.TapText("#teams .team", "Owls")
	points.Tap("#other-value")
	points.Type("#note", "<b>socks")
	points.DoubleTap(`[data-key="1"]`)
	points.Key(".5−")
	points.WaitKeys("−11.5", "3")

	points.Tap("#all-activities")
	points.Choose("Trail")
	points.TapText("#teams .team", "Bears")
	points.Key("2:7")
	points.WaitText("#value-problem", "Type minutes, a colon and seconds")
	points.Tap(`[data-key="erase"]`)
	points.Key("07")
	points.WaitText("#given", "Bears: 2:07")
	points.Correct("Bears", "value")
	points.Type("#value", "2:08,5")
	points.Tap("#give")
	points.WaitWaiting(6)

	phone.ComeBack()
	points.WaitTexts("#teams span", "Foxes", "Eagles", "Bears", "Otters")
	points.WaitText("#progress", "3 of 4 to go")
	expect.Equal(t, "scores", scoresIn(camp), []string{
		`leader-1/0 tents team 3: 3 ""`, `leader-1/0 tents team 2: -11.5 "<b>socks"`, `leader-1/0 trail team 4: 128.5 ""`,
	})
}

func TestAStandInsScoresBelongToTheLeader(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	desk := pages.OpenDesk(t, camp.Server, "/games/"+camp.Game.ID+"/stations/leader-2/stand-in")
	points := pages.Points{Station: pages.Station{Tab: desk.Tab, T: t}}
	points.Choose("Tidy tents")
	points.Give("Owls", 4)
	points.WaitSaved()
	expect.Equal(t, "scores", scoresIn(camp), []string{`organiser/2 tents team 2: 4 ""`})
	points.WaitTexts(`#teams [data-team="2"] small`, "4")
}

func TestWhatWaitsIsSentWhenPlayAgainGivesAKeyAnotherNumber(t *testing.T) {
	t.Parallel()
	game := fixture.StartedGame(t)
	phone, vendor := game.PhoneOnWiFi(game.Game.Base(3)), game.Vendor()
	phone.LeaveRange()
	phone.NewCard("red", 3)
	vendor.TapText("#teams .team", "Foxes")
	game.Record(rig.Fields{"type": "dropTeam", "team": 1})
	vendor.WaitTexts("#teams span", "Owls", "Wolves", "Bears")
	vendor.WaitVisible("#colours button:disabled")
	game.Record(rig.Fields{"type": "end"})
	before := len(fixture.Log(game.Server, game.Game))
	fixture.DeskClient(t, game.Server).Post("/games/"+game.Game.ID+"/again", "name=Again").Expect(http.StatusSeeOther)

	phone.ComeBack()
	phone.WaitRow()
	phone.WaitText("#title", "Wolves")
	expect.Equal(t, "records", len(fixture.Log(game.Server, game.Game)), before+1)
}

func TestOutOfRangeThePointsPageSaysQuietlyWhatWaitsAndSinceWhen(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0])
	points := pointsOn(phone)
	points.Choose("Tidy tents")
	phone.LeaveRange()
	points.WaitText("#banner-lost:not(.warn)", "Out of range since")
	points.Give("Foxes", 1)
	points.WaitText("#banner-lost.warn", "Private tab?")
	phone.ComeBack()
	points.WaitGone("#banner-lost")

	// The advice has been given, so the next walk goes without it.
	phone.LeaveRange()
	points.Give("Owls", 2)
	points.Give("Bears", 3)
	points.Tap("#all-activities")
	points.Choose("Trail")
	points.TapText("#teams .team", "Owls")
	points.Key("2:07")
	points.WaitWaiting(3)
	line := points.Text("#banner-lost:not(.warn)")
	phone.ComeBack()
	var since string
	points.Eval(fmt.Sprintf(`new Date(%d).toLocaleString("en", {weekday: "short", hour: "numeric", minute: "2-digit", hourCycle: "h23"})`,
		camp.Stamps("score")[1]), &since)
	expect.Equal(t, "the line", line, "Out of range. Waiting since "+since+": Tidy tents, Trail")
}
