package projector

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheDebriefLeadsFromTheDeskToEachGuessAndItsReasons(t *testing.T) {
	t.Parallel()
	desk := fixture.DebriefExample(t).Desk()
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

	desk.Press(kb.ArrowRight)
	desk.WaitText("#best", "No guess at this base was better")
}

func TestTheReplayShowsTheRowsAsTheyWere(t *testing.T) {
	t.Parallel()
	g := fixture.DebriefExample(t)
	desk := g.Desk()
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/debrief/replay")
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
	g := fixture.DebriefExample(t, teams...)
	desk := g.Desk(rig.Language("ru"))
	for page, names := range map[string][]string{
		"chart": teams[:4], "replay": teams[:4], "teams": teams[:4],
		"guesses": teams[:3], "awards": teams[1:3], "guess?record=g6": {teams[0], teams[2]},
	} {
		desk.Resize(rig.Projector)
		desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/debrief/" + page)
		desk.WaitDrawn()
		var size [2]int64
		desk.Eval(`[document.documentElement.scrollWidth, document.documentElement.scrollHeight]`, &size)
		expect.Equal(t, page+" on a projector", size, [2]int64{rig.Projector.Width, rig.Projector.Height})
		desk.Resize(rig.Phone)
		expect.ShowsAsTyped(t, desk.Tab, page, names...)
	}
}
