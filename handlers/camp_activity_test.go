package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// newDeskCamp is Otters with Zdenka and Tom, Kites with Yaroslav, Stoats and Newts. Its leaders are Ada and Ben.
func newDeskCamp(t *testing.T) (*fixture.GameServer, *browser) {
	t.Helper()
	g := fixture.NewGame(t, rig.Fields{
		"kind": "camp", "leaders": []string{"Ada", "Ben"}, "members": [][]string{{"Zdenka", "Tom"}, {"Yaroslav"}, {}, {}},
	}, "Otters", "Kites", "Stoats", "Newts")
	return g, openDesk(g)
}

func campActivity(id, name string, more ...any) rig.Fields {
	activity := rig.Fields{"id": id, "type": "activity", "name": name}
	for i := 0; i < len(more); i += 2 {
		activity[more[i].(string)] = more[i+1]
	}
	return activity
}

func raftRace() rig.Fields {
	return campActivity("raft", "Rafts", "scoring", "lowest", "unit", "seconds", "results", "single")
}

// scoresInTurn gives the first values to the first teams.
func scoresInTurn(activity string, values ...any) (scores []rig.Fields) {
	for i, value := range values {
		scores = append(scores, campScore(activity, i+1, value))
	}
	return scores
}

// lastActivity is the newest activity's record, as it is exported.
func lastActivity(g *fixture.GameServer) rig.Fields {
	g.T.Helper()
	var export struct{ Records []rig.Fields }
	g.Server.Organiser().Get(g.Game.Path("export.json")).Expect(200).Decode(&export)
	var last rig.Fields
	for _, record := range export.Records {
		if record["type"] == "activity" {
			last = record
		}
	}
	return last
}

func TestEachExampleMakesItsKindOfActivityWithoutStoringTheDefaultPrizes(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	for kind, want := range map[string][]any{
		"points": {"points", "number", "sum", false, nil, true},
		"single": {"highest", "number", "single", false, true, true},
		"order":  {"points", "number", "sum", true, true, nil},
		"race":   {"lowest", "seconds", "single", false, true, true},
		"best":   {"highest", "number", "best", false, true, true},
		"parts":  {"highest", "number", "parts", false, true, true},
	} {
		desk.Do("new-activity")
		desk.ExpectNo("[value=sum]")
		desk.Fill("name", "A "+kind)
		desk.Tap("[value=" + kind + "]")
		desk.Tap("[name=daily]")
		desk.Tap("[name=per-child]")
		desk.Fill("prizes", "4 3 2 1")
		desk.Save()
		made := lastActivity(g)
		expect.Equal(t, kind, []any{made["scoring"], made["unit"], made["results"], made["typed"], made["daily"], made["perChild"]}, want)
		expect.Equal(t, kind+"'s prizes", made["prizes"], nil)
	}
}

func TestPrizesWithOneCommaAreQueriedAndThenOfferedAgainAlsoForAGame(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	desk.Do("new-activity")
	desk.Fill("name", "Tug")
	desk.Tap("[value=order]")
	desk.Fill("prizes", "10,5")
	desk.Tap("#save")
	desk.ExpectTexts(".query label", "Two: 10 for first place and 5 for second", "One: 10.5 for first place")
	g.ExpectCount("activity", 0)
	desk.Tap(`.query [value="10 5"]`)
	desk.Save()
	desk.SaveCells("Tug", "Otters", "2", "Kites", "1", "Stoats", "3")
	desk.ExpectTotals("1 Kites 10", "2 Otters 5", "3 Stoats 0", "3 Newts 0")

	desk.Do("new-activity")
	desk.ExpectTexts("[name=prizes]", "10 5")
	desk.Tap("#cancel")
	played := g.FirewallInCamp("Siege")
	played.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "card", "team": 4, "colour": "red", "number": 1}, rig.Fields{"type": "end"})
	played.Record(rig.Fields{"type": "final"})
	desk.Do("enter")
	desk.ExpectTexts("[name=prizes]", "10 5")
	desk.Save()
	desk.ExpectTotals("1 Kites 15", "2 Otters 10", "2 Newts 10", "4 Stoats 5")
}

func TestRenamingAndClosingAnActivityOfAnEarlierReleaseKeepsItsResults(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("trail", "Trail", "scoring", "highest", "prizes", []int{4, 3, 2, 1}), campActivity("held", "Held", "unit", "seconds"),
		campActivity("knots", "Knots", "scoring", "lowest"), rig.Fields{"type": "placing", "activity": "knots", "ranks": []int{1, 2, 3, 4}},
		campScore("held", 4, 10))
	g.Record(append(scoresInTurn("trail", 9, 5, 3, 1), scoresInTurn("trail", 1, 2, 3, 4)...)...)
	totals := []string{"1 Newts 12", "2 Otters 8", "3 Kites 6", "4 Stoats 4"}
	desk.ExpectTotals(totals...)
	for _, id := range []string{"trail", "held", "knots"} {
		desk.Open("/games/" + g.Game.ID + "/forms/record/" + id)
		desk.Fill("name", "Old "+id)
		desk.Tap("[name=closed]")
		desk.Save()
		desk.ExpectTotals(totals...)
	}
	desk.GoTo("history")
	desk.ExpectText(".entries", "Activity: Old trail (closed)")
}

func TestAClosedDailyActivityHasNoColumnOnADayWithoutResults(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(campActivity("tents", "Tents", "scoring", "highest", "results", "single", "daily", true), campScore("tents", 1, 8, "day", fixture.DaysAgo(1)))
	desk.TapText(".camp-table a", "Tents")
	desk.Do("change-activity")
	desk.Tap("[name=closed]")
	desk.Save()
	desk.ExpectNo("[data-cell]")
	desk.Do("previous-day")
	desk.ExpectTexts(pages.Cell("Otters", "Tents"), "8")
}

func TestLeadersContestsAreNewUntilSeenAndTwoOfOneNameMergeInOneTap(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	ada, ben := g.Game.Stations[0].Key, g.Game.Stations[1].Key
	g.RecordAs(ada, campActivity("a", "Tug of war", "typed", true), rig.Fields{"type": "placing", "activity": "a", "ranks": []int{1, 2, 3, 4}})
	desk.ExpectTexts("thead .tag", "new")
	g.RecordAs(ben, campActivity("b", "tug of WAR", "typed", true), rig.Fields{"type": "placing", "activity": "b", "ranks": []int{2, 1, 3, 4}})
	desk.ExpectTotals("1 Otters 7", "1 Kites 7", "3 Stoats 4", "4 Newts 2")
	desk.Do("merge")
	desk.ExpectTotals("1 Kites 4", "2 Otters 3", "3 Stoats 2", "4 Newts 1")
	desk.TapText("[data-notice=conflicting_placing] button", "Keep Ada's order")
	desk.ExpectTotals("1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1")
	desk.Do("seen")
	desk.ExpectNo("[data-notice], [data-twin], [data-new-contests], thead .tag")
}

func TestARaceThatBecomesAnOrderOfFinishingDoesNotPayItsSecondsAsPoints(t *testing.T) {
	t.Parallel()
	g, desk := newDeskCamp(t)
	g.Record(raftRace())
	desk.TapText("thead a", "Rafts")
	desk.Do("change-activity")
	desk.Tap("[value=order]")
	desk.Save()
	g.RecordAs(g.Game.Stations[0].Key, scoresInTurn("raft", 200, 210, 220, 230)...)
	desk.ExpectTotals("1 Otters 4", "2 Kites 3", "3 Stoats 2", "4 Newts 1")
}
