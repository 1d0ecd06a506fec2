package breach

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestBreachIsPlayedToItsEndOnPhonesWithTheTableOnAProjector(t *testing.T) {
	t.Parallel()
	names := fixture.AwkwardTeamNames
	g := fixture.NewBreach(t, names...)
	board := g.Board()
	phones := []*rig.Tab{g.Phone(1), g.Phone(2, rig.Language("cs")), g.Phone(3, rig.Language("ru")), g.Phone(4, rig.Dark())}
	for view := g.Mover(); view.ToMove != 0; view = g.Mover() {
		phone, move := phones[view.Team-1], fixture.Raid(view)
		g.TapMove(phone, view, move)
		expect.StaysWithin(t, phone, "body", "button:not(dialog *), .players")
		switch {
		case move.Type == "attack":
			phone.WaitTexts(".battle .total", "3", "0")
			expect.Equal(t, "plans on the projector", len(board.Texts(".battle")), 0)
		case move.Type == "launch":
			board.WaitTexts(".battle .total", "5", "0")
		case move.Type == "done" && view.Phase == "defend":
			board.WaitTexts(".verdict", "The attack is higher by 4. Damage: 4 × $500 = $2,000.")
			phones[0].WaitText("#changes [data-what=resolved]", "+$2,000 Breach! "+names[1]+" pays you Attack 5, defence 1: 4 × $500")
		}
	}
	board.WaitTexts("#status", "The winner: "+names[0])
	for _, tab := range []*rig.Tab{board.Tab, phones[0], phones[3]} {
		tab.WaitTexts(".places :is(.rank, .name, .money)",
			"1", names[0], "$8,800", "2", names[2], "$7,000", "2", names[3], "$7,000", "4", names[1], "$4,800")
	}
}

func TestASeatTakenOverInPracticeIsNotTaggedAsABots(t *testing.T) {
	t.Parallel()
	desk := pages.OpenHome(t, rig.Start(t))
	desk.Tap(`[action^="/practice/breach"] button`)
	desk.WaitDesk()
	link, _ := desk.ScanCode("seat-2")
	phone := rig.NewDevice(t, rig.Phone).Open(link)
	phone.WaitFor(`document.querySelector('#open [data-seat="1"] .tag') && !document.querySelector('#open [data-seat="2"] .tag:not(.good)')`)
}

func TestAPhoneThatDropsOutComesBackToItsSeatAndItsTapLandsOnce(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	wifi := rig.NewProxy(t, g.Server.Addr)
	phone := rig.NewDevice(t, rig.Phone).Open(wifi.Link(g.Game.Seat(1).Link))
	phone.WaitTexts("#money", "$7,000")
	hand, upgrade := phone.Texts("#hand .badge"), fmt.Sprintf("[data-move=%q]", fixture.Raid(view).Text)

	wifi.Refuse()
	fixture.TapSeat(phone, upgrade)
	phone.WaitVisible("#lost")
	wifi.Heal()
	phone.WaitTexts("#money", "$6,800")

	wifi.DropAnswers()
	fixture.TapSeat(phone, upgrade)
	g.WaitStep(1, view.Step+2)
	wifi.Heal()
	wifi.Cut()
	phone.WaitTexts("#money", "$6,400")
	phone.WaitGone("#lost, #refused")

	phone.Reload()
	phone.WaitTexts("#hand .badge", hand...)
	expect.Equal(t, "the level after two taps", g.SeatView(1).Seats[0].Attack.Technical, 2)
}

func TestNoTapThatWasMeantForOneScreenActsOnTheNext(t *testing.T) {
	t.Parallel()
	const apart = 330 * time.Millisecond
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "roll"))
	phone := g.Phone(1)
	g.WaitAsked(phone, view)
	phone.TapAgain("[data-type=roll]", ".mine:not([data-phase=roll])", apart)
	// The page takes taps again only after a stray one would have reached the server.
	phone.WaitGone("[aria-disabled], .sending")
	expect.Equal(t, "moves made", g.SeatView(1).Step, view.Step+1)

	view = g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	g.WaitAsked(phone, view)
	phone.TapAgain("[data-type=done]", "[data-phase=play]", apart)
	phone.WaitGone("[aria-disabled], .sending")
	expect.Equal(t, "the phase", g.SeatView(1).Phase, "play")

	// The page moves on beneath a finger that is still on "Do not attack".
	phone.Hold("[data-type=done]")
	before := phone.BytesTransferred()
	view = g.PlayUntil(fixture.Passive, func(s fixture.SeatView) bool { return s.Phase == "discard" && len(s.Hand) == 6 })
	rig.Eventually(t, func() error {
		if phone.BytesTransferred() == before {
			return fmt.Errorf("the phone has heard nothing since byte %d", before)
		}
		return nil
	})
	phone.Release()
	g.WaitAsked(phone, view)
	fixture.TapSeat(phone, "[data-discards]")
	phone.WaitTexts("#end-turn", "Discard and end the turn")
	expect.Equal(t, "the phase", g.SeatView(1).Phase, "discard")
}

func TestASeatIsFoundAgainAfterAFailedReloadOrAClosedTabAndSaysWhenItIsGone(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Raid, fixture.InPhase(2, 2, "defend"))
	g.Server.Organiser().CreateGame(rig.Fields{"kind": "breach", "teams": []string{"Newer", "Table"}})
	device := rig.NewDevice(t, rig.Phone)
	phone := device.Open(g.Game.Seat(2).Link)
	g.WaitAsked(phone, view)
	var page string
	phone.Eval("location.href", &page)

	g.Server.Stop()
	phone.Eval("setTimeout(() => location.reload())", nil)
	phone.WaitFor(`location.protocol === "chrome-error:"`)
	g.Server.Restart()
	phone.Reload()
	g.WaitAsked(phone, view)

	for _, address := range []string{page, g.Server.URL + "/join", g.Server.URL} {
		phone.Close()
		if phone = device.Open(address); address == g.Server.URL {
			phone.WaitFor(`document.querySelector("#my-page:not([hidden])")?.getBoundingClientRect().bottom < innerHeight`)
			phone.Tap("#my-page")
		}
		g.WaitAsked(phone, view)
	}
	rig.NewDevice(t, rig.Phone).Open(page).WaitText("#no-seat", "scan your seat's QR code again")

	desk := fixture.DeskClient(t, g.Server)
	desk.Post("/games/"+g.Game.ID+"/stations/seat-2/replace", "")
	phone.WaitText("#no-seat", "This seat's key no longer works")
	desk.Post("/games/"+g.Game.ID+"/delete", "")
	phone.WaitTexts("main", "Breach The organiser has deleted this game. Type a key")
}

func TestARefusalCoversNothingAndGoesAway(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.Mover()
	wifi := rig.NewProxy(t, g.Server.Addr)
	phone := rig.NewDevice(t, rig.Phone).Open(wifi.Link(g.Game.Seat(view.Team).Link))
	g.WaitAsked(phone, view)
	wifi.Refuse()
	fixture.TapSeat(phone, "[data-move]")
	g.Move(view, fixture.Passive(view))
	wifi.Heal()
	phone.WaitFor(`!refused.hidden && refused.getBoundingClientRect().bottom <= money.getBoundingClientRect().top`)
	phone.WaitGone("#refused")
}

func TestATargetCanBeLeftUnchosenAndDiscardsAreToldInOneLine(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, fixture.AwkwardTeamNames...)
	view := g.PlayUntil(fixture.Raid, fixture.InPhase(1, 2, "play"))
	phone := g.Phone(1)
	fixture.TapSeat(phone, ".tile")
	phone.WaitTexts(".targets h3", fixture.AwkwardTeamNames[1:]...)
	phone.WaitText(".targets button", "your 3 against 0")
	fixture.TapSeat(phone, "[data-closes]")
	phone.WaitGone(".targets")
	expect.Equal(t, "moves made", g.SeatView(1).Step, view.Step)

	g.PlayUntil(fixture.Passive, func(s fixture.SeatView) bool { return len(s.Hand) == 6 })
	phone.WaitTexts("#changes li", "−6 cards Discarded")
	fixture.TapSeat(phone, "#menu")
	phone.WaitTexts("#open .story li:first-child", fixture.AwkwardTeamNames[0]+": discarded 6 cards.")
}

func TestAnAttackOnTheOnlyRivalBeginsWithOneTap(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	g.PlayUntil(fixture.Raid, fixture.InPhase(1, 2, "play"))
	phone := g.Phone(1)
	fixture.TapSeat(phone, ".tile")
	phone.WaitTexts(".battle .total", "3", "0")
}

func TestTheTableHasRoomForAnAttackOfAnySize(t *testing.T) {
	t.Parallel()
	for _, size := range []struct{ cards, letters int }{{3, 25}, {4, 35}, {7, 60}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			name := []rune(strings.Repeat("Шифровка ", 7))[:size.letters]
			g := fixture.NewBreachWithPack(t, fixture.PlainPack(string(name)), fixture.AwkwardTeamNames...)
			g.PlayUntil(func(s fixture.SeatView) fixture.Move {
				adds := s.Moves[0].Type == "attack" || s.Moves[0].Type == "play"
				if s.Phase == "draw" || s.Team == 1 && adds && len(s.Draft.AttackCards) < size.cards {
					return s.Moves[0]
				}
				return fixture.Passive(s)
			}, func(s fixture.SeatView) bool { return s.Phase == "defend" })
			board := g.Board(rig.Language("ru"))
			board.WaitVisible(".battle")
			expect.StaysWithin(t, board.Tab, ".middle", ".battle, .sum li, .story li:first-child")
			board.WaitFor(`document.documentElement.scrollHeight <= innerHeight`)
		})
	}
}

func TestMI9IsOfferedOneCardOfEachValueAndBuysItOff(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(func(s fixture.SeatView) fixture.Move {
		if s.Phase == "choose" && s.Team == 1 {
			return s.Moves[0] // which leaves MI9, the last, to seat 2
		}
		return fixture.Raid(s)
	}, fixture.InPhase(2, 2, "defend"))
	phone := g.Phone(view.Team)
	phone.WaitTexts(".moves [data-move]", "Take the damage −$2,500")
	phone.WaitTexts(".tile", "+1 Raise the defence to 1 −$200", "−2 Worm Buy off: −$500")
	fixture.TapSeat(phone, "[data-type=buyOff]")
	phone.WaitTexts("#money, .battle .total", "$6,500", "3", "0")
}
