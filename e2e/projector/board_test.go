package projector

import (
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestTheBoardMarksOnlyTheCardThatHasJustFallen(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "red 1", "blue 2", "green 3")
	g.Record(rig.Fields{"type": "show", "rows": true}, rig.Fields{"type": "reveal", "team": 1, "card": "red-1"})
	board := g.Board()
	board.WaitTexts(".card.turned", "1")
	g.Record(rig.Fields{"type": "reveal", "team": 1, "card": "blue-2"})
	board.WaitTexts(".card.turned.fresh", "2")
}

func TestAnEnglishBoardFetchesOneFontAndDoesNotWaitForIt(t *testing.T) {
	t.Parallel()
	board := fixture.StartedGame(t).Board()
	board.WaitFor(`(() => {
		const faces = [...document.fonts].filter((face) => face.family === "Tektur");
		return faces.every((face) => face.display === "swap") && faces.filter((face) => face.status === "loaded").length === 1;
	})()`)
}
