package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestEachRecordOfABatchIsJudgedByItself(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	server.Client(game.Base(2).Key).Store(game, fixture.Card("theirs", 1, 2, "red", 7))
	cases := []struct {
		record rig.Fields
		want   string
	}{
		{fixture.Card("mine", 1, 1, "blue", 5), "stored"},
		{fixture.Card("mine", 9, 1, "blue", 5), "duplicate"},
		{fixture.Card("mine", 1, 1, "blue", 6), "refused id_in_use"},
		{fixture.Card("theirs", 1, 2, "red", 7), "refused id_in_use"},
		{nil, "refused invalid"},
		{fixture.Card("no spaces", 1, 1, "blue", 5), "refused invalid"},
		{fixture.Card(strings.Repeat("x", 65), 1, 1, "blue", 5), "refused invalid"},
		{fixture.Card("a", 1, 1, "mauve", 5), "refused invalid"},
		{fixture.Card("a", 1, 1, "blue", 12), "refused invalid"},
		{fixture.Record("a", "card", 1, "team", 1, "colour", "blue", "number", "5"), "refused invalid"},
		{fixture.Record("a", "dance", 1), "refused invalid"},
		{fixture.Guess("a", 2, 1, 1, "mine", 5), "refused invalid"},
		{fixture.Card("a", 1, 2, "blue", 5), "refused forbidden"},
		{fixture.Record("a", "sale", 1, "team", 1, "colour", "blue"), "refused forbidden"},
		{fixture.Record("a", "end", 1), "refused forbidden"},
		{fixture.Record("a", "fix", 2, "record", "mine", "newAt", fixture.StartStamp), "refused forbidden"},
		{fixture.Guess("a", 2, 1, 2, "nothing", 5), "refused unknown_record"},
		{fixture.Guess("a", 2, 1, 2, "theirs", 7), "refused unknown_record"},
		{fixture.Record("a", "void", 2, "record", "theirs"), "refused unknown_record"},
		{fixture.Record("a", "fix", 2, "record", "theirs", "number", 1), "refused unknown_record"},
		{fixture.Guess("a", 2, 1, 2, "mine", 5), "stored"},
	}
	var records []rig.Fields
	for _, c := range cases {
		records = append(records, c.record)
	}
	for i, result := range server.Client(game.Base(1).Key).Send(game, records...) {
		expect.Equal(t, fmt.Sprint(cases[i].record), strings.TrimSpace(result.Status+" "+result.Error.Code), cases[i].want)
	}
	expect.Equal(t, "the log", fixture.Log(server, game), []fixture.LogEntry{
		{ID: "theirs", Sender: "base-2", At: fixture.StartStamp + 1000},
		{ID: "mine", Sender: "base-1", At: fixture.StartStamp + 1000},
		{ID: "a", Sender: "base-1", At: fixture.StartStamp + 2000},
	})
}

func TestGuessSentManyTimesAtOnceIsPaidOnceInEachOfSeveralGames(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	// More games than stay in memory, all with the same record ids.
	games := make([]rig.Game, 6)
	var senders sync.WaitGroup
	for i := range games {
		game := fixture.FirewallGame(server)
		games[i] = game
		base := server.Client(game.Base(1).Key).WithHeader("Campref-Device", "phone")
		batch := rig.Fields{"records": []rig.Fields{fixture.Card("card", 1, 1, "blue", i), fixture.Guess("guess", 2, 1, 2, "card", i)}}
		for range 4 {
			senders.Go(func() {
				answer, err := base.Try(http.MethodPost, game.Path("records"), batch)
				if err != nil || !strings.Contains(string(answer.Body), `"hit":true,"paid":2`) {
					t.Errorf("got %v, %v", answer, err)
				}
			})
		}
	}
	senders.Wait()
	for _, game := range games {
		expect.Equal(t, "the log", fixture.Log(server, game), []fixture.LogEntry{
			{ID: "card", Sender: "base-1", Device: "phone", At: fixture.StartStamp + 1000},
			{ID: "guess", Sender: "base-1", Device: "phone", At: fixture.StartStamp + 2000},
		})
		expect.Equal(t, "bonuses left", server.Client(game.Base(1).Key).View(game)["bonusLeft"], any(2.0))
	}
}

func TestServerStampsRecordsWithoutAStampOrFromTheFuture(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := fixture.FirewallGame(server), server.Organiser()
	before := organiser.Now()
	organiser.Store(game, rig.Fields{"id": "a", "type": "start", "at": before + 3_600_000},
		rig.Fields{"id": "b", "type": "pause"}, rig.Fields{"id": "c", "type": "resume"})
	previous, after := before-1, organiser.Now()
	for i, entry := range fixture.Log(server, game) {
		if entry.ID != "abc"[i:i+1] || entry.At <= previous || entry.At > after {
			t.Errorf("record %d is %+v, want a stamp after %d and by %d", i, entry, previous, after)
		}
		previous = entry.At
	}

	// After a restart it may be camp time that is behind.
	server.Restart()
	organiser.Store(game, rig.Fields{"id": "d", "type": "end", "at": before + 3_600_000})
	expect.Equal(t, "a future stamp while time is unsure", fixture.Log(server, game)[3].At, before+3_600_000)
}

func TestClosingCountCatchesAForgottenHitAndTheTieIsTheSameForAll(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := fixture.FirewallGame(server), server.Organiser()
	organiser.Store(game, fixture.Record("start", "start", 0), fixture.Card("w1", 1, 3, "red", 1), fixture.Card("w2", 2, 3, "red", 2),
		fixture.Card("o", 3, 2, "red", 3), fixture.Record("end", "end", 100))
	for i, unrevealed := range []int{0, 1, 1, 0} {
		organiser.Store(game, fixture.Record(fmt.Sprint("count", i+1), "count", 110, "team", i+1, "unrevealed", unrevealed))
	}
	expect.Equal(t, "notices", organiser.Notices(game), []rig.Notice{{Code: "count_mismatch", Records: []string{"count3"}}})
	expect.Equal(t, "provisional", organiser.Standings(game).Provisional, true)

	organiser.Store(game, fixture.Record("forgotten", "reveal", 50, "team", 3, "card", "w1"))
	expect.SameJSON(t, organiser.Get(game.Path("notices")).Body, `{"notices":[]}`)
	for _, key := range []string{"", game.Base(3).Key, game.Vendor().Key, rig.OrganiserKey} {
		for _, route := range []string{"standings", "view"} {
			var result struct {
				Provisional bool
				Teams       []struct{ ID, Rank int }
			}
			server.Client(key).Get(game.Path(route)).Decode(&result)
			expect.Equal(t, route, fmt.Sprint(result), "{false [{2 1} {3 1} {1 3} {4 3}]}")
		}
	}
}
