package printouts

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func openSheet(g *fixture.GameServer, desk pages.Desk, name string) {
	g.T.Helper()
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/print/" + name)
}

var pdfPage = regexp.MustCompile(`/Type /Page\b`)

func TestJoinSheetsHoldTheWiFiTheCertificateAndEachStationsLink(t *testing.T) {
	t.Parallel()
	g := &fixture.GameServer{T: t, Server: rig.Start(t, rig.Flags("--https"))}
	g.CreateGame(nil, "Foxes", "Owls")
	desk := g.Desk()
	desk.GoTo("prepare")
	desk.Do("kit")
	desk.Fill("network", `Camp;"1"`)
	desk.Fill("password", "short")
	desk.Tap("#join-sheets")
	desk.WaitText("#problem", "8 to 64")
	desk.Fill("password", `a:b,c\d;efg`)
	desk.Tap("#join-sheets")
	desk.TapText(".toolbar button", "Letter")
	desk.WaitFor(`location.search === "?paper=letter" && document.readyState === "complete"`)

	for selector, want := range map[string]string{
		"[data-code=network]":                       `WIFI:T:WPA;S:Camp\;\"1\";P:a\:b\,c\\d\;efg;;`,
		"[data-code=certificate]":                   g.Server.URL + "/certificate",
		"[data-station=base-2] [data-code=station]": g.Game.Base(2).Link,
		"[data-station=vendor] [data-code=station]": g.Game.Vendor().Link,
	} {
		if got, err := rig.ReadQR(desk.PrintedPicture(selector)); got != want {
			t.Errorf("%s reads %q (%v), want %q", selector, got, err, want)
		}
	}
	if key := desk.Text("[data-station=base-2] .key"); strings.ReplaceAll(key, "-", "") != g.Game.Base(2).Key {
		t.Errorf("the key to type is %q", key)
	}
	desk.Open(g.Server.URL + "/games/" + g.Game.ID + "/print/join?lang=ru&paper=letter")
	checkNothingSpills(t, desk, "join")
}

func TestEveryCardIsPrintedOnceWithItsColoursOneBackBehindIt(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	desk := g.Desk()
	type side struct {
		Sheet                  int
		Left, Right, Top       float64
		Colour, Number, Markup string
		Underlined             bool
	}
	sides := func(class string) (found []side) {
		desk.Eval(`[...document.querySelectorAll(".paper-card.`+class+`")].map((card) => {
			const page = card.closest(".page"), paper = page.getBoundingClientRect(), box = card.getBoundingClientRect();
			return {
				sheet: [...page.parentNode.children].indexOf(page),
				left: box.left - paper.left, right: paper.right - box.right, top: box.top - paper.top,
				colour: card.querySelector("span").textContent, number: card.querySelector("b")?.textContent,
				markup: card.outerHTML, underlined: card.querySelector(".underline") !== null,
			};
		})`, &found)
		return found
	}
	for _, paper := range []string{"a4", "letter"} {
		openSheet(g, desk, "deck?paper="+paper)
		fronts, backs := sides("front"), sides("back")
		cards, designs := map[string]bool{}, map[string]bool{}
		for _, front := range fronts {
			behind := slices.IndexFunc(backs, func(back side) bool {
				return back.Sheet == front.Sheet+1 && math.Abs(back.Right-front.Left)+math.Abs(back.Top-front.Top) < 0.5
			})
			if behind < 0 || backs[behind].Colour != front.Colour {
				t.Fatalf("%s: %s %s has no back of its colour behind it", paper, front.Colour, front.Number)
			}
			if front.Underlined != (front.Number == "6" || front.Number == "9") {
				t.Errorf("%s %s: underlined is %t", front.Colour, front.Number, front.Underlined)
			}
			cards[front.Colour+front.Number], designs[backs[behind].Markup] = true, true
		}
		if len(fronts) != 72 || len(cards) != 72 || len(designs) != 6 {
			t.Errorf("%s: %d fronts, %d different cards, %d different backs", paper, len(fronts), len(cards), len(designs))
		}
	}
}

func TestEachPrintoutTakesItsNumberOfPagesOnBothPapers(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"colours": []string{"red", "blue"}}, "Foxes", "Owls")
	desk := g.Desk()
	// 24 cards go 16 to a side, or 8 folded. Each team needs 3 + 3 + 18 credits, which go 40 to a page.
	pages := map[string]int{"packing": 1, "rules": 1, "notes": 1, "blank": 1, "deck": 4, "folded": 3, "tokens": 2 + 1, "signs": 3, "logs": 3, "join": 3}
	for sheet, want := range pages {
		for _, paper := range []string{"a4", "letter"} {
			openSheet(g, desk, sheet+"?paper="+paper)
			if sheet == "tokens" {
				desk.WaitFor(`document.querySelectorAll(".token svg:not(:empty)").length === 48 + 6`)
			}
			if got := len(pdfPage.FindAll(desk.PDF(), -1)); got != want {
				t.Errorf("%s on %s takes %d pages, want %d", sheet, paper, got, want)
			}
		}
	}
}

func checkNothingSpills(t *testing.T, desk pages.Desk, sheet string) {
	t.Helper()
	var spilling []string
	desk.WaitDrawn()
	desk.Eval(`[...document.querySelectorAll(".page, .citation, .plaque, .sign, .token, .paper-card span, .pack-face")]
		.filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
		.map((box) => box.textContent.slice(0, 40))`, &spilling)
	if len(spilling) > 0 {
		t.Errorf("%s: %d boxes spill over, the first %q", sheet, len(spilling), spilling[0])
	}
}

func TestTheLargestGameFitsItsPagesWithNamesAsTyped(t *testing.T) {
	t.Parallel()
	teams := []string{"Žluťoučtí koně z Horní Dolní a přilehlého okolí", "Ёжики 🦔", "<b>x</b>", "=1+1", strings.Repeat("W", 60)}
	for len(teams) < 24 {
		teams = append(teams, fmt.Sprint("Team ", len(teams)))
	}
	colours := strings.Split("yellow,orange,red,green,blue,violet,pink,white,<i>,светло-бирюзовый с перламутром", ",")
	g := fixture.NewGame(t, rig.Fields{"colours": colours, "maxNumber": 19, "minutes": 30}, teams...)
	desk := g.Desk()
	// Letter is the shorter paper, A4 the narrower, and Russian the longest language.
	for _, options := range []string{"?paper=letter&lang=ru", "?paper=a4&lang=cs"} {
		for _, sheet := range []string{"packing", "rules", "notes", "deck", "folded", "tokens", "signs", "logs", "join"} {
			openSheet(g, desk, sheet+options)
			checkNothingSpills(t, desk, sheet+options)
			if !slices.Contains([]string{"signs", "logs", "join"}, sheet) {
				continue
			}
			headings := strings.Join(desk.Texts("h1"), "\n")
			for _, team := range teams {
				if !strings.Contains(headings, team) {
					t.Errorf("%s lacks %q", sheet, team)
				}
			}
		}
	}
}

func TestAStationsMenuHasItsJobInFiveLinesWithoutTheServer(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil)
	tabs := map[string]*rig.Tab{"Close the base": g.Base(1).Tab, "stop selling": g.Vendor().Tab}
	g.Server.Kill()
	for last, tab := range tabs {
		tab.Tap("#menu")
		tab.Tap("[data-option=job]")
		tab.WaitText("#choices li:nth-child(5):last-child", last)
		tab.WaitVisible(`#choices a[target=_blank][href^="/help/guide?lang=en#a"]`)
	}
}
