package screens

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestALeaderRecordsCardsAndGuessesAndClosesTheBaseWithKeysAlone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	base := keyboard{g.Base(1).Tab, t}
	base.Use("#new-card", "#choices .colour")
	base.Use("#choices [data-colour=blue]", "#choices [data-number]")
	base.Use(`#choices [data-number="2"]`, "[data-answer=card]")
	base.Use("#next-colours [data-colour=red]", "#choices [data-number]")
	base.Use(`#choices [data-number="1"]`, `#row [data-position="2"]`)

	base.Use(`#row [data-position="2"]`, "#reveal")
	base.Press(kb.Escape)
	base.WaitFor(`document.activeElement.dataset.position === "2"`)
	base.Use(`#row [data-position="2"]`, "#reveal")
	base.Use("#choices .team", "#choices [data-number]")
	base.Use(`#choices [data-number="2"]`, "[data-answer=hit]")
	g.Board().WaitRanking("1 Foxes 1", "– Owls ?")
	base.Use("#overrule", "#choices [data-option=remove]")
	base.Use("#choices [data-option=remove]", "[data-answer=change]")
	for range 4 {
		base.Use("#undo", "[data-answer=change]")
	}
	base.WaitVisible("#undo:disabled")

	g.Record(rig.Fields{"type": "end"})
	base.Use("#close-base", "#count")
	base.Press("0" + kb.Enter)
	base.WaitVisible("[data-answer=closed]")
	base.SeeFocus()
	base.NeverTapped()
}

func TestTheVendorSellsAndUndoesWithKeysAlone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	vendor := g.Vendor()
	keys := keyboard{vendor.Tab, t}
	keys.Use(`#teams [data-team="2"]`, "#teams [aria-pressed=true]")
	keys.Use("#colours [data-colour=blue]", "#sales li")
	vendor.WaitStock("blue", "11 left")
	keys.Use("#sales button", "#message")
	vendor.WaitStock("blue", "12 left")
	keys.NeverTapped()
}
