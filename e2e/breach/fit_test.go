package breach

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// seatFaults lists what is wrong with the screen of a seat, or with the sheet that lies over it.
const seatFaults = `(() => {
	const root = document.querySelector("dialog[open]") ?? document.querySelector("#own");
	const shown = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
	const faults = shown(".work, .sheet-body").filter((part) => part.scrollHeight > part.clientHeight).map(() => "it scrolls");
	for (const part of shown("h1, h2, #money, #changes li, .total, .verdict, .places li, button")) {
		const { top, bottom, left, right, height } = part.getBoundingClientRect();
		if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth) faults.push("out of view: " + part.innerText);
		if (part.matches("button") && height < 48) faults.push("too low to tap: " + part.innerText);
	}
	const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = document.createRange();
	for (let text; (text = texts.nextNode()); ) {
		const parent = text.parentElement;
		if (!text.data.trim() || !parent.checkVisibility() || parent.matches(".for-screen-readers")) continue;
		if (parseFloat(getComputedStyle(parent).fontSize) < 13) faults.push("small print: " + text.data);
		for (const word of text.data.matchAll(/\p{L}+/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push("split: " + word[0]);
		}
	}
	return faults;
})()`

func expectFit(t *testing.T, phone *rig.Tab, name string) {
	t.Helper()
	phone.WaitDrawn()
	var faults []string
	if phone.Eval(seatFaults, &faults); len(faults) > 0 {
		t.Errorf("%s: %q", name, faults)
	}
}

// expectWholeWords looks at the narrowest phone, which may have to scroll.
func expectWholeWords(t *testing.T, phone *rig.Tab, name string) {
	t.Helper()
	narrow := phone.Screen()
	defer phone.Resize(narrow)
	narrow.Width = 320
	phone.Resize(narrow)
	phone.WaitFor("innerWidth === 320")
	phone.WaitDrawn()
	var faults []string
	if phone.Eval(seatFaults+`.filter((fault) => fault.startsWith("split"))`, &faults); len(faults) > 0 {
		t.Errorf("%s, at 320 px: %q", name, faults)
	}
}

// eager buys and plays all that it can, which makes the fullest screens.
func eager(s fixture.SeatView) fixture.Move {
	for _, move := range s.Moves {
		if slices.Contains([]string{"buy", "attack", "play", "buyOff", "draw"}, move.Type) {
			return move
		}
	}
	return fixture.Passive(s)
}

// situationOf names what a seat's screen has to show, and says how full that is.
func situationOf(s fixture.SeatView) (name string, size int) {
	name = s.Phase
	if len(s.Draft.AttackCards) > 0 {
		name = "plan"
	}
	for _, change := range s.Changes {
		switch what := change.Cause.What; {
		case what == "event" && len(change.Lost) > 0:
			name = "lost cards"
		case what == "taxed":
			name = what
		case what == "event" && name == "upgrade":
			name = what
		}
	}
	return name, len(s.Moves) + len(s.Draft.AttackCards) + len(s.Battle.AttackCards) + len(s.Changes)
}

// expectExplained looks for the sum of each change, and the name of each card that an event took, in English.
func expectExplained(t *testing.T, phone *rig.Tab, view fixture.SeatView) {
	t.Helper()
	shown := strings.NewReplacer(",", "", "−", "-").Replace(strings.Join(phone.Texts("#changes li"), " "))
	for _, change := range view.Changes {
		if change.Money != 0 {
			sum := fmt.Sprintf("%+d", change.Money)
			expect.Contains(t, shown, sum[:1]+"$"+sum[1:])
		}
		if count := len(change.Gained); count > 0 {
			expect.Contains(t, shown, fmt.Sprintf("+%d card", count))
		}
		for _, card := range change.Lost {
			if change.Cause.What == "event" {
				expect.Contains(t, shown, card.Name["en"])
			}
		}
	}
}

func TestEveryPhaseFitsAPhoneInEveryLanguageAndExplainsEachChange(t *testing.T) {
	t.Parallel()
	newGame := func() fixture.BreachServer {
		setup := rig.Fields{"kind": "breach", "seed": 2, "rounds": 6}
		return fixture.BreachServer{GameServer: fixture.NewGame(t, setup, "Foxes 3", "Žluťoučtí koně z Horní Dolní 12", "Ёжики 1", "Owls 8")}
	}
	// A first run of the game finds the fullest screen of each situation.
	fullest := map[string]int{}
	newGame().PlayUntil(eager, func(s fixture.SeatView) bool {
		name, size := situationOf(s)
		fullest[name] = max(fullest[name], size)
		return false
	})
	expect.Equal(t, "the situations", slices.Sorted(maps.Keys(fullest)),
		[]string{"choose", "defend", "discard", "draw", "event", "lost cards", "market", "plan", "play", "roll", "taxed", "upgrade"})
	expect.Equal(t, "a big hand is discarded from", fullest["discard"] >= 13, true)

	g, phones := newGame(), map[string]*rig.Tab{}
	for _, language := range fixture.Languages("en", "ru") {
		phones[language] = rig.NewDevice(t, rig.Phone, rig.Language(language)).NewTab()
	}
	check := func(name string, team int, selector string) {
		t.Helper()
		for language, phone := range phones {
			phone.Open(g.Game.Seat(team).Link)
			if phone.WaitVisible(selector); language == "en" {
				expectExplained(t, phone, g.SeatView(team))
			}
			expectFit(t, phone, language+" "+name)
			if name == "choose" {
				phone.WaitVisible("#own-roll")
			}
			expectWholeWords(t, phone, language+" "+name)
			if name == "play" {
				fixture.TapSeat(phone, ".tile")
				phone.WaitVisible(".targets")
				expectFit(t, phone, language+" targets")
			}
			phone.Open("about:blank") // or it would draw every move
		}
	}
	isFullest := func(s fixture.SeatView) bool {
		name, size := situationOf(s)
		return size == fullest[name]
	}
	for view := g.PlayUntil(eager, isFullest); view.ToMove != 0; view = g.PlayUntil(eager, isFullest) {
		name, _ := situationOf(view)
		delete(fullest, name)
		check(name, view.Team, ".mine")
		if name == "defend" {
			check("waiting", view.Turn, ".battle")
		}
	}
	check("end", 2, ".places")
}
