package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestManyNoticesLeaveTheClockInSightAndWithoutThemSixTeamsFitALaptopsScreen(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20}, "Foxes", "Ёжики", "Žluťoučtí koně z Horní Dolní", "Owls", "Bears", "Wolves")
	g.Record(rig.Fields{"type": "start"})
	for team := 1; team <= 6; team++ {
		for number := range 9 {
			g.Record(rig.Fields{"type": "card", "team": team, "colour": "red", "number": number})
		}
	}
	crowded := g.Desk(rig.Language("ru"))
	crowded.Resize(smallLaptop)
	crowded.WaitVisible("[data-notice]")
	expectInSight(crowded, ".control :is(a, button)")

	g.Record(rig.Fields{"type": "dismiss", "notice": "duplicate_card"}, rig.Fields{"type": "dismiss", "notice": "overspent"})
	expectFit := func(language, stage string) {
		desk := g.Desk(rig.Language(language))
		desk.Resize(smallLaptop)
		desk.WaitVisible("[data-stage=" + stage + "]")
		desk.WaitDrawn()
		var hidden int
		desk.Eval(`document.documentElement.scrollHeight - innerHeight`, &hidden)
		expect.Equal(t, "pixels below the screen, "+stage+", in "+language, hidden, 0)
	}
	for _, language := range fixture.Languages("ru") {
		expectFit(language, "running")
	}
	g.Record(rig.Fields{"type": "end"})
	expectFit("ru", "provisional")
}

func TestAStationsMenuStaysWithItsTeamWhenTheRanksChange(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	desk := g.Desk()
	desk.Tap(`[data-station="base-1"] summary`)
	g.Deal(2, "red 1")
	desk.WaitRanking("1 Owls 1", "– Foxes ?")
	desk.WaitTexts(".menu-title strong", "Base: Foxes")
}
