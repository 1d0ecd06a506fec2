package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/rig"
)

// debriefExample is the worked example of the rules, ended at 4:00.
func debriefExample(t *testing.T, teams ...string) *playground {
	t.Helper()
	p := newPlayground(t, rig.Fields{"hideStandings": true}, teams...)
	p.Record(
		apiRecord("start", "start", 0),
		apiCard("b5", 20, 1, "blue", 5), apiCard("y5", 20, 1, "yellow", 5), apiCard("y3", 20, 1, "yellow", 3),
		apiCard("r11", 25, 2, "red", 11), apiCard("g0", 30, 3, "green", 0),
		apiGuess("g1", 60, 1, 2, "y3", 4), apiGuess("g2", 70, 1, 2, "y3", 3),
		apiGuess("g3", 80, 1, 3, "b5", 6), apiGuess("g4", 90, 1, 3, "b5", 5),
		apiGuess("g5", 120, 2, 1, "r11", 11), apiGuess("g6", 180, 3, 1, "g0", 0),
		apiRecord("end", "end", 240),
	)
	return p
}

func (p *playground) debriefPath(page string) string {
	return "/games/" + p.game.ID + "/debrief/" + page
}

func TestTheDebriefAPIGivesTheWorkedExampleAndFollowsACorrection(t *testing.T) {
	t.Parallel()
	p := debriefExample(t)
	var answer struct {
		Guesses []struct {
			Record       string
			Chance, Best float64
			Exact        bool
		}
	}
	p.server.Organiser().Get(p.game.Path("debrief")).Expect(200).Decode(&answer)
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

	p.Record(rig.Fields{"type": "void", "record": "g0"})
	apiContains(t, string(p.server.Organiser().Get(p.game.Path("debrief")).Body), `"g6","chance":null,"best":null`)
	page := apiBrowser(t, p.server, rig.OrganiserKey).Get(p.debriefPath("guess?record=g6")).Expect(200)
	apiContains(t, string(page.Body), "No chance can be given")
}

func TestTheDebriefIsOnlyForTheOrganiser(t *testing.T) {
	t.Parallel()
	p := debriefExample(t)
	apiRefused(t, p.server.Public().Get(p.game.Path("debrief")), 401, "unauthorised")
	apiRefused(t, p.server.Client(p.game.Base(1).Key).Get(p.game.Path("debrief")), 403, "forbidden")
	p.server.Public().Get(p.debriefPath("replay")).Expect(401)
	p.server.Public().WithHeader("Cookie", "organiser="+p.game.Base(1).Key).Get(p.debriefPath("replay")).Expect(401)
}

func TestAGameWithoutPlayHasAnEmptyDebrief(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil)
	apiSameJSON(t, p.server.Organiser().Get(p.game.Path("debrief")).Expect(200).Body, `{"guesses":[]}`)
	browser := apiBrowser(t, p.server, rig.OrganiserKey)
	for _, page := range []string{"chart", "replay", "teams", "guesses", "awards"} {
		apiLacks(t, string(browser.Get(p.debriefPath(page)).Expect(200).Body), "NaN")
	}
	for _, page := range []string{"nothing", "guess?record=g1", "guesses?page=2", "guesses?page=0", "guesses?team=5", "guesses?team=x"} {
		browser.Get(p.debriefPath(page)).Expect(404)
	}
}

func TestTheDebriefLeadsFromTheDeskToEachGuessAndItsReasons(t *testing.T) {
	t.Parallel()
	desk := debriefExample(t).Desk()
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
	p := debriefExample(t)
	desk := p.Desk()
	desk.Open(p.server.URL + p.debriefPath("replay"))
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
	for i := copy(teams, awkwardTeamNames); i < len(teams); i++ {
		teams[i] = fmt.Sprint("Team ", i+1)
	}
	p := debriefExample(t, teams...)
	desk := p.Desk(rig.Language("ru"))
	for page, names := range map[string][]string{
		"chart": teams[:4], "replay": teams[:4], "teams": teams[:4],
		"guesses": teams[:3], "awards": teams[1:3], "guess?record=g6": {teams[0], teams[2]},
	} {
		desk.Resize(rig.Projector)
		desk.Open(p.server.URL + p.debriefPath(page))
		var size [2]int
		desk.Eval(`[document.documentElement.scrollWidth, document.documentElement.scrollHeight]`, &size)
		apiEqual(t, page+" on a projector", size, [2]int{1280, 720})
		desk.Resize(rig.Phone)
		showsAsTyped(t, desk.Tab, page, names...)
	}
}
