package breach

import (
	"fmt"
	"strings"
	"testing"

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
		expect.StaysWithin(t, phone, "body", "button:not(dialog *), .breach-card, .open-field")
		switch {
		case move.Type == "attack":
			phone.WaitTexts(".battle .total", "3", "0")
			expect.Equal(t, "plans on the projector", len(board.Texts(".battle")), 0)
		case move.Type == "launch":
			board.WaitTexts(".battle .total", "5", "0")
		case move.Type == "done" && view.Phase == "defend":
			for _, tab := range []*rig.Tab{board.Tab, phones[0]} {
				tab.WaitTexts(".verdict", "The attack is higher by 4. Damage: 4 × $500 = $2,000.")
			}
		}
	}
	board.WaitTexts("#status", "The winner: "+names[0])
	for _, tab := range []*rig.Tab{board.Tab, phones[0], phones[3]} {
		tab.WaitTexts(".fortunes :is(.rank, .name, .money)",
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
	phone.WaitVisible(`[data-seat="1"] .tag`)
	phone.WaitGone(`[data-seat="2"] .tag`)
}

func TestAPhoneThatDropsOutComesBackToItsSeatAndItsTapLandsOnce(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	wifi := rig.NewProxy(t, g.Server.Addr)
	phone := rig.NewDevice(t, rig.Phone).Open(wifi.Link(g.Game.Seat(1).Link))
	phone.WaitTexts("#money", "$7,000")
	hand, upgrade := phone.Texts("#hand strong"), fmt.Sprintf("[data-move=%q]", fixture.Raid(view).Text)

	wifi.Refuse()
	phone.Tap(upgrade)
	phone.WaitVisible("#lost")
	wifi.Heal()
	phone.WaitTexts("#money", "$6,800")

	wifi.DropAnswers()
	phone.Tap(upgrade)
	g.WaitStep(1, view.Step+2)
	wifi.Heal()
	wifi.Cut()
	phone.WaitTexts("#money", "$6,400")
	phone.WaitGone("#lost, #refused")

	phone.Reload()
	phone.WaitTexts("#hand strong", hand...)
	expect.Equal(t, "the level after two taps", g.SeatView(1).Seats[0].Attack.Technical, 2)
}

func TestADoubleTapOrAHeldButtonSkipsNoPhase(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(fixture.Passive, fixture.InPhase(1, 2, "upgrade"))
	phone := g.Phone(1)
	phone.DoubleTap("[data-type=done]")
	phone.WaitVisible("[data-phase=play]")
	expect.Equal(t, "moves made", g.SeatView(1).Step, view.Step+1)

	// The page moves on beneath a finger that is still on "Do not attack".
	phone.Hold("[data-type=done]")
	before := phone.BytesTransferred()
	g.PlayUntil(fixture.Passive, func(s fixture.SeatView) bool { return s.Phase == "discard" && len(s.Hand) == 6 })
	rig.Eventually(t, func() error {
		if phone.BytesTransferred() == before {
			return fmt.Errorf("the phone has heard nothing since byte %d", before)
		}
		return nil
	})
	phone.Release()
	view = g.SeatView(1)
	g.TapMove(phone, view, view.Moves[0])
	expect.Equal(t, "the phase", g.SeatView(1).Phase, "discard")
}

func TestEachAttackCardHasOneButtonAndDiscardsAreToldInOneLine(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, fixture.AwkwardTeamNames...)
	view := g.PlayUntil(fixture.Raid, fixture.InPhase(1, 2, "play"))
	phone := g.Phone(1)
	phone.WaitTexts("#hand button", strings.Fields(strings.Repeat("Attack… ", 6))...)
	phone.Tap("[data-opens]")
	phone.WaitTexts(".targets h3", fixture.AwkwardTeamNames[1:]...)
	phone.WaitText(".targets button", "your 3 against 0")
	phone.TapText(".targets button", "Cancel")
	phone.WaitGone(".targets")
	expect.Equal(t, "moves made", g.SeatView(1).Step, view.Step)

	g.PlayUntil(fixture.Passive, func(s fixture.SeatView) bool { return len(s.Hand) == 6 })
	phone.WaitTexts(".story li:first-child", fixture.AwkwardTeamNames[0]+": discarded 6 cards.")
}

func TestAnAttackOnTheOnlyRivalBeginsWithOneTap(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	g.PlayUntil(fixture.Raid, fixture.InPhase(1, 2, "play"))
	phone := g.Phone(1)
	phone.Tap("#hand button")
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

func TestMI9BuysOffACardAndItsChoicesDoNotCoverItsHand(t *testing.T) {
	t.Parallel()
	g := fixture.NewBreach(t, "Ada", "Bea")
	view := g.PlayUntil(func(s fixture.SeatView) fixture.Move {
		if s.Phase == "choose" && s.Team == 1 {
			return s.Moves[0] // which leaves MI9, the last, to seat 2
		}
		return fixture.Raid(s)
	}, fixture.InPhase(2, 2, "defend"))
	phone := g.Phone(view.Team)
	phone.WaitTexts(".moves button", "Take the damage −$2,500")
	phone.WaitTexts(".answers button", "Raise the defence to 1 $200", "Buy off: Worm (+2) $500", "Buy off: Worm (+2) $500")
	phone.Tap("[data-type=buyOff]")
	phone.WaitTexts("#money, .battle .total", "$6,500", "3", "0")
}
