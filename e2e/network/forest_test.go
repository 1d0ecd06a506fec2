package network

import (
	"regexp"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/inprocess"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// recordBoards keeps every different ranking that the scoreboard shows, with a star for a team that is marked as leading.
const recordBoards = `(() => {
	window.shown = [];
	new MutationObserver(() => {
		const text = [...document.querySelectorAll(".ranking > li")].map((line) => line.querySelector(".name").textContent + " "
			+ line.querySelector(".count").textContent + (line.matches(".unsure") ? "~" : "") + (line.matches(".leads") ? "*" : "")).join(", ");
		if (text && text !== shown.at(-1)) shown.push(text);
	}).observe(document.querySelector("#board"), { childList: true });
})()`

func TestTheBoardIsTrueThroughAGameWhoseBasesAreNeverInRange(t *testing.T) {
	t.Parallel()
	const length = 20 * time.Minute
	var clock inprocess.Clock
	g := &fixture.GameServer{T: t, Server: rig.Start(t, inprocess.Server(&clock))}
	g.CreateGame(rig.Fields{"minutes": length.Minutes()}, "Foxes", "Owls")
	foxes, owls := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0)), g.PhoneOnWiFi(g.Game.Base(2), pages.SettableClock(0))
	desk, board, runner := g.Desk(), g.Board(), pages.NewRunner(t, g.Server)
	foxes.WaitRunnerScript()
	board.Eval(recordBoards, nil)

	// The phones are out of range whenever time passes. The other pages learn of it from the server.
	passUntil := func(moment int64) {
		by := time.Duration(moment-g.Server.Organiser().Now()) * time.Millisecond
		clock.Advance(by)
		foxes.PassTime(by)
		owls.PassTime(by)
	}
	start := g.Server.Organiser().Now() + (10 * time.Minute).Milliseconds()
	g.Record(rig.Fields{"type": "schedule", "startAt": start})
	desk.WaitText(`[data-plan="missing"]`, "yet: Vendor.")
	foxes.LeaveRange()
	owls.LeaveRange()
	passUntil(start)
	foxes.WaitText("#clock", "0:0")
	board.WaitRanking("– Foxes ?", "– Owls ?")
	desk.WaitText("[data-awaited]", "Foxes, Owls")

	foxes.NewCard("red", 1)
	foxes.NextCard("blue", 2)
	owls.NewCard("red", 3)
	for _, link := range foxes.PhotographCodes() {
		expect.Contains(t, runner.Deliver(link), "Foxes", "2")
	}
	board.WaitRanking("1 Foxes 2", "– Owls ?")
	expect.Equal(t, "the time of the news", regexp.MustCompile(`^as of 0:\d\d$`).MatchString(board.Text(`[data-moves="1"] .silent`)), true)
	foxes.Reveal(1)
	foxes.Reveal(2)

	passUntil(start + length.Milliseconds())
	board.WaitStage("provisional")
	foxes.CloseBase(0)
	owls.CloseBase(1)
	owls.ComeBack()
	board.WaitRanking("1 Foxes 2", "2 Owls 1")
	desk.GoTo("results")
	desk.WaitRanking("1 Foxes 2", "2 Owls 1")
	desk.WaitGone(".marked")
	foxes.ComeBack()
	board.WaitRanking("1 Owls 1", "2 Foxes 0")
	board.WaitVisible(`.leads[data-moves="2"]`)
	desk.WaitTexts(".marked .name", "Owls")
	desk.Do("final")
	board.WaitStage("final")
	g.ExpectCount("card", 3)

	var shown []string
	board.Eval("shown", &shown)
	expect.Equal(t, "every board", shown, []string{"Foxes ?~, Owls ?~", "Foxes 2~, Owls ?~", "Foxes 2~, Owls 1", "Owls 1*, Foxes 0"})
}
