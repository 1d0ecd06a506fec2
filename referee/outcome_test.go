package referee_test

import (
	"reflect"
	"testing"

	"campref/rules"
	"campref/store"
)

const owlsCard = `{"id":"owls","type":"card","team":2,"colour":"red","number":1}`

func (l *laptop) expectListed(stage rules.Stage, winners ...rules.TeamID) {
	l.t.Helper()
	games, err := l.GamesWithOutcomes(l.t.Context())
	must(l.t, err)
	if got := games[0].Stage(l.Now()); got != stage || !reflect.DeepEqual(games[0].Outcome.Winners, winners) {
		l.t.Errorf("the game is listed as %s and won by %v, want %s and %v", got, games[0].Outcome.Winners, stage, winners)
	}
}

func TestTheListedWinnerFollowsTheEndAndItsCorrections(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.expectListed(rules.Ready)
	l.write(game, startRecord, owlsCard)
	l.expectListed(rules.Running)
	l.run(minute)
	l.write(game, endRecord)
	l.expectListed(rules.Ended, 2)
	l.write(game, `{"id":"void","type":"void","record":"owls"}`)
	l.expectListed(rules.Ended, 1, 2)
}

func TestAGameWhoseClockRunsOutIsListedWithItsWinner(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, `{"id":"length","type":"length","minutes":1}`, startRecord, owlsCard)
	l.run(2 * minute)
	l.expectListed(rules.Ended, 2)
}

func TestAGameStoredWithoutItsOutcomeGetsOneWhenItIsFirstListed(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, startRecord, owlsCard)
	l.run(minute)
	l.write(game, endRecord)
	must(t, l.Store().Append(t.Context(), game.ID, 3, nil, store.Progress{}))
	l.expectListed(rules.Ended, 2)

	must(t, l.Store().FillOutcome(t.Context(), game.ID, &store.Outcome{Winners: []rules.TeamID{1}}))
	stored, err := l.Store().Game(t.Context(), game.ID)
	must(t, err)
	if want := []rules.TeamID{2}; !reflect.DeepEqual(stored.Outcome.Winners, want) {
		t.Errorf("the stored outcome is %+v, want %+v", stored.Outcome, want)
	}
}
