package engines

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestABaseFetchesItsRecordsFromTheServersOldAddress(t *testing.T) {
	for _, engine := range []rig.Engine{rig.Firefox, rig.WebKit} {
		t.Run(engine.Name, func(t *testing.T) {
			t.Parallel()
			phone := rig.NewEnginePhone(t, engine)
			g := fixture.StartedGame(t, "Foxes", "Owls")
			base := pages.Base{Station: pages.Station{Tab: phone.Open(g.Game.Base(1).Link), T: t}}
			base.WaitSaved()
			g.MoveServer()
			base.NewCard("blue", 5)
			base.WaitWaiting(1)

			phone.Open(g.Game.Base(1).Link)
			base.Tap("#banner-elsewhere")
			base.WaitTexts("#link", "All saved")
			base.WaitRow("blue")
			g.ExpectCount("card", 1)
		})
	}
}
