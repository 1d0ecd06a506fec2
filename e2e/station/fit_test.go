package station

import (
	"fmt"
	"slices"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

var (
	smallPhone = rig.Screen{Width: 320, Height: 568, Touch: true}
	iPhoneSE   = rig.Screen{Width: 375, Height: 553, Touch: true} // both in Safari, between its bars
	iPhone     = rig.Screen{Width: 390, Height: 664, Touch: true}
	onItsSide  = rig.Screen{Width: 844, Height: 340, Touch: true}
)

// expectInReach checks that a thumb finds each of so many controls on the screen, without scrolling.
func expectInReach(s pages.Station, selector string, count int) {
	s.T.Helper()
	rig.Eventually(s.T, func() error {
		var found int
		s.Eval(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((control) => {
			const { left, top, width, height } = control.getBoundingClientRect();
			return [top + 3, top + height - 3].every((y) => control.contains(document.elementFromPoint(left + width / 2, y)));
		}).length`, selector), &found)
		if found != count {
			return fmt.Errorf("at %v, %d of %s are in reach, want %d", s.Screen(), found, selector, count)
		}
		return nil
	})
}

// expectWhole checks that no word of the answer or of the news is cut off, or too small to read.
func expectWhole(s pages.Station) {
	s.T.Helper()
	rig.Eventually(s.T, func() error {
		var faulty []string
		s.Eval(`[...document.querySelectorAll("#banner-lost:not([hidden]), #answer .words, #answer > button")]
			.filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
			.concat([...document.querySelectorAll(".answer-line")].filter((line) => parseFloat(getComputedStyle(line).fontSize) < 10))
			.map((box) => box.innerText)`, &faulty)
		if len(faulty) > 0 {
			return fmt.Errorf("at %v, these do not fit: %q", s.Screen(), faulty)
		}
		return nil
	})
}

// Russian has the longest verdicts.
func TestAVerdictMovesAndCoversNoCardOrButtonOnASmallOrSidewaysPhone(t *testing.T) {
	t.Parallel()
	for typeface := range rig.Typefaces {
		t.Run(typeface, func(t *testing.T) {
			t.Parallel()
			const rival = "Отряд отважных бобров с Чёрного озера"
			g := fixture.StartedGame(t, "Foxes", "Owls", "Wolves", "Bears", "Lynxes", "Otters", rival)
			for number := range 12 {
				g.Deal(1, fmt.Sprint("red ", number), fmt.Sprint("blue ", number))
			}
			leader := g.PhoneOnWiFi(g.Game.Base(1), rig.Language("ru"), rig.Typeface(typeface))
			leader.RequireTypeface(typeface)
			for i, screen := range []rig.Screen{smallPhone, iPhoneSE, iPhone, onItsSide} {
				leader.Resize(screen)
				leader.Reload()
				expectInReach(leader.Station, "#row button, .bar button", 24+4)
				want := controlPlaces(leader.Station)
				expectFit := func(buttons int) {
					t.Helper()
					expectWhole(leader.Station)
					expectInReach(leader.Station, "#row button, .bar button, #overrule, #earlier", 24+4+buttons)
					got := controlPlaces(leader.Station)
					for control, place := range want {
						if control != "overrule" {
							expect.Equal(t, fmt.Sprint("at ", screen, ", the place of ", control), got[control], place)
						}
					}
				}
				leader.LeaveRange()
				// A miss offers Change, and a hit an earlier time too.
				for buttons, said := range []int{11, i} {
					leader.BeginGuess(2*i+1, rival)
					expectInReach(leader.Station, "#choices button", 6+12+1)
					leader.Number(said)
					expectFit(buttons + 1)
				}
				leader.ComeBack()
				expectFit(2)
			}
		})
	}
}

func TestTheVendorReaches24TeamsAndEveryColourWithoutScrolling(t *testing.T) {
	t.Parallel()
	teams := make([]string, 24)
	for i := range teams {
		teams[i] = fmt.Sprint("Team ", i+1)
	}
	vendor := fixture.StartedGame(t, teams...).Vendor()
	for _, screen := range []rig.Screen{rig.Phone, smallPhone, onItsSide} {
		vendor.Resize(screen)
		takesTaps(t, vendor.Tab, "a sale", 2, func() { vendor.Sell("Team 24", "violet") })
		expectInReach(vendor.Station, ".stall button, .bar button", 24+6+2)
	}
}

func TestTheKeypadForANewCardIsShuffledAndNeverLightsUp(t *testing.T) {
	t.Parallel()
	leader := fixture.StartedGame(t).Base(1)
	keypad := func() []string {
		leader.Tap("#new-card")
		leader.Tap("#choices [data-colour=blue]")
		leader.WaitVisible("#choices [data-number]")
		return leader.Texts("#choices [data-number]")
	}
	inOrder := []string{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"}
	first := keypad()
	leader.Tap("#sheet-back")
	// Two shuffles of twelve keys agree once in 479 million times.
	if second := keypad(); slices.Equal(first, second) || slices.Equal(first, inOrder) {
		t.Errorf("the keypads are %v and %v", first, second)
	}
	expect.Equal(t, "the keys", slices.Sorted(slices.Values(first)), slices.Sorted(slices.Values(inOrder)))

	leader.Hold(`#choices [data-number="7"]`)
	var looks int
	leader.Eval(`new Set([...document.querySelectorAll("#choices [data-number]")].map((key) => {
		const { filter, background, color, borderColor, outlineStyle, boxShadow, webkitTapHighlightColor } = getComputedStyle(key);
		return [filter, background, color, borderColor, outlineStyle, boxShadow, webkitTapHighlightColor].join();
	})).size`, &looks)
	expect.Equal(t, "different looks among the keys while one is pressed", looks, 1)
	leader.Release()
	leader.WaitRow("blue")

	leader.Menu("keypad")
	expect.Equal(t, "the keypad with shuffling turned off", keypad(), inOrder)
}

func TestAGuessTakesItsTeamAndNumberInEitherOrderAndASoleRivalNeedsNoTap(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t)
	g.Deal(1, "blue 5")
	leader := g.Base(1)
	leader.TapCard(1)
	leader.Number(4)
	leader.Number(5)
	leader.TapText("#choices .team", "Bears")
	leader.WaitAnswer("HIT", "Turn the 1st card.", "Bears: 2 credits.")

	g = fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "blue 5")
	leader = g.Base(1)
	leader.TapCard(1)
	leader.Number(4)
	leader.WaitAnswer("MISS", "Owls: 1 bonus credit.")
}
