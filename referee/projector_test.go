package referee_test

import (
	"testing"

	"campref/rules"
)

const (
	startRecord = `{"id":"start","type":"start"}`
	pauseRecord = `{"id":"pause","type":"pause"}`
	endRecord   = `{"id":"end","type":"end"}`
)

func (l *laptop) expectProjected(game Game) {
	l.t.Helper()
	if got := l.app.Projector.Current(); got != game.ID {
		l.t.Errorf("the projector shows %q, want %q", got, game.ID)
	}
}

func TestNewGameWaitsForTheProjectorUntilItStartsOrTheOldIsOver(t *testing.T) {
	for name, moveOn := range map[string]func(l *laptop, old, next Game){
		"the new one starts": func(l *laptop, _, next Game) { l.write(next, startRecord) },
		"the old one ends":   func(l *laptop, old, _ Game) { l.write(old, endRecord) },
		"the old one runs out": func(l *laptop, old, _ Game) {
			l.write(old, `{"id":"resume","type":"resume"}`, `{"id":"length","type":"length","minutes":1}`)
			l.expectProjected(old)
			l.run(2 * minute)
			l.app.Projector.ShowNextIfFree(l.t.Context())
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLaptop(t, "")
			old := l.create(twoTeams)
			l.write(old, startRecord)
			next := l.create(twoTeams)
			l.write(next, `{"id":"c","type":"card","team":1,"colour":"red","number":1}`)
			l.write(old, pauseRecord)
			l.restart()
			l.app.Projector.ShowNextIfFree(t.Context())
			l.expectProjected(old)
			moveOn(l, old, next)
			l.expectProjected(next)
		})
	}
}

func TestEachOfSeveralPreparedGamesGetsTheProjectorInTurn(t *testing.T) {
	l := newLaptop(t, "")
	l.write(l.create(twoTeams), startRecord)
	l.run(minute)
	earlier, later := l.create(twoTeams), l.create(twoTeams)
	l.write(earlier, startRecord)
	l.expectProjected(earlier)
	l.write(earlier, endRecord)
	l.expectProjected(later)
}

func TestProjectorStaysOnAnEndedGameIfNoRealGameWaits(t *testing.T) {
	for name, meanwhile := range map[string]func(l *laptop, old Game){
		"a practice": func(l *laptop, _ Game) {
			l.write(l.create(rules.Setup{Kind: "firewall", Teams: twoTeams.Teams, Practice: true}), startRecord)
		},
		"a deleted game": func(l *laptop, _ Game) { must(l.t, l.app.Delete(l.t.Context(), l.create(twoTeams).ID)) },
		"the organiser's choice": func(l *laptop, old Game) {
			l.create(twoTeams)
			must(l.t, l.app.Projector.Show(l.t.Context(), old.ID))
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLaptop(t, "")
			old := l.create(twoTeams)
			l.write(old, startRecord)
			meanwhile(l, old)
			l.write(old, endRecord)
			l.expectProjected(old)
		})
	}
}

func TestPlayAgainWouldLeaveAGameUnfinishedFromItsStartUntilItIsSettled(t *testing.T) {
	l := newLaptop(t, "")
	first := l.create(twoTeams)
	latest, err := l.app.PlayAgain(t.Context(), first.ID, "Second", nil)
	must(t, err)
	for _, step := range []struct {
		record string
		want   bool
	}{
		{`{"id":"c","type":"card","team":1,"colour":"red","number":1}`, false},
		{startRecord, true},
		{pauseRecord, true},
		{endRecord, true},
		{`{"id":"final","type":"final"}`, false},
	} {
		l.write(latest, step.record)
		left, unfinished, err := l.Unfinished(t.Context(), l.look(first).Game)
		must(t, err)
		if left.ID != latest.ID || unfinished != step.want {
			t.Errorf("after %s: %q is unfinished: %t", step.record, left.Setup.Name, unfinished)
		}
	}
}
