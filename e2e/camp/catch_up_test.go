package camp

import (
	"crypto/rand"
	"testing"

	"campref/e2e/rig"
)

// countReceived adds up the bytes of the API's answers and of the live messages, before any compression.
const countReceived = `{
	let bytes = 0, socket;
	window.WebSocket = class extends WebSocket {
		constructor(...args) {
			socket = super(...args);
			this.addEventListener("message", ({ data }) => { bytes += data.byteLength ?? data.length; });
		}
	};
	window.socketIsOpen = () => socket?.readyState === WebSocket.OPEN;
	window.received = () => performance.getEntriesByType("resource")
		.filter(({ name }) => name.includes("/api/"))
		.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, bytes);
}`

func TestAPhoneThatComesBackIntoRangeIsSentOnlyWhatItMissed(t *testing.T) {
	t.Parallel()
	camp := campWithActivities(t)
	var scores []rig.Fields
	for i := range 450 {
		scores = append(scores, rig.Fields{"id": rand.Text() + rand.Text(), "type": "score", "activity": "tents", "team": i%4 + 1, "value": 1})
	}
	camp.Server.Client(camp.Game.Stations[0].Key).Store(camp.Game, scores...)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0], rig.InitScript(countReceived))
	phone.LeaveRange()
	var before, after int
	phone.Eval("received()", &before)
	camp.Record(rig.Fields{"type": "activity", "name": "Rafts"})
	phone.ComeBack()
	phone.WaitText("#list", "Rafts")
	phone.WaitFor("socketIsOpen()")
	camp.Record(rig.Fields{"type": "activity", "name": "Berries"})
	phone.WaitText("#list", "Berries")
	phone.Eval("received()", &after)
	if before < 50_000 || after-before > 10_000 {
		t.Errorf("the phone was sent %d bytes at first, and %d on its return", before, after-before)
	}
}
