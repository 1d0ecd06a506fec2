package desk

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// smallLaptop is what a browser's own bars leave of 1366 × 768.
var smallLaptop = rig.Screen{Width: 1366, Height: 650}

// expectInSight fails if any element that matches is covered, or needs scrolling.
func expectInSight(desk pages.Desk, selector string) {
	desk.T.Helper()
	desk.WaitVisible(selector)
	desk.WaitDrawn()
	var hidden []string
	desk.Eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((part) => {
		const { left, right, top, bottom } = part.getBoundingClientRect();
		return [top + 2, bottom - 2].some((y) => !part.contains(document.elementFromPoint((left + right) / 2, y)));
	}).map((part) => part.textContent)`, selector), &hidden)
	if len(hidden) > 0 {
		desk.T.Errorf("out of sight: %q", hidden)
	}
}

func TestThreeNoticesAreInSightWithAllTheirButtonsOnASmallLaptop(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "leaders": []string{"Ada"}})
	for _, name := range []string{"Trail", "Knots", "Rafts"} {
		camp.Record(rig.Fields{"id": name, "type": "activity", "name": name, "scoring": "highest", "closed": true},
			rig.Fields{"type": "score", "activity": name, "leader": 1, "team": 1, "value": 5})
	}
	for _, g := range []*fixture.GameServer{fixture.ThreeNotices(t), camp} {
		for _, language := range fixture.Languages("ru") {
			desk := g.Desk(rig.Language(language))
			desk.Resize(smallLaptop)
			desk.WaitTexts(".notices .badge", "3")
			expectInSight(desk, ".notice :is(h3, p.muted, a, button)")
		}
	}
}

func TestARulingIsMarkedWhereverItsRowIsShown(t *testing.T) {
	t.Parallel()
	g := fixture.OwlsCountOneFewer(t)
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
