package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheDeskAsksBeforeItIsLeftWithATapOnItsWay(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	desk := g.Desk(rig.InitScript(`{
		const send = fetch, released = new Promise((resolve) => { window.release = resolve; });
		window.fetch = (url, options) => url.endsWith("/records") ? released.then(() => send(url, options)) : send(url, options);
		window.asks = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
	}`))
	desk.Do("pause")
	var asks bool
	desk.Eval("asks()", &asks)
	expect.Equal(t, "it asks", asks, true)
	desk.Eval("release()", nil)
	desk.WaitFor("!asks()")
	g.ExpectCount("pause", 1)
}
