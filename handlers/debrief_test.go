package handlers_test

import (
	"fmt"
	"math"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func debriefPath(g *fixture.GameServer, page string) string {
	return "/games/" + g.Game.ID + "/debrief/" + page
}

func TestTheDebriefAPIGivesTheWorkedExampleAndFollowsACorrection(t *testing.T) {
	t.Parallel()
	g := fixture.DebriefExample(t)
	var answer struct {
		Guesses []struct {
			Record       string
			Chance, Best float64
			Exact        bool
		}
	}
	g.Server.Organiser().Get(g.Game.Path("debrief")).Expect(200).Decode(&answer)
	want := [][2]float64{
		{28. / 286, 66. / 286},
		{36. / 258, 66. / 258},
		{3. / 36, 8. / 36},
		{2. / 33, 8. / 33},
		{1. / 12, 1. / 12},
		{1. / 12, 1. / 12},
	}
	if len(answer.Guesses) != len(want) {
		t.Fatalf("got %+v, want six guesses", answer)
	}
	for i, got := range answer.Guesses {
		off := math.Abs(got.Chance-want[i][0]) + math.Abs(got.Best-want[i][1])
		if got.Record != fmt.Sprint("g", i+1) || off > 1e-9 || !got.Exact {
			t.Errorf("guess %d: got %+v, want exactly %v", i+1, got, want[i])
		}
	}

	g.Record(rig.Fields{"type": "void", "record": "g0"})
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("debrief")).Body), `"g6","chance":null,"best":null`)
	page := fixture.CookieClient(t, g.Server, rig.OrganiserKey).Get(debriefPath(g, "guess?record=g6")).Expect(200)
	expect.Contains(t, string(page.Body), "No chance can be given")
}

func TestTheDebriefIsOnlyForTheOrganiser(t *testing.T) {
	t.Parallel()
	g := fixture.DebriefExample(t)
	expect.Refused(t, g.Server.Public().Get(g.Game.Path("debrief")), 401, "unauthorised")
	expect.Refused(t, g.Server.Client(g.Game.Base(1).Key).Get(g.Game.Path("debrief")), 403, "forbidden")
	g.Server.Public().Get(debriefPath(g, "replay")).Expect(401)
	g.Server.Public().WithHeader("Cookie", "organiser="+g.Game.Base(1).Key).Get(debriefPath(g, "replay")).Expect(401)
}

func TestAGameWithoutPlayHasAnEmptyDebrief(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	expect.SameJSON(t, g.Server.Organiser().Get(g.Game.Path("debrief")).Expect(200).Body, `{"guesses":[]}`)
	browser := fixture.CookieClient(t, g.Server, rig.OrganiserKey)
	for _, page := range []string{"chart", "replay", "teams", "guesses", "awards"} {
		expect.Lacks(t, string(browser.Get(debriefPath(g, page)).Expect(200).Body), "NaN")
	}
	for _, page := range []string{"nothing", "guess?record=g1", "guesses?page=2", "guesses?page=0", "guesses?team=5", "guesses?team=x"} {
		browser.Get(debriefPath(g, page)).Expect(404)
	}
}
