package e2e

import (
	"fmt"
	"slices"
	"testing"

	"campref/e2e/rig"
)

func TestAPhoneRefillsAnEarlierGameThatHadAnotherKey(t *testing.T) {
	t.Parallel()
	for name, keepsLater := range map[string]bool{"the later game stays": true, "the later game goes": false} {
		t.Run(name, func(t *testing.T) {
			p := startedPlayground(t, "Foxes", "Owls")
			earlier := *p
			backup := dataBackup(t, p.server)
			p.CreateGame(nil, "Hares", "Moles")
			if keepsLater {
				backup = dataBackup(t, p.server)
			}
			phone := earlier.InField(earlier.game.Base(1))
			phone.NewCard("blue", 5)
			phone.WaitSaved()
			phone.Close()
			phone.link = phone.wifi.Link(p.game.Base(2).Link)
			phone.Scan().WaitSaved()

			phone.LeaveRange()
			dataDesk(t, p.server).Upload("/server/restore", dataRead(t, backup)).Expect(303)
			earlier.ExpectCount("card", 0)
			phone.wifi.Heal()
			waitEqual(t, "the earlier game's cards", func() []string {
				return slices.Repeat([]string{"card"}, len(earlier.Stamps("card")))
			}, []string{"card"})
		})
	}
}

func TestAPhoneSendsNoLaterBatchAfterOneThatFailed(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	// The first two batches fail. The script notes the first record of each.
	phone := p.InField(p.game.Base(1), rig.InitScript(`{
		const trueFetch = fetch;
		window.batches = [];
		window.fetch = (url, options) =>
			String(url).endsWith("/records") && batches.push(JSON.parse(options.body).records[0].id) <= 2
				? Promise.resolve(new Response("{}", { status: 503 }))
				: trueFetch(url, options);
	}`))
	now := p.server.Organiser().Now()
	var records []rig.Fields
	for i := range 501 {
		records = append(records, rig.Fields{"id": fmt.Sprint("r", i), "type": "card", "team": 1, "colour": "red", "number": 1, "at": now})
	}
	phone.LeaveRange()
	phone.LoadFile(dataFile(t, recordsFile(t, p, records...)))
	phone.ComeBack()
	var batches []string
	phone.Eval("batches", &batches)
	apiEqual(t, "the batches", batches, []string{"r0", "r0", "r0", "r500"})
}

func TestADeskWhoseKeyWasReplacedSaysSo(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	desk := p.Desk()
	dataDesk(t, p.server).Post("/server/key/replace", "").Expect(303)
	desk.WaitText("#key-replaced", "key has changed")
	desk.WaitGone("#lost")

	p.server.Kill()
	desk.WaitVisible("#lost")
	desk.WaitGone("#key-replaced")
}
