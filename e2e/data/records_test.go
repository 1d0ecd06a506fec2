package data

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

func TestWorkedExampleGivesItsPayoutsAndStandingsAlsoAfterAKill(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	base := func(team int) *rig.Client { return server.Client(game.Base(team).Key) }
	server.Organiser().Store(game, fixture.Record("start", "start", 0), fixture.Record("end", "end", 1200))

	// The bases get through only after the end, and the last to lose its card is the first to report.
	base(3).Store(game, fixture.Card("w", 30, 3, "green", 0), fixture.Guess("g6", 180, 3, 1, "w", 0))
	base(2).Store(game, fixture.Card("o", 25, 2, "red", 11), fixture.Guess("g5", 120, 2, 1, "o", 11))
	base(1).Store(game, fixture.Card("b5", 20, 1, "blue", 5), fixture.Card("y5", 20, 1, "yellow", 5), fixture.Card("y3", 20, 1, "yellow", 3))
	guesses := rig.Fields{"records": []rig.Fields{
		fixture.Guess("g1", 60, 1, 2, "y3", 4), fixture.Guess("g2", 70, 1, 2, "y3", 3),
		fixture.Guess("g3", 80, 1, 3, "b5", 6), fixture.Guess("g4", 90, 1, 3, "b5", 5),
	}}
	const results = `{"results":[
		{"id":"g1","status":"stored","hit":false,"paid":1}, {"id":"g2","status":"stored","hit":true,"paid":2},
		{"id":"g3","status":"stored","hit":false,"paid":1}, {"id":"g4","status":"stored","hit":true,"paid":1}]}`
	expect.SameJSON(t, base(1).Post(game.Path("records"), guesses).Body, results)

	standings := fmt.Sprintf(`{"state":"ended","clock":1200000,"frozen":false,"provisional":true,"teams":[
		{"id":1,"name":"Foxes","rank":1,"unrevealed":1,"revealed":2,"outAt":null,"outClock":null},
		{"id":3,"name":"Wolves","rank":2,"unrevealed":0,"revealed":1,"outAt":%d,"outClock":180000},
		{"id":2,"name":"Owls","rank":3,"unrevealed":0,"revealed":1,"outAt":%d,"outClock":120000},
		{"id":4,"name":"Bears","rank":4,"unrevealed":0,"revealed":0,"outAt":null,"outClock":null}]}`,
		fixture.StartStamp+180_000, fixture.StartStamp+120_000)
	expect.SameJSON(t, server.Public().Get(game.Path("standings")).Body, standings)
	view, now := server.Organiser().View(game), server.Public().Now()

	server.Restart()
	expect.SameJSON(t, server.Public().Get(game.Path("standings")).Body, standings)
	expect.SameJSON(t, base(1).Post(game.Path("records"), guesses).Body, strings.ReplaceAll(results, "stored", "duplicate"))
	expect.Equal(t, "the organiser's view", server.Organiser().View(game), view)
	if after := server.Public().Now(); after < now {
		t.Errorf("camp time went back from %d to %d", now, after)
	}
}

func TestRecordThatWasShownLiveSurvivesAKill(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	base := server.Client(game.Base(1).Key)
	live := base.Live(game)
	expect.SameJSON(t, base.Get(game.Path("view")).Body, live.Next())

	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() {
		// The kill may take the answer with it.
		_, _ = base.Try(http.MethodPost, game.Path("records"), rig.Fields{"records": []rig.Fields{fixture.Card("shown", 1, 1, "red", 1)}})
	})
	shown := live.Next()
	server.Restart()
	expect.Contains(t, shown, `"shown"`)
	expect.SameJSON(t, base.Get(game.Path("view")).Body, shown)
}
