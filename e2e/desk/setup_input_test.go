package desk

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestDeckWarningCountsTeamsAndNotTheLinesOfAPastedTable(t *testing.T) {
	t.Parallel()
	_, desk := openSetupPage(t)
	desk.WaitFor(`document.readyState === "complete"`)
	for line, warns := range map[string]bool{"Team %d-%d\n": true, "Team %d\tChild %d\n": false, "Team %d,Child %d\n": false} {
		var text strings.Builder
		for child := range 48 {
			fmt.Fprintf(&text, line, child%6, child)
		}
		pasteTeams(desk, text.String())
		var shown bool
		desk.Eval(`document.querySelector("#setup").dispatchEvent(new Event("input")), !document.querySelector("#deck-warning").hidden`, &shown)
		expect.Equal(t, "a warning for lines of "+line, shown, warns)
	}
}

func TestBlackTypedOverYellowPrintsBlackCards(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Type(`[name="teams"]`, "Otters\nHawks")
	desk.Tap("summary")
	desk.Type(`[name="colour"]`, "Black")
	desk.WaitFor(`document.querySelector('[name="shade"]').value === "#22252b"`)
	expect.Contains(t, createFromSetup(t, server, desk), `"colours":["black","orange"`, `"shades":["#22252b","#ff8a1f"`)
}

func TestTheFormShowsTheShadesAndSymbolsThatArePrinted(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Type(`[name="teams"]`, "Otters\nHawks")
	desk.Tap("summary")
	desk.Type(`.swatches p:nth-child(1) [name="colour"]`, " ")
	desk.Type(`.swatches p:nth-child(2) [name="colour"]`, "Purple")
	desk.Type(`.swatches p:nth-child(3) [name="colour"]`, "Šedé")
	var shown []string
	desk.Eval(`[...document.querySelectorAll(".swatches p:has(path:not([d='']))")].map((swatch) =>
		swatch.querySelector("input").value + " " + swatch.querySelector("path").getAttribute("d"))`, &shown)
	expect.Contains(t, createFromSetup(t, server, desk), `"shades":["#6b1f8f","#80868b","#12833e"`)

	desk.Open(server.URL + "/games/" + fixture.Games(server)[0].ID + "/print/diplomas")
	var printed []string
	desk.Eval(`[...document.querySelector(".symbols").querySelectorAll("path")].map((symbol) =>
		symbol.getAttribute("fill") + " " + symbol.getAttribute("d"))`, &printed)
	expect.Equal(t, "the form's colours", shown, printed)
}

func TestADoubleClickOnCreateWithTheAnswerLateMakesOneGame(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	wifi := rig.NewProxy(t, server.Addr)
	desk := pages.OpenHome(t, server)
	desk.Open(wifi.Link(server.URL + "/new/firewall"))
	desk.Type("[name=teams]", "Owls\nFoxes")
	wifi.Delay(400 * time.Millisecond)
	desk.Eval(`for (const wait of [0, 250]) setTimeout(() => document.querySelector("#create").click(), wait)`, nil)
	desk.WaitDesk()
	expect.Equal(t, "games", len(fixture.Games(server)), 1)
}
