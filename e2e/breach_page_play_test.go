package e2e

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/rig"
)

func TestBreachIsPlayedToItsEndOnPhonesWithTheTableOnAProjector(t *testing.T) {
	t.Parallel()
	names := awkwardTeamNames
	c := newCardTable(t, names...)
	board := c.Board()
	phones := []*rig.Tab{c.Phone(1), c.Phone(2, rig.Language("cs")), c.Phone(3, rig.Language("ru")), c.Phone(4, rig.Dark())}
	for sight := c.Mover(); sight.ToMove != 0; sight = c.Mover() {
		phone, move := phones[sight.Team-1], raid(sight)
		c.TapMove(phone, sight, move)
		staysWithin(t, phone, "body", "button:not(dialog *), .breach-card, .open-field")
		switch {
		case move.Type == "attack":
			phone.WaitTexts(".battle .total", "3", "0")
			apiEqual(t, "plans on the projector", len(board.Texts(".battle")), 0)
		case move.Type == "launch":
			board.WaitTexts(".battle .total", "5", "0")
		case move.Type == "done" && sight.Phase == "defend":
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
	desk := openOrganiserPage(t, rig.Start(t))
	desk.Tap(`[action^="/practice/breach"] button`)
	desk.WaitDesk()
	link, _ := desk.ScanCode("seat-2")
	phone := rig.NewDevice(t, rig.Phone).Open(link)
	phone.WaitVisible(`[data-seat="1"] .tag`)
	phone.WaitGone(`[data-seat="2"] .tag`)
}

func TestAPhoneThatDropsOutComesBackToItsSeatAndItsTapLandsOnce(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, "Ada", "Bea")
	sight := c.PlayUntil(passive, inPhase(1, 2, "upgrade"))
	wifi := rig.NewProxy(t, c.server.Addr)
	phone := rig.NewDevice(t, rig.Phone).Open(wifi.Link(c.game.Seat(1).Link))
	phone.WaitTexts("#money", "$7,000")
	hand, upgrade := phone.Texts("#hand strong"), fmt.Sprintf("[data-move=%q]", raid(sight).text)

	wifi.Refuse()
	phone.Tap(upgrade)
	phone.WaitVisible("#lost")
	wifi.Heal()
	phone.WaitTexts("#money", "$6,800")

	wifi.DropAnswers()
	phone.Tap(upgrade)
	c.WaitStep(1, sight.Step+2)
	wifi.Heal()
	wifi.Cut()
	phone.WaitTexts("#money", "$6,400")
	phone.WaitGone("#lost, #refused")

	phone.Reload()
	phone.WaitTexts("#hand strong", hand...)
	apiEqual(t, "the level after two taps", c.Sight(1).Seats[0].Attack.Technical, 2)
}

func TestADoubleTapOrAHeldButtonSkipsNoPhase(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, "Ada", "Bea")
	sight := c.PlayUntil(passive, inPhase(1, 2, "upgrade"))
	phone := c.Phone(1)
	phone.DoubleTap("[data-type=done]")
	phone.WaitVisible("[data-phase=play]")
	apiEqual(t, "moves made", c.Sight(1).Step, sight.Step+1)

	// The page moves on beneath a finger that is still on "Do not attack".
	phone.Hold("[data-type=done]")
	before := phone.BytesTransferred()
	c.PlayUntil(passive, func(s seatSight) bool { return s.Phase == "discard" && len(s.Hand) == 6 })
	rig.Eventually(t, func() error {
		if phone.BytesTransferred() == before {
			return fmt.Errorf("the phone has heard nothing since byte %d", before)
		}
		return nil
	})
	phone.Release()
	sight = c.Sight(1)
	c.TapMove(phone, sight, sight.Moves[0])
	apiEqual(t, "the phase", c.Sight(1).Phase, "discard")
}

func TestEachAttackCardHasOneButtonAndDiscardsAreToldInOneLine(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, awkwardTeamNames...)
	sight := c.PlayUntil(raid, inPhase(1, 2, "play"))
	phone := c.Phone(1)
	phone.WaitTexts("#hand button", strings.Fields(strings.Repeat("Attack… ", 6))...)
	phone.Tap("[data-opens]")
	phone.WaitTexts(".targets h3", awkwardTeamNames[1:]...)
	phone.WaitText(".targets button", "your 3 against 0")
	phone.TapText(".targets button", "Cancel")
	phone.WaitGone(".targets")
	apiEqual(t, "moves made", c.Sight(1).Step, sight.Step)

	c.PlayUntil(passive, func(s seatSight) bool { return len(s.Hand) == 6 })
	phone.WaitTexts(".story li:first-child", awkwardTeamNames[0]+": discarded 6 cards.")
}

func TestAnAttackOnTheOnlyRivalBeginsWithOneTap(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, "Ada", "Bea")
	c.PlayUntil(raid, inPhase(1, 2, "play"))
	phone := c.Phone(1)
	phone.Tap("#hand button")
	phone.WaitTexts(".battle .total", "3", "0")
}

func TestTheTableHasRoomForAnAttackOfAnySize(t *testing.T) {
	t.Parallel()
	for _, size := range []struct{ cards, letters int }{{3, 25}, {4, 35}, {7, 60}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			name := []rune(strings.Repeat("Шифровка ", 7))[:size.letters]
			c := cardTableWith(t, plainPack(string(name)), awkwardTeamNames...)
			c.PlayUntil(func(s seatSight) seatMove {
				adds := s.Moves[0].Type == "attack" || s.Moves[0].Type == "play"
				if s.Phase == "draw" || s.Team == 1 && adds && len(s.Draft.AttackCards) < size.cards {
					return s.Moves[0]
				}
				return passive(s)
			}, func(s seatSight) bool { return s.Phase == "defend" })
			board := c.Board(rig.Language("ru"))
			board.WaitVisible(".battle")
			staysWithin(t, board.Tab, ".middle", ".battle, .sum li, .story li:first-child")
			board.WaitFor(`document.documentElement.scrollHeight <= innerHeight`)
		})
	}
}

func TestMI9BuysOffACardAndItsChoicesDoNotCoverItsHand(t *testing.T) {
	t.Parallel()
	c := newCardTable(t, "Ada", "Bea")
	sight := c.PlayUntil(func(s seatSight) seatMove {
		if s.Phase == "choose" && s.Team == 1 {
			return s.Moves[0] // which leaves MI9, the last, to seat 2
		}
		return raid(s)
	}, inPhase(2, 2, "defend"))
	phone := c.Phone(sight.Team)
	phone.WaitTexts(".moves button", "Take the damage −$2,500")
	phone.WaitTexts(".answers button", "Raise the defence to 1 $200", "Buy off: Worm (+2) $500", "Buy off: Worm (+2) $500")
	phone.Tap("[data-type=buyOff]")
	phone.WaitTexts("#money, .battle .total", "$6,500", "3", "0")
}
