package engines

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

var out = flag.String("out", "", "a folder in which to save a screenshot of the base's page in each engine")

func TestABaseLosesTheServerRestartsItsBrowserAndCatchesUp(t *testing.T) {
	for _, engine := range []rig.Engine{rig.Firefox, rig.WebKit} {
		t.Run(engine.Name, func(t *testing.T) {
			t.Parallel()
			playBase(t, engine)
		})
	}
}

func playBase(t *testing.T, engine rig.Engine) {
	phone := rig.NewEnginePhone(t, engine)
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(2, "red 1", "blue 3")
	wifi := rig.NewProxy(t, g.Server.Addr)
	scan := func() pages.Base {
		tab := phone.Open(wifi.Link(g.Game.Base(1).Link))
		tab.WaitVisible(".joined")
		return pages.Base{Station: pages.Station{Tab: tab, T: t}}
	}

	base := scan()
	base.WaitSaved()
	base.WaitFor("isSecureContext === false")
	base.NewCard("blue", 5)
	base.NextCard("red", 9)
	base.NextCard("yellow", 2)
	base.WaitRow("yellow", "blue", "red")
	base.Guess(1, "Owls", 3)
	base.WaitText("#answer-title", "MISS")
	base.WaitSaved()
	expectStandings(t, g, "1 Foxes: 3 down, 0 up", "2 Owls: 2 down, 0 up")

	wifi.Refuse()
	base.WaitVisible(`#link[data-state="lost"]`)
	base.NewCard("red", 7)
	hits := []fixture.Span{g.During(func() { base.Guess(2, "Owls", 5) })}
	base.WaitText("#answer-title", "HIT")
	base.WaitWaiting(2)
	// The engines round lines differently, and under the warning the answer has little room to spare.
	base.WaitFor(`((words) => words.scrollHeight <= words.clientHeight)(document.querySelector("#answer .words"))`)

	// WebKit writes its cache a second late, and a fast machine could be here sooner.
	base.WaitFor("performance.now() > 3000")
	phone.Quit()
	base = scan()
	base.WaitRow("yellow", "blue 5", "red", "red")
	base.WaitWaiting(2)
	hits = append(hits, g.During(func() { base.Guess(4, "Owls", 9) }))
	hits = append(hits, g.During(func() { base.Guess(1, "Owls", 2) }))
	base.WaitRow("yellow 2", "blue 5", "red", "red 9")
	base.WaitWaiting(4)
	saveScreenshot(t, base.Tab, engine.Name)
	expectStandings(t, g, "1 Foxes: 3 down, 0 up", "2 Owls: 2 down, 0 up")

	wifi.Heal()
	base.WaitSaved()
	expectStandings(t, g, "1 Owls: 2 down, 0 up", "2 Foxes: 1 down, 3 up")
	g.ExpectCount("guess", 4)
	fixture.ExpectStamps(t, g.Stamps("guess")[1:], hits...)

	// Only the live connection tells the phone of this.
	g.Record(rig.Fields{"type": "end"})
	base.WaitTexts(".stage", "GAME OVER")
}

func expectStandings(t *testing.T, g *fixture.GameServer, want ...string) {
	t.Helper()
	var got []string
	for _, team := range g.Server.Organiser().Standings(g.Game).Teams {
		got = append(got, fmt.Sprintf("%d %s: %d down, %d up", team.Rank, team.Name, team.Unrevealed, team.Revealed))
	}
	expect.Equal(t, "the server's standings", got, want)
}

func saveScreenshot(t *testing.T, tab *rig.Tab, name string) {
	t.Helper()
	if *out != "" {
		expect.NoError(t, os.MkdirAll(*out, 0o755))
		expect.NoError(t, os.WriteFile(filepath.Join(*out, name+".png"), tab.ViewportPicture(), 0o644))
	}
}
