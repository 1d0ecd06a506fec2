package network

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestBehindAPlainProxyFormsAndLivePagesWork(t *testing.T) {
	t.Parallel()
	playBehindProxy(t, rig.StartBehindProxy(t))
}

func playBehindProxy(t *testing.T, server *rig.Server) {
	t.Helper()
	desk := pages.OpenDesk(t, server, "/help/firewall")
	desk.ChooseLanguage("cs")
	desk.WaitFor(`document.documentElement.lang === "cs" && location.pathname === "/help/firewall"`)
	desk.Open(server.URL + "/new/firewall")
	desk.Type("[name=teams]", "Owls\nFoxes")
	desk.Tap("#create")
	desk.WaitDesk()

	g := &fixture.GameServer{T: t, Server: server, Game: fixture.Games(server)[0]}
	board, leader := g.Board(), g.Base(2)
	desk.GoTo("play")
	desk.Do("start")
	board.WaitStage("running")
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	rig.Eventually(t, func() error {
		return board.TryEval(`if (!document.querySelector("[data-moves]").innerText.includes("Foxes")) throw "Foxes do not lead"`, nil)
	})
	desk.WaitVisible(`[data-action=pause]`)
	desk.WaitGone("#lost")
	fixture.DeskClient(t, server).WithHeader("Origin", "http://other.test").Post("/leave", "").Expect(403)

	server.Kill()
	board.WaitVisible("#lost")
	server.Restart()
	board.WaitGone("#lost")
}
