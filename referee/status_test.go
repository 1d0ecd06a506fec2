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
	games, err := l.Games(l.t.Context())
	must(l.t, err)
	if got := games[0].Status.Stage(l.Now()); got != stage || !reflect.DeepEqual(games[0].Status.Winners, winners) {
		l.t.Errorf("the game is listed as %s and won by %v, want %s and %v", got, games[0].Status.Winners, stage, winners)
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

func TestAGameStoredWithoutItsStatusGetsOneWhenItIsFirstListed(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, startRecord, owlsCard)
	l.run(minute)
	l.write(game, endRecord)
	must(t, l.Store().Append(t.Context(), store.Game{ID: game.ID}, 3, nil))
	l.expectListed(rules.Ended, 2)

	must(t, l.Store().FillStatus(t.Context(), game.ID, rules.Status{LastStage: rules.Ended, Winners: []rules.TeamID{1}}))
	stored, err := l.Store().Game(t.Context(), game.ID)
	must(t, err)
	if want := []rules.TeamID{2}; !reflect.DeepEqual(stored.Status.Winners, want) {
		t.Errorf("the stored status is %+v, want the winners %v", stored.Status, want)
	}
}

func TestACampIsListedAsRunningFromItsCreationUntilItsEnd(t *testing.T) {
	l := newLaptop(t, "")
	camp := l.create(rules.Setup{Kind: "camp", Teams: twoTeams.Teams})
	l.expectListed(rules.Running)
	l.write(camp, `{"id":"rename","type":"rename","team":1,"name":"Wolves"}`)
	l.expectListed(rules.Running)
	l.run(minute)
	l.write(camp, endRecord)
	l.expectListed(rules.Ended, 1, 2)
}

func TestAGameOfBreachIsListedAsReadyBeforeItsFirstMove(t *testing.T) {
	l := newLaptop(t, "")
	l.create(rules.Setup{Kind: "breach", Teams: twoTeams.Teams})
	l.expectListed(rules.Ready)
}
