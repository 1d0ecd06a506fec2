package referee_test

import (
	"errors"
	"os"
	"testing"

	"campref/referee"
	"campref/rules"
)

func (l *laptop) recoverDeleted(game Game) {
	l.t.Helper()
	for _, backup := range l.app.Backups.List() {
		if backup.Game == game.ID {
			_, err := l.app.Backups.Recover(l.t.Context(), backup.Name)
			must(l.t, err)
			return
		}
	}
	l.t.Fatal("there is no backup of the game")
}

func TestCampAndItsGameComeBackInEitherOrderWithThePresentKeys(t *testing.T) {
	for _, gameFirst := range []bool{true, false} {
		l := newLaptop(t, "")
		camp, old := l.newCamp()
		game := l.create(rules.Setup{Kind: "firewall", Camp: camp.ID})
		must(t, l.app.Delete(t.Context(), game.ID))
		l.write(camp, `{"id":"cat","type":"addLeader","name":"Cat"}`)
		present := l.replaceKey(old)
		want, err := l.Keys(t.Context(), l.look(camp).Game)
		must(t, errors.Join(err, l.app.Delete(t.Context(), camp.ID)))

		order := map[bool][]Game{true: {game, camp}, false: {camp, game}}[gameFirst]
		for _, deleted := range order {
			l.recoverDeleted(deleted)
			l.expectReplaced(old, present)
		}
		got, err := l.Keys(t.Context(), l.look(camp).Game)
		if err != nil || len(got) != 3 || got[2] != want[2] {
			t.Errorf("the leaders have %v (%v), want %v", got, err, want)
		}
	}
}

func TestEveningIsDeletedWithItsTablesOrNotAtAll(t *testing.T) {
	l := newLaptop(t, "")
	evening := drawnEvening(t, l.server)
	l.whileOff(func([]rules.Kind) error {
		return execute(l.database(), `CREATE TRIGGER cut BEFORE DELETE ON games WHEN old.links ->> 'host' != '' BEGIN SELECT raise(FAIL, 'cut'); END`)
	})
	failure := l.app.Delete(t.Context(), evening.host.ID)
	games, err := l.Games(t.Context())
	if must(t, err); failure == nil || len(games) != 3 {
		t.Errorf("%d games are left after the failure %v", len(games), failure)
	}
}

func TestTablesWithoutTheirEveningAreGoneAfterAStartOrARestore(t *testing.T) {
	l := newLaptop(t, "")
	kept, deleted := drawnEvening(t, l.server), drawnEvening(t, l.server)
	seats, err := l.Keys(t.Context(), deleted.table(1).Game)
	must(t, err)
	var backup []byte
	l.whileOff(func([]rules.Kind) error {
		removed := execute(l.database(), `PRAGMA foreign_keys = 1; DELETE FROM games WHERE id = '`+string(deleted.host.ID)+`'`)
		backup, err = os.ReadFile(l.database())
		return errors.Join(removed, err)
	})
	for range 2 {
		games, err := l.Games(t.Context())
		must(t, err)
		if _, err := l.Identify(t.Context(), seats[0].Secret); err == nil || len(games) != 3 || games[0].Host != kept.host.ID {
			t.Errorf("a seat's key gives %v, and %d games are left", err, len(games))
		}
		l.restoreOnThePage(backup)
	}
}

func TestDatabaseErrorIsNotReportedAsAMissingGame(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	must(t, l.app.Delete(t.Context(), game.ID))
	backup := l.app.Backups.List()[0]
	must(t, execute(l.Store().BackupDir().Path(backup), `UPDATE games SET outcome = '[]'`))
	if _, err := l.app.Backups.Recover(t.Context(), backup.Name); err == nil || errors.Is(err, referee.ErrNoGame) {
		t.Errorf("got %v", err)
	}
}
