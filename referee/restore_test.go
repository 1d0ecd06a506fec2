package referee_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"campref/referee/backups"
	"campref/rules"
	"campref/rules/firewall"
	"campref/store"
)

func (l *laptop) download() (backup []byte) {
	l.t.Helper()
	var err error
	must(l.t, l.app.Backups.Download(l.t.Context(), func(file io.ReadSeeker) { backup, err = io.ReadAll(file) }))
	must(l.t, err)
	return backup
}

func (l *laptop) restoreOnThePage(backup []byte) {
	l.t.Helper()
	_, err := l.app.Backups.Restore(l.t.Context(), bytes.NewReader(backup))
	must(l.t, err)
}

// whileOff cuts the power, and starts again after a change to the data folder.
func (l *laptop) whileOff(change func(kinds []rules.Kind) error) {
	l.t.Helper()
	l.cutPower()
	must(l.t, change(kinds))
	l.boot()
}

func (l *laptop) database() string { return filepath.Join(l.dir, store.FileName) }

func (l *laptop) expectReplaced(old, present Caller) {
	l.t.Helper()
	_, errOld := l.Identify(l.t.Context(), old.Secret)
	got, err := l.Identify(l.t.Context(), present.Secret)
	if rules.CodeOf(errOld) != rules.Unauthorised || err != nil || got != present {
		l.t.Errorf("%s: the replaced key gives %v, and the present one %v", old.Station, errOld, err)
	}
}

func (l *laptop) replaceKey(old Caller) Caller {
	l.t.Helper()
	key, err := l.ReplaceKey(l.t.Context(), old)
	must(l.t, err)
	return key
}

func (l *laptop) newCamp() (camp Game, leader Caller) {
	l.t.Helper()
	setup, err := rules.ParseSetup([]byte(`{"kind":"camp","teams":["Foxes","Owls"],"leaders":["Ann","Ben"]}`))
	must(l.t, err)
	camp = l.create(setup)
	keys, err := l.Keys(l.t.Context(), camp)
	must(l.t, err)
	return camp, keys[0]
}

func execute(path, statement string) error {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	_, err = db.Exec(statement)
	return errors.Join(err, db.Close())
}

var waysBack = map[string]func(l *laptop, backup []byte){
	"page": (*laptop).restoreOnThePage,
	"command": func(l *laptop, backup []byte) {
		l.whileOff(func(kinds []rules.Kind) error {
			_, err := backups.RestoreFolder(l.t.Context(), l.dir, bytes.NewReader(backup), kinds)
			return err
		})
	},
	"lost database": func(l *laptop, _ []byte) {
		l.whileOff(func([]rules.Kind) error { return os.Remove(l.database()) })
	},
	"command after a loss": func(l *laptop, backup []byte) {
		l.whileOff(func(kinds []rules.Kind) error {
			removed := os.Remove(l.database())
			_, err := backups.RestoreFolder(l.t.Context(), l.dir, bytes.NewReader(backup), kinds)
			return errors.Join(removed, err)
		})
	},
}

func TestReplacedKeysSurviveEveryWayBack(t *testing.T) {
	for way, goBack := range waysBack {
		t.Run(way, func(t *testing.T) {
			l := newLaptop(t, "")
			_, leader := l.newCamp()
			own, err := l.Organiser(t.Context())
			must(t, err)
			old := []Caller{l.keyOf(l.create(twoTeams), firewall.Base(1)), leader, own}
			l.app.Backups.BackUpChanges(t.Context())
			backup := l.download()
			var between, present []Caller
			for i, key := range old {
				between = append(between, l.replaceKey(key))
				present = append(present, l.replaceKey(between[i]))
			}
			for range 2 {
				goBack(l, backup)
				for i := range old {
					l.expectReplaced(old[i], present[i])
					l.expectReplaced(between[i], present[i])
				}
			}
		})
	}
}

func TestFreezeSurvivesEveryWayBackWithItsStamp(t *testing.T) {
	for way, goBack := range waysBack {
		t.Run(way, func(t *testing.T) {
			l := newLaptop(t, "")
			camp, _ := l.newCamp()
			game, lifted := l.create(twoTeams), l.create(twoTeams)
			l.write(game, `{"id":"start","type":"start"}`)
			l.app.Backups.BackUpChanges(t.Context())
			backup := l.download()
			l.run(minute)
			l.write(lifted, `{"id":"freeze","type":"freeze"}`, `{"id":"unfreeze","type":"unfreeze"}`)
			stamps := map[rules.GameID]rules.Stamp{lifted.ID: rules.Forever}
			for _, frozen := range []Game{game, camp} {
				l.write(frozen, `{"id":"freeze","type":"freeze"}`)
				log := onDisk(t, l.server, frozen)
				stamps[frozen.ID] = log[len(log)-1].At
			}
			l.run(minute)
			play := batchOf(game, `{"id":"c","type":"card","team":1,"colour":"red","number":1}`,
				`{"id":"g","type":"guess","team":1,"by":2,"card":"c","number":1}`)
			public := func() string {
				return string(rules.Encode(l.look(game).State.Standings(rules.Public, l.Now()).(firewall.Standings).Teams))
			}
			before := public()

			goBack(l, backup)
			for id, want := range stamps {
				if got := rules.FrozenSince(l.look(Game{ID: id}).State); got != want {
					t.Errorf("frozen since %d, want %d", got, want)
				}
			}
			l.write(game, string(play.Records[0]), string(play.Records[1]), `{"id":"freeze","type":"freeze"}`)
			if after := public(); after != before {
				t.Errorf("the public sees %s, and saw %s", after, before)
			}
		})
	}
}

func TestFreezeOfTheLastMinutesSurvivesARestoreToBeforeTheStart(t *testing.T) {
	l, setup := newLaptop(t, ""), twoTeams
	setup.Settings = []byte(`{"minutes":10,"freezeMinutes":5}`)
	game := l.create(setup)
	backup := l.download()
	l.write(game, `{"id":"start","type":"start"}`)
	begins := onDisk(t, l.server, game)[0].At + rules.Stamp(5*minute)
	started := l.download()

	l.restoreOnThePage(backup)
	early := rules.FrozenSince(l.look(game).State)
	l.restoreOnThePage(started)
	l.run(6 * minute)
	l.restoreOnThePage(backup)
	if late := rules.FrozenSince(l.look(game).State); early != rules.Forever || late != begins {
		t.Errorf("frozen since %d before the freeze began, and since %d after it began at %d", early, late, begins)
	}
}

func TestReplacedKeyStaysReplacedThroughARestoreThatLacksItsGame(t *testing.T) {
	l := newLaptop(t, "")
	empty := l.download()
	old := l.keyOf(l.create(twoTeams), firewall.Base(1))
	backup := l.download()
	present := l.replaceKey(old)
	l.restoreOnThePage(empty)
	l.restoreOnThePage(backup)
	l.expectReplaced(old, present)
}

func TestKeyThatAnEarlierReleaseReplacedSurvivesARestoreOfItsBackup(t *testing.T) {
	backup, err := os.ReadFile("../e2e/testdata/formats/2/campref.db")
	must(t, err)
	l := newLaptop(t, "")
	l.whileOff(func([]rules.Kind) error {
		return errors.Join(os.WriteFile(l.database(), backup, 0o600),
			execute(l.database(), `UPDATE keys SET secret = 'NEW' || secret, digest = randomblob(32)`))
	})
	l.restoreOnThePage(backup)
	keys, err := l.Store().AllKeys(t.Context())
	must(t, err)
	for _, key := range keys {
		l.expectReplaced(Caller{Secret: strings.TrimPrefix(key.Secret, "NEW")}, key)
	}
	if len(keys) < 2 {
		t.Errorf("the keys are %v", keys)
	}
}

func TestFreezeSurvivesARestoreToBeforeAMistakenUnfreezeWasTakenBack(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	l.write(game, `{"id":"start","type":"start"}`, `{"id":"freeze","type":"freeze"}`)
	want := onDisk(t, l.server, game)[1].At
	l.run(minute)
	l.write(game, `{"id":"mistake","type":"unfreeze"}`)
	backup := l.download()
	l.write(game, `{"id":"undo","type":"void","record":"mistake"}`)
	l.write(game, `{"id":"again","type":"unfreeze"}`, `{"id":"undo-again","type":"void","record":"again"}`)
	l.restoreOnThePage(backup)
	if got := rules.FrozenSince(l.look(game).State); got != want {
		t.Errorf("frozen since %d, want %d", got, want)
	}
}

// The laptop's camp time is years behind the clock of the machine, which is all that the command has.
func TestCampMadeAfterARestoreByCommandComesBackWhenTheDatabaseIsLost(t *testing.T) {
	l := newLaptop(t, "")
	l.write(l.create(twoTeams), `{"id":"start","type":"start"}`)
	waysBack["command"](l, l.download())
	camp, _ := l.newCamp()
	l.app.Close()
	waysBack["lost database"](l, nil)
	if games, err := l.Games(t.Context()); err != nil || len(games) != 2 || games[0].ID != camp.ID {
		t.Errorf("the games are %v (%v)", games, err)
	}
}

func TestBackupIsNamedByTheOrganisersDate(t *testing.T) {
	l := newLaptop(t, "")
	l.setLocal("2027-07-14 09:30:00")
	l.create(twoTeams)
	l.app.Backups.BackUpChanges(t.Context())
	if backup := l.app.Backups.List()[0]; !strings.Contains(backup.Name, "-20270714-0930-") || backup.At != l.Now() {
		t.Errorf("the backup is %+v", backup)
	}
}

func TestKeyThatWasMadeLateSurvivesARestore(t *testing.T) {
	for _, way := range []string{"page", "command"} {
		l := newLaptop(t, "")
		game := l.create(twoTeams)
		l.whileOff(func([]rules.Kind) error { return execute(l.database(), `DELETE FROM keys WHERE station = 'base-1'`) })
		backup := l.download()
		printed := l.keyOf(game, firewall.Base(1))
		waysBack[way](l, backup)
		if got, err := l.Identify(t.Context(), printed.Secret); got != printed {
			t.Errorf("by the %s: the printed key gives %v (%v)", way, got, err)
		}
	}
}
