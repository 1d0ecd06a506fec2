package camp

import (
	"fmt"
	"testing"

	"campref/e2e/fixture"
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

func TestAPhoneIsSentOnlyWhatAScoreChangesAndWhatItMissedOutOfRange(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, "Lišky", "Волки")
	planned := []rig.Fields{{"id": "bonus", "type": "activity", "name": "Bonus"}}
	for i := range 100 {
		planned = append(planned, rig.Fields{"type": "activity", "name": fmt.Sprint("Závod ", i), "closed": true})
	}
	camp.Record(planned...)
	phone := camp.PhoneOnWiFi(camp.Game.Stations[0], rig.InitScript(countReceived))
	ada := pointsOn(phone)
	ada.Choose("Bonus")
	score := func(value int) {
		camp.RecordAs(camp.Game.Stations[1].Key, rig.Fields{"type": "score", "activity": "bonus", "team": 2, "value": value})
	}
	var counted int
	// sentFor gives a score, and returns what the phone has been sent since the last call.
	sentFor := func(value int, total string) int {
		phone.WaitFor("socketIsOpen()")
		score(value)
		ada.WaitText(`#teams [data-team="2"] small`, total)
		before := counted
		phone.Eval("received()", &counted)
		return counted - before
	}
	whole, oneScore := sentFor(3, "3"), sentFor(4, "7")
	phone.LeaveRange()
	score(10)
	phone.ComeBack()
	if missed := sentFor(1, "18"); whole < 20_000 || oneScore > 2000 || missed > 4000 {
		t.Errorf("the phone was sent %d bytes at first, %d for a score, and %d on its return", whole, oneScore, missed)
	}
}
