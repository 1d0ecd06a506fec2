package screens

import (
	"errors"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

// keyboard works a page with keys alone, and fails wherever a sighted user could not tell where the focus is.
type keyboard struct {
	*rig.Tab
	t *testing.T
}

// focusFault is what is wrong with the focus, or "". A region counts as seen if any of it is on the screen.
const focusFault = `(() => {
	const focused = document.activeElement;
	const tag = focused.cloneNode().outerHTML;
	if (focused === document.body) return "the focus is lost";
	if (focused.disabled || !focused.checkVisibility({ visibilityProperty: true })) return "the focus is on the unusable " + tag;
	const ringed = focused.closest(".file-button") ?? focused;
	if (getComputedStyle(ringed).outlineStyle === "none") return "no ring is drawn around " + tag;
	const box = ringed.getClientRects()[0];
	const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
	const over = top < bottom && document.elementFromPoint(box.left + box.width / 2, (top + bottom) / 2);
	return over && (focused.tabIndex < 0 || ringed.contains(over)) ? "" : "the focus is out of sight on " + tag;
})()`

func (k keyboard) SeeFocus() {
	k.t.Helper()
	rig.Eventually(k.t, func() error {
		var fault string
		if err := k.TryEval(focusFault, &fault); err != nil || fault == "" {
			return err
		}
		return errors.New(fault)
	})
}

// Reach presses Tab until the focus is on a match. Past the page's last control it is the browser's for one press.
func (k keyboard) Reach(selector string) {
	k.t.Helper()
	const mostPresses = 80
	k.WaitVisible(selector)
	k.WaitFor(`document.readyState === "complete"`)
	for presses := range mostPresses {
		var focus struct{ There, InPage bool }
		k.Eval(fmt.Sprintf(`({ there: document.activeElement.matches(%q), inPage: document.activeElement !== document.body })`, selector), &focus)
		if focus.InPage && presses > 0 {
			k.SeeFocus()
		}
		if focus.There {
			return
		}
		k.Press(kb.Tab)
	}
	k.t.Fatalf("Tab does not reach %s", selector)
}

// Follow presses Enter on something that leads to another page.
func (k keyboard) Follow(selector string) {
	k.t.Helper()
	k.Reach(selector)
	k.Eval(`window.leftBehind = true`, nil)
	k.Press(kb.Enter)
	k.WaitFor(`!window.leftBehind && document.readyState === "complete"`)
}

// Use presses Enter on a control, waits for what that brings, and looks for the focus.
func (k keyboard) Use(selector, outcome string) {
	k.t.Helper()
	k.Reach(selector)
	k.Press(kb.Enter)
	k.WaitVisible(outcome)
	k.SeeFocus()
}

func (k keyboard) NeverTapped() {
	k.t.Helper()
	expect.Equal(k.t, "taps", k.Taps(), 0)
}

func TestTheOrganiserRunsFirewallFromSetupToCeremonyWithKeysAlone(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := keyboard{rig.NewDevice(t, rig.Laptop).Open(server.URL), t}
	desk.Reach("#key")
	desk.Press(rig.OrganiserKey + kb.Enter)
	desk.Follow(`[href="/new/firewall"]`)
	desk.Reach("[name=teams]")
	desk.Press("Foxes" + kb.Enter + "Owls")
	desk.Use("summary", "[name=hideStandings]")
	desk.Reach("[name=hideStandings]")
	desk.Press(" ")
	desk.Follow("#create")
	board := pages.OpenBoard(t, server)
	board.WaitVisible(".frozen")

	desk.Follow("[data-action=to-play]")
	desk.Use("[data-action=start]", "[data-action=pause]")
	desk.Use("[data-action=pause]", "[data-action=resume]")
	desk.Follow("[data-action=end]")
	desk.Follow("#save")
	desk.Follow("[data-action=settle]")
	desk.Reach("[name=without]")
	desk.Press(" ")
	desk.Follow("#save")
	desk.Follow("[data-action=results]")
	desk.Follow("[data-action=ceremony]")
	desk.Use("[data-action=next]", ".opening")
	for _, step := range []string{`.ceremony[data-step="2"]`, "[data-action=finish]", ".ranking"} {
		desk.Press(kb.ArrowRight)
		desk.WaitVisible(step)
		desk.SeeFocus()
	}
	board.WaitTexts(".place .count", "0", "0")
	desk.NeverTapped()
}

func TestARaidInBreachIsPlayedOnASharedDeviceWithKeysAlone(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea", "Cyril")
	tab, _ := g.SharedDevice()
	device, holder := keyboard{tab, t}, 0
	g.PlayUntil(fixture.Raid, fixture.InPhase(1, 2, "roll"))
	for view := g.Mover(); view.Phase != "discard"; view = g.Mover() {
		if view.Team != holder {
			holder = view.Team
			device.WaitTexts(".cover h2", g.Game.Teams[holder-1].Name)
			device.Use("#uncover", ".mine")
		}
		move := fixture.Raid(view)
		if move.Type == "attack" {
			device.Use(fmt.Sprintf("[data-card=%q][data-opens]", move.Card), "dialog")
		}
		device.Use(fmt.Sprintf("[data-move=%q]", move.Text), fmt.Sprintf(`[data-step="%d"], #uncover`, view.Step+1))
	}
	device.WaitTexts(".verdict", "The attack is higher by 4. Damage: 4 × $500 = $2,000.")
	device.NeverTapped()
}
