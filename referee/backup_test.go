package referee_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
	"campref/store"
)

func TestRoutineBackupIsMadeOnlyAfterAChange(t *testing.T) {
	l := newLaptop(t, "")
	var counts []int
	backUp := func() {
		l.run(minute)
		l.app.Backups.BackUpChanges(t.Context())
		counts = append(counts, len(l.app.Backups.List()))
	}
	backUp()
	game := l.create(twoTeams)
	backUp()
	backUp()
	l.write(game, `{"id":"start","type":"start"}`)
	backUp()
	if want := []int{0, 1, 1, 2}; !slices.Equal(counts, want) {
		t.Errorf("there were %v backups, want %v", counts, want)
	}
}

func TestMissingStickStopsNothingAndCatchesUpWhenItIsBack(t *testing.T) {
	stick := filepath.Join(t.TempDir(), "stick")
	backupDir := store.BackupDir(filepath.Join(stick, "campref"))
	l := newLaptop(t, string(backupDir))
	must(t, l.app.Delete(t.Context(), l.create(twoTeams).ID))
	l.app.Backups.BackUpChanges(t.Context())
	if l.app.Backups.Error() == nil || l.SaveError() != nil || len(l.app.Backups.List()) != 2 {
		t.Errorf("without the stick: %v, %v and the backups %v", l.app.Backups.Error(), l.SaveError(), l.app.Backups.List())
	}

	must(t, os.Mkdir(stick, 0o700))
	l.app.Backups.BackUpChanges(t.Context())
	if l.app.Backups.Error() != nil || !slices.Equal(backupDir.List(), l.app.Backups.List()[:1]) {
		t.Errorf("with the stick: %v and the backups %v", l.app.Backups.Error(), backupDir.List())
	}
}

func TestGameIsNotDeletedWithoutABackup(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	must(t, os.WriteFile(string(l.Store().BackupDir()), nil, 0o600))
	if err := l.app.Delete(t.Context(), game.ID); rules.CodeOf(err) != rules.Unavailable {
		t.Errorf("got %v, want a refusal", err)
	}
	l.write(game, `{"id":"start","type":"start"}`)
}

func TestRecoveringAnEarlierGameLeavesStationsAndKeysAsTheyAre(t *testing.T) {
	ctx, l := t.Context(), newLaptop(t, "")
	monday := l.create(twoTeams)
	l.run(day)
	tuesday, err := l.app.PlayAgain(ctx, monday.ID, "Tuesday", nil)
	must(t, err)
	must(t, l.app.Delete(ctx, monday.ID))
	photographed := l.keyOf(tuesday, firewall.Base(1))
	key, err := l.ReplaceKey(ctx, photographed)
	must(t, err)

	l.recoverDeleted(monday)
	playing, err := l.app.Camps.DestinationsOf(ctx, key)
	must(t, err)
	if playing.Games[0] != tuesday.ID || l.look(monday).Next != tuesday.ID || l.look(tuesday).Next != "" {
		t.Errorf("the stations are sent to %s, and not to %s", playing.Games[0], tuesday.ID)
	}
	if _, err := l.Identify(ctx, photographed.Secret); err == nil {
		t.Error("the replaced key works again")
	}
}

func TestRecoveredGameTakesAnEmptyProjector(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	must(t, l.app.Delete(t.Context(), game.ID))
	empty := l.app.Projector.Current()
	_, err := l.app.Backups.Recover(t.Context(), l.app.Backups.List()[0].Name)
	must(t, err)
	if empty != "" || l.app.Projector.Current() != game.ID {
		t.Errorf("the projector had %q and has %q", empty, l.app.Projector.Current())
	}
}

func TestPhoneVouchesForNothingUntilItHasSeenWhatARestoreLost(t *testing.T) {
	l := newLaptop(t, "")
	game := l.create(twoTeams)
	base, vendor := newPhone(l, game, firewall.Base(1), 0), newPhone(l, game, firewall.Vendor, 0)
	l.write(game, `{"id":"start","type":"start"}`)
	vendor.tap(`{"id":"s","type":"sale","team":1,"colour":"red"}`)
	vendor.sync()
	l.app.Backups.BackUpChanges(t.Context())
	base.tap(`{"id":"c","type":"card","team":1,"colour":"red","number":1}`)
	base.sync()
	l.run(3 * minute)

	l.restoreLatest()
	base.join(answerLost)
	if now := l.look(game); len(now.State.Notices(now.ViewContext)) > 0 {
		t.Errorf("a card that is about to be sent again raises %+v", now.State.Notices(now.ViewContext))
	}
	base.sync()
	if log := onDisk(t, l.server, game); len(log) != 3 {
		t.Errorf("the log is %+v", log)
	}
}
