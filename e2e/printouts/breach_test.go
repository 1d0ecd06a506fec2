package printouts

import (
	"encoding/json"
	"strings"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
	"campref/rules/breach"
)

func TestBreachOnPaperFitsItsPagesAndFollowsTheGamesOwnPack(t *testing.T) {
	t.Parallel()
	var pack breach.Pack
	if err := json.Unmarshal(breach.DefaultPackFile, &pack); err != nil {
		t.Fatal(err)
	}
	pack.House.PricePerPoint, pack.House.Respite, pack.House.DamagePerPoint["2"] = 700, false, 450
	longest := strings.Repeat("Шифрование диска ", 12)
	pack.Attack = append(pack.Attack, breach.CardDesign{
		Category: "organisational", Value: 9, Copies: 2,
		Name: breach.Text{"en": "<b>x</b> " + string([]rune(longest)[:50])},
		Text: breach.Text{"en": string([]rune(longest)[:200])},
	})
	g := &fixture.GameServer{T: t, Server: rig.Start(t)}
	g.CreateGame(rig.Fields{"kind": "breach", "pack": pack, "rounds": 12}, "Ёжики", strings.Repeat("W", 60))
	desk := g.Desk()

	// 50 + 48 + 8 + 12 cards go 16 to a side. Letter is the shorter paper, and A4 the narrower.
	for sheet, pages := range map[string]int{"rulebook": 2, "pack": 16, "faces": 8, "fields": 2 + 1} {
		for _, options := range []string{"?paper=letter&lang=ru", "?paper=a4&lang=cs"} {
			openSheet(g, desk, sheet+options)
			checkNothingSpills(t, desk, sheet+options)
			if got := len(pdfPage.FindAll(desk.PDF(), -1)); got != pages {
				t.Errorf("%s takes %d pages, want %d", sheet+options, got, pages)
			}
		}
	}

	openSheet(g, desk, "pack?lang=en")
	desk.WaitFor(`document.querySelectorAll(".pack-face").length === 118`)
	desk.WaitFor(`document.querySelectorAll(".pack-back").length === 118`)
	desk.WaitFor(`new Set([...document.querySelectorAll(".pack-back")].map((back) => back.outerHTML)).size === 1`)
	desk.WaitText(".pack-face strong", "<b>x</b>")
	desk.WaitText(".pack-face footer", "Price: $6,300")

	openSheet(g, desk, "rulebook?lang=en")
	desk.WaitText(".house-rules", "$450 with two players")
	desk.WaitText(".house-rules", "after round 12")
	if strings.Contains(desk.Text(".house-rules"), "cannot be attacked again") {
		t.Error("the rules promise a respite that the pack has not")
	}
}
