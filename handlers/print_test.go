package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var sixTeams = []string{"Foxes", "Owls", "Wolves", "Bears", "Lynxes", "Otters"}

// expectJob checks the pages that the kit states and those that its print job has, and returns the open job.
func expectJob(g *fixture.GameServer, pages int) *browser {
	g.T.Helper()
	desk := openAsOrganiser(g.T, g.Server, "/games/"+g.Game.ID+"/print")
	desk.ExpectTexts("#page-count", fmt.Sprint(pages, " pages"))
	desk.Tap("#print-all")
	expect.Equal(g.T, "the pages of the job", len(desk.Texts(".page")), pages)
	return desk
}

// joinWith reports from a phone at each of these stations.
func joinWith(g *fixture.GameServer, stations ...rig.Station) {
	g.T.Helper()
	for i, station := range stations {
		g.Server.Client(station.Key).Post(g.Game.Path("live"), rig.Fields{"device": fmt.Sprint("phone-", i), "game": g.Game.ID}).Expect(http.StatusOK)
	}
}

// For six teams: a packing list, 6 rules, 6 sheets to cross out, 9 of cards, 4 + 1 of tokens, 7 signs, 7 logs and 7 join sheets.
const (
	firstGame = 1 + 6 + 6 + 9 + 5 + 7 + 7 + 7
	laterGame = 1 + 6 + 7
)

func TestACampsKitLeavesOutTheCodesThatLeadersHaveAndWhatAGameWasPlayedWith(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, sixTeams...)
	first := camp.FirewallInCamp("Monday", 1, 2, 3, 4, 5, 6, 7)
	expectJob(first, firstGame).ExpectNo("#in-stock")

	joinWith(camp, camp.Game.Stations[:6]...)
	expectJob(first, firstGame-6).ExpectTexts(".invitation[data-station=vendor] .key", groupsOfFour(first.Game.Vendor().Key))
	joinWith(camp, camp.Game.Stations[6])
	second := camp.FirewallInCamp("Thursday", 7, 6, 5, 4, 3, 2, 1)
	expectJob(second, firstGame-7) // Monday's deck may never have been printed

	first.Record(rig.Fields{"type": "start"})
	desk := expectJob(second, laterGame)
	desk.ExpectText("#in-stock", "Rules for players · Cards, to fold · Credits and short-circuiters · Signs and low-end markers · Join sheets")
	desk.Tap("#in-stock a")
	expect.Equal(t, "the pages of the whole kit", len(desk.Texts(".page")), firstGame)

	for selector, pages := range map[string]int{"[data-sheet=rules]": 1, "[data-sheet=folded]": 9, "[data-sheet=tokens]": 5, "[data-sheet=signs]": 7, "#join-sheets": 7} {
		desk.Open("/games/" + second.Game.ID + "/print")
		desk.Tap(".kit-stock " + selector)
		expect.Equal(t, selector+" by itself", len(desk.Texts(".page")), pages)
	}

	desk.Open("/games/" + camp.Game.ID + "/stations/leader-7/replace")
	desk.Tap("#confirm")
	expectJob(second, laterGame+1).Expect(".invitation[data-station=base-1]")
	expectJob(camp, 7)
}

func groupsOfFour(key string) string {
	return key[:4] + "-" + key[4:8] + "-" + key[8:12] + "-" + key[12:]
}

func TestAKitHasWhateverDiffersFromTheGamesThatWerePlayed(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp"}, sixTeams...)
	joinWith(camp, camp.Game.Stations...)
	camp.FirewallInCamp("Monday").Record(rig.Fields{"type": "start"})
	for _, later := range []struct {
		differs rig.Fields
		more    int
	}{
		{rig.Fields{"hideStandings": true}, 0},
		{rig.Fields{"minutes": 20}, 6},              // the rules give the length
		{rig.Fields{"shortCircuiters": 4}, 6 + 1},   // and six more tokens
		{rig.Fields{"maxNumber": 7}, 6 + 6 + 6},     // the rules, 48 cards and the markers
		{rig.Fields{"teams": sixTeams[:2]}, -2 * 4}, // four fewer logs and sheets to cross out
		// The rules, a sheet to cross out, a sign, a log, a page of each token, and a join sheet for an eighth station.
		{rig.Fields{"teams": append([]string{"Bats"}, sixTeams...)}, 1 + 1 + 1 + 1 + 2 + 1},
	} {
		g := &fixture.GameServer{T: t, Server: camp.Server}
		later.differs["camp"] = camp.Game.ID
		g.CreateGame(later.differs, sixTeams...)
		expectJob(g, laterGame+later.more)
	}
}

func TestASingleGameHasItsWholeKitAndPlayAgainOnlyWhatIsWrittenOn(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, sixTeams...)
	joinWith(g, g.Game.Stations...)
	g.Record(record("start", "start", 0), record("end", "end", 1), record("final", "final", 2))
	desk := expectJob(g, firstGame)
	desk.Open("/games/" + g.Game.ID + "/again")
	desk.Save()
	g.Game = fixture.Games(g.Server)[0]
	expectJob(g, laterGame)

	g.CreateGame(nil, sixTeams...) // another organiser's, perhaps a year later
	expectJob(g, firstGame)
}
