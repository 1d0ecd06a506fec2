package handlers_test

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheSlidesFollowTheSettings(t *testing.T) {
	t.Parallel()
	slides := func(settings rig.Fields) string {
		g := fixture.NewGame(t, settings)
		return string(fixture.CookieClient(t, g.Server, rig.OrganiserKey).Get("/games/" + g.Game.ID + "/stage/slides").Expect(200).Body)
	}
	expect.Contains(t, slides(nil), "3 credits", "0 to 11", "The first 3 tries", "At the whistle", "violet 5")
	own := slides(rig.Fields{
		"colours": []string{"pink", "black"}, "maxNumber": 4, "credits": 1, "shortCircuiters": 7, "bonusAttempts": 0, "minutes": 25, "freezeMinutes": 5,
	})
	expect.Contains(t, own, "7 short-circuiters", "0 to 4", "After 25 minutes", "last 5 minutes", "pink 3")
	expect.Lacks(t, own, "bonus")
	expect.Lacks(t, own, "violet")
}
