package projector

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// debriefExample is the worked example of the rules, ended at 4:00.
func debriefExample(t *testing.T, teams ...string) *fixture.GameServer {
	t.Helper()
	g := fixture.NewGame(t, rig.Fields{"hideStandings": true}, teams...)
	g.Record(
		fixture.Record("start", "start", 0),
		fixture.Card("b5", 20, 1, "blue", 5), fixture.Card("y5", 20, 1, "yellow", 5), fixture.Card("y3", 20, 1, "yellow", 3),
		fixture.Card("r11", 25, 2, "red", 11), fixture.Card("g0", 30, 3, "green", 0),
		fixture.Guess("g1", 60, 1, 2, "y3", 4), fixture.Guess("g2", 70, 1, 2, "y3", 3),
		fixture.Guess("g3", 80, 1, 3, "b5", 6), fixture.Guess("g4", 90, 1, 3, "b5", 5),
		fixture.Guess("g5", 120, 2, 1, "r11", 11), fixture.Guess("g6", 180, 3, 1, "g0", 0),
		fixture.Record("end", "end", 240),
	)
	return g
}

func debriefPath(g *fixture.GameServer, page string) string {
	return "/games/" + g.Game.ID + "/debrief/" + page
}

func TestTheDebriefAPIGivesTheWorkedExampleAndFollowsACorrection(t *testing.T) {
	t.Parallel()
	g := debriefExample(t)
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
	g := debriefExample(t)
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

func TestTheDebriefLeadsFromTheDeskToEachGuessAndItsReasons(t *testing.T) {
	t.Parallel()
	desk := debriefExample(t).Desk()
	desk.GoTo("results")
	desk.Do("debrief")
	desk.WaitTexts(".plots .name", "Foxes", "Wolves", "Owls", "Bears")

	desk.TapText(".tabs a", "Guesses")
	desk.WaitTexts(".chances", "10% (23%)", "14% (26%)", "8% (22%)", "6% (24%)", "8% (8%)", "8% (8%)")

	// The Owls' chances add up to 0.237, of the 0.487 that were on offer.
	desk.TapText(".tabs a", "Teams")
	desk.WaitTexts(".figures tr:nth-child(3) td", "0", "1", "2", "1", "0.2", "49%")
	desk.TapText(".figures a", "Owls")
	desk.WaitTexts(".chances", "10% (23%)", "14% (26%)")

	desk.TapText(".tabs a", "Awards")
	desk.WaitTexts(".awards h2", "Best deduction", "Luckiest shot", "Unluckiest miss", "The one that got away")
	desk.WaitTexts(".awards .name", "Owls", "Wolves", "Owls", "Wolves")
	desk.WaitText(".note", "every team heard every miss")
	desk.Tap("[data-award=lucky]")
	desk.WaitText("#chance", "6%")
	desk.WaitText("#best", "11 for card 3, 24%") // it leaves the middle card 8 of the 33 ways
	desk.WaitTexts("[data-why=low] b", "0", "1", "2", "3")
	desk.WaitTexts("[data-why=missed] b", "6")
	desk.WaitTexts(".odds", "3%", "6%", "12%", "15%", "18%", "21%", "24%")

	desk.WaitFor(`document.readyState === "complete"`)
	desk.Press(kb.ArrowRight)
	desk.WaitText("#best", "No guess at this base was better")
}

func TestTheReplayShowsTheRowsAsTheyWere(t *testing.T) {
	t.Parallel()
	g := debriefExample(t)
	desk := g.Desk()
	desk.Open(g.Server.URL + debriefPath(g, "replay"))
	desk.WaitTexts(".count", "1", "0", "0", "0")
	desk.WaitTexts(".cards text", "3", "5", "11", "0")

	desk.Press(kb.Home + strings.Repeat(kb.ArrowRight, 20))
	desk.WaitTexts("#reading", "0:20")
	desk.WaitTexts(".count", "3", "0", "0", "0")
	desk.WaitGone(".cards text")
	desk.Press(strings.Repeat(kb.ArrowRight, 50))
	desk.WaitTexts(".count", "2", "1", "1", "0")
	desk.WaitTexts(".cards text", "3")

	desk.Press(kb.End + strings.Repeat(kb.ArrowLeft, 3))
	desk.WaitTexts("#reading", "3:57")
	desk.Tap("#play")
	desk.WaitTexts("#reading", "4:00")
	desk.WaitTexts("#play", "Play")
	desk.Tap("#play")
	desk.WaitTexts("#play", "Pause")
	desk.Tap("#play")
	desk.WaitTexts("#play", "Play")
}

func TestTheDebriefFitsAProjectorAndAPhoneWithAwkwardNames(t *testing.T) {
	t.Parallel()
	teams := make([]string, 24)
	for i := copy(teams, fixture.AwkwardTeamNames); i < len(teams); i++ {
		teams[i] = fmt.Sprint("Team ", i+1)
	}
	g := debriefExample(t, teams...)
	desk := g.Desk(rig.Language("ru"))
	for page, names := range map[string][]string{
		"chart": teams[:4], "replay": teams[:4], "teams": teams[:4],
		"guesses": teams[:3], "awards": teams[1:3], "guess?record=g6": {teams[0], teams[2]},
	} {
		desk.Resize(rig.Projector)
		desk.Open(g.Server.URL + debriefPath(g, page))
		var size [2]int
		desk.Eval(`[document.documentElement.scrollWidth, document.documentElement.scrollHeight]`, &size)
		expect.Equal(t, page+" on a projector", size, [2]int{1280, 720})
		desk.Resize(rig.Phone)
		expect.ShowsAsTyped(t, desk.Tab, page, names...)
	}
}
