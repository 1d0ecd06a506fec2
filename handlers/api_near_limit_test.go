package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// importLong imports a game whose log has some records, each made from a pattern with a verb for its number.
func importLong(server *rig.Server, kind string, length int, first, pattern string) (game rig.Game) {
	records := []string{first}
	for i := 1; i < length; i++ {
		records = append(records, fmt.Sprintf(pattern, i))
	}
	file := fmt.Appendf(nil, `{"format":"campref-game","version":3,"setup":{"kind":%q,"teams":["Foxes","Owls"]},"records":[%s]}`,
		kind, strings.Join(records, ","))
	server.Organiser().Post("/api/games/import", file).Expect(http.StatusCreated).Decode(&game)
	return game
}

func campWithScores(server *rig.Server, length int) rig.Game {
	return importLong(server, "camp", length, `{"id":"a","type":"activity","name":"Tents","at":1,"sender":"organiser"}`,
		`{"id":"s%d","type":"score","activity":"a","team":1,"value":1,"at":2,"sender":"leader-1"}`)
}

func TestNearLimitStandsOnTheDeskFromFourFifthsOfTheLimit(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := fixture.DeskClient(t, server)
	firewall := importLong(server, "firewall", 15_999, `{"id":"start","type":"start","at":1,"sender":"organiser"}`,
		`{"id":"c%d","type":"count","team":1,"unrevealed":0,"at":2,"sender":"base-1"}`)
	for _, game := range []rig.Game{firewall, campWithScores(server, 39_999)} {
		warned := func() bool {
			return strings.Contains(string(desk.Get("/games/"+game.ID).Expect(http.StatusOK).Body), `data-notice="near_limit"`)
		}
		expect.Equal(t, "one record short", warned(), false)
		server.Organiser().Store(game, rig.Fields{"id": "one-more", "type": "unfreeze"})
		expect.Equal(t, "at four fifths", warned(), true)
		desk.Get("/games/" + game.ID + "/forms/end").Expect(http.StatusOK)
	}
}

func TestFullCampTakesEachReserveAndItsEndAndStillMovesToAnotherServer(t *testing.T) {
	t.Parallel()
	rig.OnlyInCI(t)
	server := rig.Start(t)
	camp, organiser := campWithScores(server, 50_000), server.Organiser()
	for i, sender := range []*rig.Client{server.Client(camp.Stations[0].Key), organiser} {
		var scores []rig.Fields
		for number := range 501 {
			scores = append(scores, fixture.Record(fmt.Sprint("late-", i, "-", number), "score", 3, "activity", "a", "team", 2, "value", 1))
		}
		sender.Store(camp, scores[:500]...)
		expect.Contains(t, sender.Send(camp, scores[500])[0].Error.Message, "limit of 50000")
	}
	organiser.Store(camp, rig.Fields{"id": "end", "type": "end"})

	var moved rig.Game
	other := rig.Start(t).Organiser()
	other.Post("/api/games/import", organiser.Get(camp.Path("export.json")).Body).Expect(http.StatusCreated).Decode(&moved)
	expect.SameJSON(t, other.Get(moved.Path("standings")).Body, `{"state":"ended","frozen":false,
		"teams":[{"id":1,"name":"Foxes","rank":1,"points":49999},{"id":2,"name":"Owls","rank":2,"points":1000}],
		"activities":[{"id":"a","name":"Tents","points":[49999,1000]}],"children":[]}`)
}
