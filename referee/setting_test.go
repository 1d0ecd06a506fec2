package referee_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	"campref/store"
)

func TestSettingThatFailedToSaveFailsAgainAndIsSavedOnceItCanBe(t *testing.T) {
	const url = "http://10.42.0.1:8080"
	ctx, l := t.Context(), newLaptop(t, "")
	db, err := sql.Open("sqlite", filepath.Join(string(l.Store().BackupDir()), "..", store.FileName))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	_, err = db.ExecContext(ctx, `CREATE TRIGGER full BEFORE INSERT ON settings BEGIN SELECT RAISE(FAIL, 'full'); END`)
	must(t, err)
	for attempt := range 2 {
		if err := l.Links.Issued.Set(ctx, url); err == nil {
			t.Errorf("attempt %d reports success", attempt+1)
		}
	}

	_, err = db.ExecContext(ctx, `DROP TRIGGER full`)
	must(t, err)
	l.Save(ctx)
	var stored string
	must(t, l.Store().ReadSetting(ctx, store.IssuedURL, &stored))
	if stored != url || l.SaveError() != nil {
		t.Errorf("stored %q, with the trouble %v", stored, l.SaveError())
	}
}
