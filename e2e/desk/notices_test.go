package desk

import (
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// hiddenParts lists the words of each part of a notice that is covered or out of sight.
const hiddenParts = `[...document.querySelectorAll(".notice :is(h3, p.muted, a, button)")].filter((part) => {
	const { left, right, top, bottom } = part.getBoundingClientRect();
	return [top + 2, bottom - 2].some((y) => !part.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((part) => part.textContent)`

func TestThreeNoticesAreInSightWithAllTheirButtonsOnASmallLaptop(t *testing.T) {
	t.Parallel()
	desk := fixture.ThreeNotices(t).Desk()
	screen := desk.Screen()
	screen.Width, screen.Height = 1366, 650
	desk.Resize(screen)
	for _, language := range []string{"cs", "ru", "en"} {
		desk.ChooseLanguage(language)
		desk.WaitFor(`document.documentElement.lang === "` + language + `" && document.querySelectorAll(".notice").length === 3`)
		desk.WaitDesk()
		var hidden []string
		desk.Eval(hiddenParts, &hidden)
		if len(hidden) > 0 {
			t.Errorf("out of sight in %s: %q", language, hidden)
		}
	}
}

func TestARulingIsMarkedWhereverItsRowIsShown(t *testing.T) {
	t.Parallel()
	g := owlsCountOneFewer(t)
	g.Record(rig.Fields{"type": "ruling", "team": 2, "unrevealed": 4, "reason": "private"}, rig.Fields{"type": "show", "rows": true})
	desk, board := g.Desk(), g.Board()
	board.WaitTexts(".by-ruling", "by ruling")
	board.WaitVisible(`[data-moves="2"] .by-ruling`)
	for page, selector := range map[string]string{
		"results": `[data-moves="2"] .wall`, "print/result": ".winner", "print/diplomas": ".outcome",
		"debrief/chart": ".plots h2", "debrief/replay": ".replay .cards", "debrief/teams": ".figures th",
	} {
		desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/" + page)
		desk.WaitText(selector, "by ruling")
	}
	g.Record(rig.Fields{"type": "ceremony", "step": 3})
	board.WaitTexts(".podium .by-ruling", "by ruling")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv")).Body), "Owls,4,0,,,,by ruling")
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("export.csv?table=rows")).Body), "Owls,1,blue,1,,4 face down")
}
