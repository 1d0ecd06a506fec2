package network

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// watchConnections keeps every WebSocket that a page makes, and counts the requests that get no answer.
const watchConnections = `
	window.sockets = [];
	window.unanswered = 0;
	window.WebSocket = class extends WebSocket {
		constructor(...args) {
			super(...args);
			sockets.push(this);
		}
	};
	window.fetch = ((send) => (...args) => send(...args).catch((error) => {
		unanswered++;
		throw error;
	}))(fetch);`

// Firefox delays each WebSocket longer for every one that has failed.
func TestAPageTriesNoWebSocketUntilTheServerAnswersAgain(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	watched := rig.InitScript(watchConnections)
	tabs := map[string]*rig.Tab{"the board": g.Board(watched).Tab, "a base": g.Base(1, watched).Tab}
	const connected = "sockets.at(-1).readyState === WebSocket.OPEN"
	for _, tab := range tabs {
		tab.WaitFor(connected)
		tab.Eval("sockets.length = unanswered = 0", nil)
	}

	g.Server.Kill()
	for name, tab := range tabs {
		tab.WaitFor("unanswered >= 2")
		var tried int
		tab.Eval("sockets.length", &tried)
		expect.Equal(t, "WebSockets that "+name+" tried without a server", tried, 0)
	}

	g.Server.Restart()
	for _, tab := range tabs {
		tab.WaitFor(connected)
	}
}
