package firewall_test

import (
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func twoDuplicates(t *testing.T) *game {
	t.Helper()
	g := startedGame(t)
	g.card(1, "a", foxes, "red", 1)
	g.card(2, "b", owls, "red", 1)
	g.card(3, "c", foxes, "red", 2)
	g.card(4, "d", foxes, "red", 2)
	return g
}

func TestDismissedNoticeStaysAwayUntilItIsAboutOtherRecords(t *testing.T) {
	g := twoDuplicates(t)
	g.organise(5, "dismiss", "dismiss", `"notice":"`+g.state().Notices(g.viewContext)[0].Key+`"`)
	expect(t, "after dismissing one", g.notices(firewall.DuplicateCard), "[c d]")
	g.card(6, "e", wolves, "red", 1)
	expect(t, "with a third copy", g.notices(firewall.DuplicateCard), "[a b e] [c d]")
}

func TestDismissedKindStaysAwayUntilThatIsUndone(t *testing.T) {
	g := twoDuplicates(t)
	g.count(5, "count", bears, 1)
	g.organise(6, "dismiss", "dismiss", `"notice":"duplicate_card"`)
	g.card(7, "e", wolves, "red", 1)
	expect(t, "that kind", g.notices(firewall.DuplicateCard), "")
	expect(t, "another kind", g.notices(firewall.CountMismatch), "[count]")
	g.void(8, "v", rules.Organiser, "dismiss")
	expect(t, "undone", g.notices(firewall.DuplicateCard), "[a b e] [c d]")
}
