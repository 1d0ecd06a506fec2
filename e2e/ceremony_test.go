package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"campref/e2e/rig"
)

// playExample ends with Foxes on one card, Wolves out at 3:00, Owls at 2:00, and Bears without a card.
func (p *playground) playExample() {
	p.t.Helper()
	p.Record(apiRecord("start", "start", 0),
		apiCard("f1", 20, 1, "yellow", 3), apiCard("f2", 20, 1, "blue", 5),
		apiCard("o", 25, 2, "red", 11), apiCard("w", 30, 3, "green", 0),
		apiGuess("g1", 70, 1, 2, "f1", 3), apiGuess("g2", 120, 2, 1, "o", 11), apiGuess("g3", 180, 3, 1, "w", 0),
		apiRecord("end", "end", 300))
}

// Outsiders has all that can be fetched without the organiser's key or the keys of bases 1 to 3.
func (p *playground) Outsiders() map[string]string {
	p.t.Helper()
	seen := map[string]string{}
	for who, key := range map[string]string{"public": "", "base": p.game.Base(4).Key, "vendor": p.game.Vendor().Key} {
		client := p.server.Client(key)
		for _, path := range []string{p.game.Path("view"), p.game.Path("standings"), "/", "/board", "/board/" + p.game.ID} {
			seen[who+" "+path] = string(client.Get(path).Expect(200).Body)
		}
		for _, page := range []string{"", "board", "station", "stage&stage=ceremony", "desk", "history"} {
			if live, _, err := client.TryLive(p.game.Path("live") + "?page=" + page); err == nil {
				seen[who+" live "+page] = live.Next()
				live.Close()
			}
		}
		for _, file := range []string{"export.csv", "export.csv?table=log", "export.xlsx", "export.json", "notices"} {
			seen[who+" "+file] = string(client.Get(p.game.Path(file)).Body)
		}
		for _, page := range []string{"results", "print/result", "print/diplomas", "print/members", "stage/ceremony", "export.csv"} {
			seen[who+" page "+page] = string(client.Get("/games/" + p.game.ID + "/" + page).Body)
		}
	}
	return seen
}

func (p *playground) expectOutsidersSee(want map[string]string) {
	p.t.Helper()
	for where, got := range p.Outsiders() {
		apiEqual(p.t, where, got, want[where])
	}
}

func TestNoKindOfFreezeLetsHiddenPlayChangeAnyAnswer(t *testing.T) {
	t.Parallel()
	for name, settings := range map[string]rig.Fields{
		"by hand": nil, "for the last minutes": {"minutes": 5, "freezeMinutes": 4}, "from the start": {"hideStandings": true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayground(t, settings)
			p.Record(apiRecord("start", "start", 0), apiRecord("show", "show", 0, "rows", true, "feed", true),
				apiCard("f", 20, 1, "blue", 5), apiGuess("miss", 30, 1, 2, "f", 4), apiRecord("pause", "pause", 200))
			if settings == nil {
				p.Record(apiRecord("freeze", "freeze", 60))
			}
			before := p.Outsiders()
			stream := p.server.Public().Live(p.game)
			stream.Next()
			p.Record(apiGuess("hit", 70, 1, 4, "f", 5), apiCard("o", 80, 2, "red", 11), apiGuess("g", 90, 2, 3, "o", 1),
				rig.Fields{"type": "count", "team": 2, "unrevealed": 1},
				rig.Fields{"type": "ruling", "team": 3, "unrevealed": 7, "reason": "lost log"})
			p.expectOutsidersSee(before)
			p.Record(rig.Fields{"type": "unfreeze"})
			apiContains(t, stream.Next(), `"frozen":false`, `"unrevealed":7`, `"number":5,"hit":true`)
		})
	}
}

func TestCeremonyTellsNothingOfATeamBeforeItIsCalled(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, rig.Fields{"hideStandings": true})
	p.playExample()
	p.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "ceremony", "step": 3})
	before := p.Outsiders()
	apiContains(t, before["public /board"], "3rd place", "Owls")
	// Wolves overtake Foxes, and neither has been called.
	p.Record(apiCard("w2", 200, 3, "violet", 7), apiCard("w3", 200, 3, "violet", 8))
	p.expectOutsidersSee(before)
}

func TestCeremonyIsSteppedFromAPhoneAndFromTheKeyboard(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, rig.Fields{"hideStandings": true})
	p.playExample()
	board, phone, laptop := p.Board(), p.Desk(), p.Desk()
	board.WaitTexts(".place .count", "?", "?", "?", "?")
	phone.Resize(rig.Phone)
	for _, desk := range []deskPage{phone, laptop} {
		desk.Do("ceremony")
		desk.WaitFor(`document.querySelector(".stage-page") && document.readyState === "complete"`)
	}
	called := func(want ...string) {
		t.Helper()
		for _, tab := range []*rig.Tab{board.Tab, phone.Tab, laptop.Tab} {
			tab.WaitTexts(".called-place, .called h1, .called .outcome", want...)
		}
	}
	phone.Do("settle")
	phone.Tap("[name=without]")
	phone.Tap("#save")
	phone.WaitFor(`document.querySelector(".opening") && document.readyState === "complete"`)
	board.WaitVisible(".opening")
	phone.Do("next")
	called("4th place", "Bears", "Never had a card")
	laptop.Press(kb.ArrowRight)
	called("3rd place", "Owls", "The firewall held until 2:00")
	laptop.Press(" ")
	called("2nd place", "Wolves", "The firewall held until 3:00")
	board.WaitTexts(".why", "Like Owls, they lost every card, but their last one fell 1:00 later.")
	laptop.Do("previous")
	called("3rd place", "Owls", "The firewall held until 2:00")
	laptop.Press(" ")
	called("2nd place", "Wolves", "The firewall held until 3:00")
	laptop.Press(kb.PageDown)
	called("1st place", "Foxes", "1 card that nobody guessed")
	phone.Do("finish")
	board.WaitRanking("1 Foxes 1", "2 Wolves 0", "3 Owls 0", "4 Bears 0")
}

func TestAwkwardNamesAndLongRowsFitTheCeremonyAndTheFeed(t *testing.T) {
	t.Parallel()
	names := append(slices.Clone(awkwardTeamNames), strings.Repeat("W", 60))
	p := startedPlayground(t, names...)
	for i := range 38 {
		p.Deal(1, fmt.Sprint([]string{"red", "blue", "green", "violet"}[i%4], " ", i/4))
	}
	for team := 2; team <= len(names); team++ {
		p.Record(rig.Fields{"type": "guess", "team": 1, "by": team, "card": "red-0", "number": team})
	}
	p.Record(rig.Fields{"type": "show", "rows": true, "feed": true}, rig.Fields{"type": "end"})
	board, phone := p.Board(), p.Desk()
	phone.Resize(rig.Phone)
	phone.Open(p.server.URL + "/games/" + p.game.ID + "/stage/ceremony")
	board.WaitText(".feed", names[2])
	staysWithin(t, board.Tab, "body", ".place, .feed")
	staysWithin(t, board.Tab, ".place", ".name, .open-row svg, .count")
	for step := 2; step <= len(names)+1; step++ {
		name := names[len(names)+1-step]
		p.Record(rig.Fields{"type": "ceremony", "step": step})
		for _, tab := range []*rig.Tab{board.Tab, phone.Tab} {
			tab.WaitTexts(".called h1", name)
			staysWithin(t, tab, ".called", ":scope > *")
			staysWithin(t, tab, "body", ".called, .so-far, button")
		}
		showsAsTyped(t, phone.Tab, "the ceremony", name)
	}
}

func TestANameOf47LettersIsAtLeast18PixelsHighAmong24Teams(t *testing.T) {
	t.Parallel()
	names := []string{"Oddíl statečných bobrů od Černého rybníka a les", "Отряд отважных бобров с берегов Чёрного озера 2", strings.Repeat("W", 40)}
	for len(names) < 24 {
		names = append(names, fmt.Sprint("Team ", len(names)))
	}
	p := startedPlayground(t, names...)
	p.Deal(1, "red 0", "red 1", "red 2", "red 3", "red 4", "red 5", "red 6", "red 7", "red 8")
	p.Deal(2, "blue 1")
	p.Record(rig.Fields{"type": "reveal", "team": 2, "card": "blue-1"})
	board := p.Board()
	board.WaitFor(`[1, 2].every((team) =>
		parseFloat(getComputedStyle(document.querySelector('[data-moves="' + team + '"] .name')).fontSize) >= 18)`)
	staysWithin(t, board.Tab, ".place", ".name, .out-at, .count")
}

// staysWithin checks that the parts of each space lie inside it, once their animations are over.
func staysWithin(t *testing.T, tab *rig.Tab, spaces, parts string) {
	t.Helper()
	var outside []string
	tab.Eval(fmt.Sprintf(`document.getAnimations().forEach((animation) => animation.cancel());
		[...document.querySelectorAll(%q)].flatMap((space) => [...space.querySelectorAll(%q)].filter((part) => {
			const [inner, outer] = [part, space].map((box) => box.getBoundingClientRect());
			return inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 1 ||
				inner.bottom > outer.bottom + 1 || part.scrollWidth > inner.width + 1;
		})).map((part) => innerWidth + " px: " + part.cloneNode().outerHTML + part.textContent)`, spaces, parts), &outside)
	if len(outside) > 0 {
		t.Errorf("these leave %s: %q", spaces, outside)
	}
}
