package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"campref/e2e/rig"
)

func TestWorkedExampleGivesItsPayoutsAndStandingsAlsoAfterAKill(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := apiGame(server)
	base := func(team int) *rig.Client { return server.Client(game.Base(team).Key) }
	server.Organiser().Store(game, apiRecord("start", "start", 0), apiRecord("end", "end", 1200))

	// The bases get through only after the end, and the last to lose its card is the first to report.
	base(3).Store(game, apiCard("w", 30, 3, "green", 0), apiGuess("g6", 180, 3, 1, "w", 0))
	base(2).Store(game, apiCard("o", 25, 2, "red", 11), apiGuess("g5", 120, 2, 1, "o", 11))
	base(1).Store(game, apiCard("b5", 20, 1, "blue", 5), apiCard("y5", 20, 1, "yellow", 5), apiCard("y3", 20, 1, "yellow", 3))
	guesses := rig.Fields{"records": []rig.Fields{
		apiGuess("g1", 60, 1, 2, "y3", 4), apiGuess("g2", 70, 1, 2, "y3", 3),
		apiGuess("g3", 80, 1, 3, "b5", 6), apiGuess("g4", 90, 1, 3, "b5", 5),
	}}
	const results = `{"results":[
		{"id":"g1","status":"stored","hit":false,"paid":1}, {"id":"g2","status":"stored","hit":true,"paid":2},
		{"id":"g3","status":"stored","hit":false,"paid":1}, {"id":"g4","status":"stored","hit":true,"paid":1}]}`
	apiSameJSON(t, base(1).Post(game.Path("records"), guesses).Body, results)

	standings := fmt.Sprintf(`{"state":"ended","clock":1200000,"frozen":false,"provisional":true,"teams":[
		{"id":1,"name":"Foxes","rank":1,"unrevealed":1,"revealed":2,"outAt":null,"outClock":null},
		{"id":3,"name":"Wolves","rank":2,"unrevealed":0,"revealed":1,"outAt":%d,"outClock":180000},
		{"id":2,"name":"Owls","rank":3,"unrevealed":0,"revealed":1,"outAt":%d,"outClock":120000},
		{"id":4,"name":"Bears","rank":4,"unrevealed":0,"revealed":0,"outAt":null,"outClock":null}]}`,
		apiStart+180_000, apiStart+120_000)
	apiSameJSON(t, server.Public().Get(game.Path("standings")).Body, standings)
	view, now := server.Organiser().View(game), server.Public().Now()

	server.Restart()
	apiSameJSON(t, server.Public().Get(game.Path("standings")).Body, standings)
	apiSameJSON(t, base(1).Post(game.Path("records"), guesses).Body, strings.ReplaceAll(results, "stored", "duplicate"))
	apiEqual(t, "the organiser's view", server.Organiser().View(game), view)
	if after := server.Public().Now(); after < now {
		t.Errorf("camp time went back from %d to %d", now, after)
	}
}

func TestEachRecordOfABatchIsJudgedByItself(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := apiGame(server)
	server.Client(game.Base(2).Key).Store(game, apiCard("theirs", 1, 2, "red", 7))
	cases := []struct {
		record rig.Fields
		want   string
	}{
		{apiCard("mine", 1, 1, "blue", 5), "stored"},
		{apiCard("mine", 9, 1, "blue", 5), "duplicate"},
		{apiCard("mine", 1, 1, "blue", 6), "refused id_in_use"},
		{apiCard("theirs", 1, 2, "red", 7), "refused id_in_use"},
		{nil, "refused invalid"},
		{apiCard("no spaces", 1, 1, "blue", 5), "refused invalid"},
		{apiCard(strings.Repeat("x", 65), 1, 1, "blue", 5), "refused invalid"},
		{apiCard("a", 1, 1, "mauve", 5), "refused invalid"},
		{apiCard("a", 1, 1, "blue", 12), "refused invalid"},
		{apiRecord("a", "card", 1, "team", 1, "colour", "blue", "number", "5"), "refused invalid"},
		{apiRecord("a", "dance", 1), "refused invalid"},
		{apiGuess("a", 2, 1, 1, "mine", 5), "refused invalid"},
		{apiCard("a", 1, 2, "blue", 5), "refused forbidden"},
		{apiRecord("a", "sale", 1, "team", 1, "colour", "blue"), "refused forbidden"},
		{apiRecord("a", "end", 1), "refused forbidden"},
		{apiRecord("a", "fix", 2, "record", "mine", "newAt", apiStart), "refused forbidden"},
		{apiGuess("a", 2, 1, 2, "nothing", 5), "refused unknown_record"},
		{apiGuess("a", 2, 1, 2, "theirs", 7), "refused unknown_record"},
		{apiRecord("a", "void", 2, "record", "theirs"), "refused unknown_record"},
		{apiRecord("a", "fix", 2, "record", "theirs", "number", 1), "refused unknown_record"},
		{apiGuess("a", 2, 1, 2, "mine", 5), "stored"},
	}
	var records []rig.Fields
	for _, c := range cases {
		records = append(records, c.record)
	}
	for i, result := range server.Client(game.Base(1).Key).Send(game, records...) {
		apiEqual(t, fmt.Sprint(cases[i].record), strings.TrimSpace(result.Status+" "+result.Error.Code), cases[i].want)
	}
	apiEqual(t, "the log", apiLog(server, game), []apiEntry{
		{ID: "theirs", Sender: "base-2", At: apiStart + 1000},
		{ID: "mine", Sender: "base-1", At: apiStart + 1000},
		{ID: "a", Sender: "base-1", At: apiStart + 2000},
	})
}

func TestGuessSentManyTimesAtOnceIsPaidOnceInEachOfSeveralGames(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	// More games than stay in memory, all with the same record ids.
	games := make([]rig.Game, 6)
	var senders sync.WaitGroup
	for i := range games {
		game := apiGame(server)
		games[i] = game
		base := server.Client(game.Base(1).Key).WithHeader("Campref-Device", "phone")
		batch := rig.Fields{"records": []rig.Fields{apiCard("card", 1, 1, "blue", i), apiGuess("guess", 2, 1, 2, "card", i)}}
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
		apiEqual(t, "the log", apiLog(server, game), []apiEntry{
			{"card", "base-1", "phone", apiStart + 1000}, {"guess", "base-1", "phone", apiStart + 2000},
		})
		apiEqual(t, "bonuses left", server.Client(game.Base(1).Key).View(game)["bonusLeft"], any(2.0))
	}
}

func TestServerStampsRecordsWithoutAStampOrFromTheFuture(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := apiGame(server), server.Organiser()
	before := organiser.Now()
	organiser.Store(game, rig.Fields{"id": "a", "type": "start", "at": before + 3_600_000},
		rig.Fields{"id": "b", "type": "pause"}, rig.Fields{"id": "c", "type": "resume"})
	previous, after := before-1, organiser.Now()
	for i, entry := range apiLog(server, game) {
		if entry.ID != "abc"[i:i+1] || entry.At <= previous || entry.At > after {
			t.Errorf("record %d is %+v, want a stamp after %d and by %d", i, entry, previous, after)
		}
		previous = entry.At
	}

	// After a restart it may be camp time that is behind.
	server.Restart()
	organiser.Store(game, rig.Fields{"id": "d", "type": "end", "at": before + 3_600_000})
	apiEqual(t, "a future stamp while time is unsure", apiLog(server, game)[3].At, before+3_600_000)
}

func TestRecordThatWasShownLiveSurvivesAKill(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := apiGame(server)
	base := server.Client(game.Base(1).Key)
	live := base.Live(game)
	apiSameJSON(t, base.Get(game.Path("view")).Body, live.Next())

	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() {
		// The kill may take the answer with it.
		_, _ = base.Try(http.MethodPost, game.Path("records"), rig.Fields{"records": []rig.Fields{apiCard("shown", 1, 1, "red", 1)}})
	})
	shown := live.Next()
	server.Restart()
	apiContains(t, shown, `"shown"`)
	apiSameJSON(t, base.Get(game.Path("view")).Body, shown)
}

func TestClosingCountCatchesAForgottenHitAndTheTieIsTheSameForAll(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := apiGame(server), server.Organiser()
	organiser.Store(game, apiRecord("start", "start", 0), apiCard("w1", 1, 3, "red", 1), apiCard("w2", 2, 3, "red", 2),
		apiCard("o", 3, 2, "red", 3), apiRecord("end", "end", 100))
	for i, unrevealed := range []int{0, 1, 1, 0} {
		organiser.Store(game, apiRecord(fmt.Sprint("count", i+1), "count", 110, "team", i+1, "unrevealed", unrevealed))
	}
	apiEqual(t, "notices", organiser.Notices(game), []rig.Notice{{Code: "count_mismatch", Records: []string{"count3"}}})
	apiEqual(t, "provisional", organiser.Standings(game).Provisional, true)

	organiser.Store(game, apiRecord("forgotten", "reveal", 50, "team", 3, "card", "w1"))
	apiSameJSON(t, organiser.Get(game.Path("notices")).Body, `{"notices":[]}`)
	for _, key := range []string{"", game.Base(3).Key, game.Vendor().Key, rig.OrganiserKey} {
		for _, route := range []string{"standings", "view"} {
			var result struct {
				Provisional bool
				Teams       []struct{ ID, Rank int }
			}
			server.Client(key).Get(game.Path(route)).Decode(&result)
			apiEqual(t, route, fmt.Sprint(result), "{false [{2 1} {3 1} {1 3} {4 3}]}")
		}
	}
}
