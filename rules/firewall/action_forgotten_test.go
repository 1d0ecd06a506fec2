package firewall_test

import (
	"fmt"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func span(from, to float64) firewall.Span { return firewall.Span{From: at(from), To: at(to)} }

// missedAtSix ends at 10:00. Owls went out at 4:00, and Foxes' one card was missed at 6:00. Both have counted 0.
func missedAtSix(t tester, version int) *game {
	g := pairOfVersion(t, version)
	g.card(10, "f", foxes, "red", 1)
	g.card(10, "o", owls, "red", 2)
	g.guess(120, "first-miss", foxes, owls, "f", 4)
	g.reveal(240, "owls-out", owls, "o")
	g.guess(360, "miss", foxes, owls, "f", 5)
	g.organise(600, "end", "end", ``)
	g.count(610, "owls-count", owls, 0)
	g.count(610, "foxes-count", foxes, 0)
	return g
}

func recalled(hitAt ...firewall.Span) firewall.Recollection {
	recollection := firewall.Recollection{Team: foxes, Noticed: at(700), Key: fmt.Sprint(hitAt)}
	for _, when := range hitAt {
		recollection.HitAt = rules.Some(when)
	}
	return recollection
}

// recall writes records with the ids that they have.
func (g *game) recall(drafts []rules.Draft, err error) {
	g.t.Helper()
	for _, draft := range g.must(drafts, err) {
		if draft.ID == "" {
			g.do(700, draft)
		} else {
			g.store(rules.Organiser, string(rules.Encode(draft)))
		}
	}
}

func TestAForgottenHitIsNeverPlacedBeforeAMissAtItsCard(t *testing.T) {
	for version := 2; version <= 3; version++ {
		g := missedAtSix(t, version)
		possible := g.state().PossibleTimes("f", at(700))
		expect(t, "stretches", fmt.Sprint(g.state().Stretches(firewall.Base(foxes), possible)), fmt.Sprint([]firewall.Span{span(360, 600)}))
		expect(t, "between 2:00 and 2:59", reasonOf(g.state().RecallHit("f", recalled(span(120, 179)))), "time.notInPlay")
		g.recall(g.state().RecallHit("f", recalled(g.state().About(at(330)))))
		expect(t, "about 5:30", g.times()+"; "+g.result(), "Foxes 6:00–6:30, Owls 4:00; settled")
		expect(t, "sent again", len(g.must(g.state().RecallHit("f", recalled(g.state().About(at(330)))))), 0)
		expect(t, "a second hit", reasonOf(g.state().RecallHit("f", recalled(possible))), "penalty.card")
	}
}

func TestALateHitIsNeverCountedInBeforeAMissAtItsCard(t *testing.T) {
	g := missedAtSix(t, 3)
	g.reveal(605, "late", foxes, "f")
	late := g.state().Entry("late")
	expect(t, "stretches", fmt.Sprint(g.state().StretchesFor(late)), fmt.Sprint([]firewall.Span{span(360, 600), span(600, 600)}))
	expect(t, "about 2:30", reasonOf(g.state().CountIn(late, g.state().About(at(150)))), "time.notInPlay")
}

func TestAForgottenCardCountsAndMayHaveBeenHitAtAnyTime(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(600, "end", "end", ``)
	card := firewall.Card{Colour: "blue", Number: 7}
	g.recall(g.state().RecallCard(card, recalled()))
	expect(t, "ranking", g.ranking(rules.Public), "1 Foxes 1, 2 Owls 0")
	expect(t, "the same card again", reasonOf(g.state().RecallCard(card, recalled(span(0, 600)))), "card.inRow")
	g.recall(g.state().RecallHit(g.state().Tally.Team(foxes).Row[0].ID, recalled(span(60, 120))))
	expect(t, "once its hit is entered", g.times(), "Foxes 1:00–2:00, Owls ")
	g.recall(g.state().RecallCard(firewall.Card{Colour: "red", Number: 2}, recalled(span(200, 300))))
	expect(t, "with a card that lay face up", g.row(foxes)+"; "+g.times(), "(red 2), (blue 7); Foxes 3:20–5:00, Owls ")
}

func TestCountingInASecondHitKeepsTheExactTimeOfTheFirst(t *testing.T) {
	g := missedAtSix(t, 3)
	g.reveal(500, "hit", foxes, "f")
	g.reveal(605, "again", foxes, "f")
	late := g.state().Entry("again")
	g.do(700, g.must(g.state().CountIn(late, g.state().CouldHaveBeen(late)))...)
	expect(t, "times", g.times(), "Foxes 8:20, Owls 4:00")
}

func TestAMissThatIsCountedInSaysNothingOfWhenItsCardWasHit(t *testing.T) {
	for _, order := range [][]rules.RecordID{{"late-miss", "late-hit"}, {"late-hit", "late-miss"}} {
		g := forgottenHit(t)
		g.guess(45, "late-miss", foxes, owls, "f", 9)
		g.reveal(46, "late-hit", foxes, "f")
		for _, id := range order {
			g.do(60, g.must(g.state().CountIn(g.state().Entry(id), span(15, 25)))...)
		}
		expect(t, "times", g.times()+g.notices(firewall.AlreadyRevealed), "Owls 0:33, Foxes 0:15–0:25")
	}
}

func TestAboutATimeReachesAMinuteOfPlayAcrossAPause(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(130, "pause", "pause", ``)
	g.organise(430, "resume", "resume", ``)
	expect(t, "about 2:00", g.state().About(at(120)), span(60, 480))
}

func TestAMissAfterARememberedHitMustBeAnsweredBeforeTheResultIsDeclared(t *testing.T) {
	g := missedAtSix(t, 3)
	g.vagueHit(120, 179, "hit", "f")
	expect(t, "open notices", fmt.Sprint(g.state().OpenPoints(g.viewContext).Notices), fmt.Sprint([]rules.Notice{g.notice(firewall.AlreadyRevealed)}))
}

func TestAFrozenBoardHidesAForgottenCardThatMayHaveComeAfterTheFreeze(t *testing.T) {
	for freeze, turned := range map[float64]int{300: 0, 500: 1} {
		g := missedAtSix(t, 3)
		g.organise(freeze, "freeze", "freeze", ``)
		g.recall(g.state().RecallCard(firewall.Card{Colour: "blue", Number: 9}, recalled(span(200, 400))))
		board := g.standings(rules.Public).Teams[0]
		expect(t, "Foxes' cards on the board", fmt.Sprint(board.Name, board.Unrevealed, board.Revealed), fmt.Sprint("Foxes", 1, turned))
	}
}
