package network

import (
	"fmt"
	"slices"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestAPhoneRefillsAnEarlierGameThatHadAnotherKey(t *testing.T) {
	t.Parallel()
	for name, keepsLater := range map[string]bool{"the later game stays": true, "the later game goes": false} {
		t.Run(name, func(t *testing.T) {
			g := fixture.StartedGame(t, "Foxes", "Owls")
			earlier := *g
			backup := fixture.Backup(t, g.Server)
			g.CreateGame(nil, "Hares", "Moles")
			if keepsLater {
				backup = fixture.Backup(t, g.Server)
			}
			phone := earlier.PhoneOnWiFi(earlier.Game.Base(1))
			phone.NewCard("blue", 5)
			phone.WaitSaved()
			phone.Close()
			phone.Link = phone.WiFi.Link(g.Game.Base(2).Link)
			phone.Scan().WaitSaved()

			phone.LeaveRange()
			fixture.DeskClient(t, g.Server).Upload("/server/restore", fixture.ReadFile(t, backup)).Expect(303)
			earlier.ExpectCount("card", 0)
			phone.WiFi.Heal()
			expect.EventuallyEqual(t, "the earlier game's cards", func() []string {
				return slices.Repeat([]string{"card"}, len(earlier.Stamps("card")))
			}, []string{"card"})
		})
	}
}

func TestAPhoneSendsNoLaterBatchAfterOneThatFailed(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	// The first two batches fail. The script notes the first record of each.
	phone := g.PhoneOnWiFi(g.Game.Base(1), rig.InitScript(`{
		const trueFetch = fetch;
		window.batches = [];
		window.fetch = (url, options) =>
			String(url).endsWith("/records") && batches.push(JSON.parse(options.body).records[0].id) <= 2
				? Promise.resolve(new Response("{}", { status: 503 }))
				: trueFetch(url, options);
	}`))
	now := g.Server.Organiser().Now()
	var records []rig.Fields
	for i := range 501 {
		records = append(records, rig.Fields{"id": fmt.Sprint("r", i), "type": "card", "team": 1, "colour": "red", "number": 1, "at": now})
	}
	phone.LeaveRange()
	phone.LoadFile(fixture.WriteFile(t, recordsFile(t, g, records...)))
	phone.ComeBack()
	var batches []string
	phone.Eval("batches", &batches)
	expect.Equal(t, "the batches", batches, []string{"r0", "r0", "r0", "r500"})
}

func TestADeskWhoseKeyWasReplacedSaysSo(t *testing.T) {
	t.Parallel()
	g := &fixture.GameServer{T: t, Server: rig.Start(t, fixture.WithReplaceableKey(t)...)}
	g.CreateGame(nil, "Foxes", "Owls")
	g.Record(rig.Fields{"type": "start"})
	desk := g.Desk()
	fixture.DeskClient(t, g.Server).Post("/server/key/replace", "").Expect(303)
	desk.WaitText("#key-replaced", "key has changed")
	desk.WaitGone("#lost")

	g.Server.Kill()
	desk.WaitVisible("#lost")
	desk.WaitGone("#key-replaced")
}
