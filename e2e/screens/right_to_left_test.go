package screens

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

const hebrewFoxes, hebrewOwls = "שועלים", "ינשופים"

// expectIsolated fails for a Hebrew name that is not isolated, unless its block holds no other text.
func expectIsolated(t *testing.T, tab *rig.Tab, page string) {
	t.Helper()
	tab.WaitFor(`/\p{Script=Hebrew}/u.test(document.body.innerText) && document.readyState === "complete"`)
	var loose []string
	tab.Eval(`(() => {
		const isInline = (node) => !(node instanceof Element) || getComputedStyle(node).display === "inline";
		const lineOf = (block) => [...block.childNodes].map((node) =>
			node instanceof Text ? node.data : isInline(node) ? lineOf(node) : "\n\n\n").join("");
		return [...document.querySelectorAll("body *:not(script)")].filter((block) => !isInline(block))
			.flatMap((block) => lineOf(block).split("\n\n\n").map((line) => [block, line.trim()]))
			.filter(([, line]) => /\p{Script=Hebrew}/u.test(line.replace(/\u2068\p{Script=Hebrew}+\u2069/gu, "")))
			.filter(([, line]) => !/^\p{Script=Hebrew}+$/u.test(line))
			.map(([block, line]) => block.cloneNode().outerHTML + " " + line);
	})()`, &loose)
	for _, line := range loose {
		t.Errorf("%s: a name is not isolated in %s", page, line)
	}
}

func TestRightToLeftNamesAreIsolatedOnEveryPageAndAsTypedInExports(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, hebrewFoxes, hebrewOwls)
	g.Record(rig.Fields{"type": "start"}, rig.Fields{"type": "show", "rows": true, "feed": true})
	g.Deal(2, "blue 5")
	leader, vendor, board := g.Base(2), g.Vendor(), g.Board()
	leader.Guess(1, hebrewFoxes, 0)
	leader.WaitText("#answer-lines", hebrewFoxes)
	expectIsolated(t, leader.Tab, "the base")
	vendor.Sell(hebrewFoxes, "red")
	vendor.WaitText("#message", "Sold.")
	expectIsolated(t, vendor.Tab, "the vendor")

	board.WaitTexts(".who", hebrewFoxes+" → "+hebrewOwls)
	expectIsolated(t, board.Tab, "the scoreboard")
	board.WaitFor(`(() => {
		const text = document.querySelector(".who").firstChild;
		const leftOf = (part) => {
			const range = new Range(), start = text.data.indexOf(part);
			range.setStart(text, start);
			range.setEnd(text, start + part.length);
			return range.getBoundingClientRect().left;
		};
		return leftOf("` + hebrewFoxes + `") < leftOf("→") && leftOf("→") < leftOf("` + hebrewOwls + `");
	})()`)

	g.Record(rig.Fields{"type": "end"})
	desk := g.Desk()
	for _, page := range []string{
		"", "/history", "/forms/paper/base-2", "/forms/final", "/stations/base-1", "/debrief", "/debrief/replay",
		"/debrief/guesses?team=1", "/print/join", "/print/result", "/print/diplomas",
	} {
		desk.Open(g.Server.URL + "/games/" + g.Game.ID + page)
		expectIsolated(t, desk.Tab, page)
	}
	for _, file := range []string{"export.csv?table=log", "export.json", "view", "notices", "debrief"} {
		expect.Lacks(t, string(g.Server.Organiser().Get(g.Game.Path(file)).Expect(200).Body), "\u2068", `\u2068`)
	}
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv?table=log")).Body), hebrewFoxes+" → "+hebrewOwls)
}

func TestRightToLeftNamesAreIsolatedInBreach(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := server.Organiser().CreateGame(rig.Fields{"kind": "breach", "teams": []string{hebrewFoxes, hebrewOwls}})
	desk := pages.OpenHome(t, server)
	for _, address := range []string{
		game.Scoreboard, server.URL + "/games/" + game.ID, server.URL + "/games/" + game.ID + "/print/result", game.Seat(1).Link,
	} {
		desk.Open(address)
		expectIsolated(t, desk.Tab, address)
	}
}
