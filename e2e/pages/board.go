package pages

import (
	"fmt"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/rig"
)

// Board is the scoreboard on a projector.
type Board struct {
	*rig.Tab
	T *testing.T
}

func OpenBoard(t *testing.T, server *rig.Server, options ...rig.DeviceOption) Board {
	t.Helper()
	return Board{rig.NewDevice(t, rig.Projector, options...).Open(server.URL + "/board"), t}
}

// WaitRanking waits for lines of rank, team and unrevealed count, such as "1 Foxes 3".
func (b Board) WaitRanking(want ...string) {
	b.T.Helper()
	expect.EventuallyEqual(b.T, "the scoreboard", func() []string { return rankingIn(b.Tab, ".ranking > li") }, want)
}

func (b Board) WaitStage(stage string) {
	b.T.Helper()
	b.WaitVisible(fmt.Sprintf(".tag[data-stage=%q]", stage))
}

// rankingIn finds no lines while the tab is between two pages.
func rankingIn(tab *rig.Tab, selector string) (lines []string) {
	_ = tab.TryEval(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((line) =>
		[".rank", ".name", ".count"].map((part) => line.querySelector(part).textContent).join(" "))`, selector), &lines)
	return lines
}
