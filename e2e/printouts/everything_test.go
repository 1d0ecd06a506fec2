package printouts

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestPrintEverythingIsOneOneSidedJobOfThePagesThatTheKitStates(t *testing.T) {
	t.Parallel()
	g := &fixture.GameServer{T: t, Server: rig.Start(t)}
	for _, game := range []struct {
		settings rig.Fields
		pages    int
		parts    map[string]int
	}{
		// 24 cards fold 8 to a page. Each team needs 3 + 3 + 12 credits, which go 40 to a page.
		{rig.Fields{"colours": []string{"red", "blue"}}, 1 + 3 + 3 + 3 + (2 + 1) + 4 + 4 + 4, map[string]int{
			".packing": 1, ".rules": 3, ".notes": 3, ".front": 24, ".back": 24, ".token": 54 + 9, ".signs": 4, ".log": 4, ".invitation": 4,
		}},
		// 116 cards go 16 to a page.
		{rig.Fields{"kind": "breach"}, 2 + 8 + 4 + 3, map[string]int{".rulebook": 2, ".pack-face": 116, ".paper-field": 4, ".invitation": 3}},
	} {
		g.CreateGame(game.settings, "Foxes", "Owls", "Bats")
		desk := g.Desk()
		for _, paper := range []string{"a4", "letter"} {
			desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/print?paper=" + paper)
			desk.WaitTexts("#page-count", fmt.Sprint(game.pages, " pages"))
			desk.Fill("network", "Camp")
			desk.Tap("#print-all")
			desk.WaitFor(`location.pathname.endsWith("/print/all") && document.readyState === "complete"`)
			expect.Equal(t, "pages on "+paper, len(pdfPage.FindAll(desk.PDF(), -1)), game.pages)
		}
		for selector, want := range game.parts {
			expect.Equal(t, selector, len(desk.Texts(selector)), want)
		}
		expect.Equal(t, "pages that belong behind another", len(desk.Texts(".backs")), 0)
		if got, err := rig.ReadQR(desk.PrintedPicture("[data-code=network]")); got != "WIFI:T:nopass;S:Camp;;" {
			t.Errorf("the Wi-Fi code reads %q (%v)", got, err)
		}
	}
}
