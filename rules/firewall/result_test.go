package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/rules/gamelog"
)

// endedPair has Foxes on two cards and Owls on one when it ends at 1:40. Owls have counted.
func endedPair(t tester) *game {
	g := pair(t, `{}`)
	g.card(10, "f1", foxes, "red", 1)
	g.card(10, "f2", foxes, "red", 2)
	g.card(10, "o", owls, "red", 3)
	g.organise(100, "end", "end", ``)
	g.count(110, "owls-count", owls, 1)
	return g
}

func TestAResultIsSettledByTheCountsAndFinalOnlyByTheOrganisersWord(t *testing.T) {
	g := endedPair(t)
	g.count(5, "before-play", foxes, 2)
	expect(t, "with a count from before the end", g.result(), "provisional")
	expect(t, "uncounted", fmt.Sprint(g.state().OpenPoints(g.viewContext).Uncounted), "[1]")
	g.count(100, "at-the-end", foxes, 2)
	expect(t, "with every count", g.result(), "settled")
	expect(t, "nothing open", g.state().OpenPoints(g.viewContext).None(), true)
	g.organise(120, "final", "final", ``)
	expect(t, "declared", g.result(), "final")
}

func TestACountMayIncludeLatePlayButConfirmsOnlyOnceThatIsAnswered(t *testing.T) {
	for counted, mismatch := range map[int]string{2: "", 1: "", 0: "[count]"} {
		g := endedPair(t)
		g.reveal(105, "late", foxes, "f1")
		g.count(110, "count", foxes, counted)
		expect(t, "mismatch", g.notices(firewall.CountMismatch), mismatch)
		expect(t, "before the answer", g.result(), "provisional")
		g.do(120, gamelog.Dismiss(g.notice(firewall.AfterEnd))...)
		expect(t, "settled by the answer", g.result() == "settled", mismatch == "")
	}
}

func TestARulingFromMidGameNeitherConfirmsNorHidesLaterPlay(t *testing.T) {
	g := pair(t, `{}`)
	for i, id := range []string{"a", "b", "c"} {
		g.card(10, id, foxes, "red", i)
	}
	g.rule(20, "penalty", foxes, `"unrevealed":2`)
	expect(t, "at first", g.notices(firewall.RulingOverrides), "")
	for _, id := range []string{"a", "b", "c"} {
		g.reveal(30, "hit-"+id, foxes, id)
	}
	g.organise(100, "end", "end", ``)
	g.count(110, "count", foxes, 0)
	g.do(120, g.state().DeclareFinal())
	expect(t, "notice", g.notices(firewall.RulingOverrides), "[penalty hit-c count]")
	expect(t, "result", g.result(), "provisional")
	g.do(130, gamelog.Void(g.state().Rulings(foxes)...)...)
	expect(t, "withdrawn", g.ranking(rules.Public), "1 Foxes 0 at 0:30, 2 Owls 0")
}

func TestARulingOfZeroWithoutATimeDoesNotBorrowAnEarlierHit(t *testing.T) {
	g := endedPair(t)
	g.reveal(60, "first", foxes, "f1")
	g.reveal(30, "owls-out", owls, "o")
	g.rule(120, "r", foxes, `"unrevealed":0`)
	expect(t, "ranking", g.ranking(rules.Public), "1 Owls 0 at 0:30, 2 Foxes 0")
	expect(t, "notice", g.notices(firewall.TimeDecides), "[r owls-out]")
}

func TestARulingReplacesTheEarlierOnesAndMustSayWhenATeamWentOut(t *testing.T) {
	g := endedPair(t)
	rule := func(ruling firewall.Ruling) ([]rules.Draft, error) {
		ruling.Reason = "on paper"
		return g.state().Rule(foxes, ruling, at(200))
	}
	zero, minute := rules.Some(0), rules.Some(at(60))
	for reason, ruling := range map[string]firewall.Ruling{
		"ruling.empty": {},
		"ruling.time":  {Unrevealed: zero},
		"ruling.both":  {Unrevealed: zero, OutAt: minute, TimeUnknown: true},
		"ruling.span":  {Unrevealed: zero, OutAt: rules.Some(at(101))},
	} {
		expect(t, "refusal", reasonOf(rule(ruling)), reason)
	}
	g.do(200, g.must(rule(firewall.Ruling{Unrevealed: zero, OutAt: minute, Earliest: rules.Some(at(40))}))...)
	expect(t, "with a span", g.times(), "Owls , Foxes 0:40–1:00")
	g.do(210, g.must(rule(firewall.Ruling{Playoff: rules.Some(1)}))...)
	expect(t, "with the count left out", g.ranking(rules.Public), "1 Foxes 2, 2 Owls 1")
}

func TestAnUnknownTimeForARowWithoutRecordsSpansTheGame(t *testing.T) {
	g := pair(t, `{}`)
	g.organise(100, "end", "end", ``)
	unknown := firewall.Ruling{Unrevealed: rules.Some(0), TimeUnknown: true, Reason: "the phone died"}
	g.do(200, g.must(g.state().Rule(foxes, unknown, at(200)))...)
	expect(t, "times", g.times(), "Foxes 0:00–1:40, Owls ")
}

func TestAChangeAfterFinalCannotBeDismissedAndEndsWithANewFinal(t *testing.T) {
	g := endedPair(t)
	g.organise(120, "final", "final", ``)
	expect(t, "stored ranks", fmt.Sprint(g.state().Entry("final").Ranks), "[1 2]")
	g.reveal(50, "from-out-of-range", foxes, "f1")
	g.do(130, gamelog.Dismiss(g.notice(firewall.ChangedAfterFinal))...)
	g.organise(130, "dismiss-kind", "dismiss", `"notice":"changed_after_final"`)
	expect(t, "result", g.result()+g.notices(firewall.ChangedAfterFinal), "provisional[final]")
	g.do(140, g.state().DeclareFinal())
	expect(t, "declared again", g.result(), "final")
}

func TestWhileFrozenNeitherDisputesNorCorrectionsChangeWhatThePublicSees(t *testing.T) {
	g := endedPair(t)
	g.organise(50, "freeze", "freeze", ``)
	g.organise(50, "show", "show", `"rows":true,"feed":true`)
	g.organise(120, "final", "final", ``)
	before := g.view(rules.Public)
	g.void(130, "void", firewall.Base(foxes), "f1")
	g.fix(130, "fix", rules.Organiser, "f2", `"colour":"blue"`)
	g.vagueHit(20, 130, "vague", "f2")
	expect(t, "for the organiser", g.result(), "provisional")
	expect(t, "for the public", g.view(rules.Public), before)
}

func TestAPenaltyTurnsACardPaysNothingAndIsNotTheBasesToUndo(t *testing.T) {
	g := endedPair(t)
	g.organise(0, "feed", "show", `"feed":true`)
	before := fmt.Sprint(g.state().Balance(foxes), g.state().Balance(owls))
	penalty, err := g.state().Penalise(foxes, "f1", "", at(200))
	g.do(200, g.must(penalty, err)...)
	expect(t, "row", g.row(foxes), "(red 1), red 2")
	expect(t, "balances", fmt.Sprint(g.state().Balance(foxes), g.state().Balance(owls)), before)
	expect(t, "feed", len(g.state().PublicView(g.viewContext).Feed), 0)
	expect(t, "the same card again", reasonOf(g.state().Penalise(foxes, "f1", "", at(200))), "penalty.card")

	id := g.records[len(g.records)-1].ID
	_, err = g.send(firewall.Base(foxes), record(210, "undo", "void", fmt.Sprintf(`"record":%q`, id)))
	expect(t, "the base's undo", rules.CodeOf(err), rules.Forbidden)
	_, err = g.send(firewall.Base(foxes), record(210, "own", "reveal", `"team":1,"card":"f2","penalty":true`))
	expect(t, "the base's own penalty", rules.CodeOf(err), rules.Forbidden)
}

func TestOfTwoTeamsTheOtherIsPaidForAQuickHit(t *testing.T) {
	g := endedPair(t)
	g.viewContext.UpToDate = map[rules.Station]bool{firewall.Base(foxes): true}
	g.reveal(50, "quick", foxes, "f1")
	purse := g.state().StationSnapshot(firewall.Vendor, g.viewContext).Credits[owls.Index()]
	expect(t, "purse", purse, firewall.TeamCredits{Team: owls, Funds: 5, Credits: 5, Sure: true})
}

func TestTheOrganisersFixBeatsAStationsWithALaterStamp(t *testing.T) {
	g := endedPair(t)
	g.fix(9000, "from-the-future", firewall.Base(foxes), "f2", `"number":8`)
	g.fix(120, "organisers", rules.Organiser, "f2", `"number":9`)
	expect(t, "row", g.row(foxes), "red 1, red 9")
}

func TestAGameOfVersion1KeepsTheMeaningOfItsCountsRulingsAndFinals(t *testing.T) {
	g := openGame(t, rules.Setup{Version: 1, Teams: []string{"Foxes", "Owls"}}, nil)
	g.organise(0, "start", "start", ``)
	g.card(10, "f1", foxes, "red", 1)
	g.card(10, "f2", foxes, "red", 2)
	g.card(10, "o", owls, "red", 3)
	g.rule(20, "r", foxes, `"unrevealed":0`)
	g.reveal(30, "owls-out", owls, "o")
	g.count(40, "early", owls, 0)
	g.reveal(60, "hit", foxes, "f1")
	g.organise(100, "end", "end", ``)
	expect(t, "ranking", g.ranking(rules.Public), "1 Foxes 0 at 1:00, 2 Owls 0 at 0:30")
	expect(t, "result", g.result()+g.notices(firewall.RulingOverrides), "final")

	g.organise(120, "final", "final", ``)
	g.void(130, "undo", firewall.Base(owls), "owls-out")
	expect(t, "result after a change", g.result(), "final")
	file, _ := rules.Exported{Played: rules.Played{Setup: g.setup, Records: g.records, End: at(200)}}.File()
	expect(t, "exported as version 1, without ranks", strings.Contains(string(file), `"version":1`) && !strings.Contains(string(file), "ranks"), true)
}
