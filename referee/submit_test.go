package referee_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"campref/referee"
	"campref/rules"
	"campref/store"
)

var wholeView = referee.Topic{Name: "all", Render: func(game Snapshot) ([]byte, error) {
	return rules.Encode(game.State.View(rules.Organiser, game.ViewContext)), nil
}}

func TestRecordThatCannotBeSavedIsNeitherConfirmedNorShownUntilItIsSentAgain(t *testing.T) {
	t.Parallel()
	ctx, dir := t.Context(), t.TempDir()
	r := open(t, dir)
	game, err := r.app.Create(ctx, twoTeams)
	must(t, err)
	subscription, err := r.Subscribe(ctx, organiser, game.ID, wholeView)
	must(t, err)
	<-subscription.Messages

	db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName)+"?_pragma=busy_timeout(5000)")
	must(t, err)
	defer func() { must(t, db.Close()) }()
	_, err = db.ExecContext(ctx, `CREATE TRIGGER no_room BEFORE INSERT ON records BEGIN SELECT raise(FAIL, 'no room'); END`)
	must(t, err)

	batch := batchOf(game, `{"id":"whistle","type":"start"}`)
	if results, err := r.Submit(ctx, organiser, batch); rules.CodeOf(err) != rules.Unavailable || results != nil {
		t.Errorf("got %v, %v", results, err)
	}
	snapshot, err := r.Snapshot(ctx, organiser, game.ID)
	must(t, err)
	if len(subscription.Messages) > 0 || snapshot.State.Stage(r.Now()) == rules.Running {
		t.Error("the record was shown")
	}

	_, err = db.ExecContext(ctx, `DROP TRIGGER no_room`)
	must(t, err)
	results, err := r.Submit(ctx, organiser, batch)
	must(t, err)
	if results[0].Status != referee.Stored || r.SaveError() != nil || !strings.Contains(string((<-subscription.Messages).Whole), "whistle") {
		t.Errorf("with room again, got %v and the trouble %v", results, r.SaveError())
	}
}

func TestWholeBatchWithARefusalStoresNothing(t *testing.T) {
	t.Parallel()
	r := open(t, t.TempDir())
	game, err := r.app.Create(t.Context(), twoTeams)
	must(t, err)
	batch := Batch{Game: game.ID, Drafts: []rules.Draft{{ID: "a", Type: "start"}, {ID: "b", Type: "dance"}}}
	if _, err := r.Submit(t.Context(), organiser, batch); rules.CodeOf(err) != rules.Invalid {
		t.Errorf("got %v", err)
	}
	_, err = r.Submit(t.Context(), organiser, batchOf(game, `{"id":"a","type":"end"}`))
	must(t, err)
	if log := onDisk(t, r, game); len(log) != 1 || log[0].Type != "end" {
		t.Errorf("the log is %+v", log)
	}
}

func TestSubscriberWhoDoesNotReadHoldsUpNobodyAndStillGetsTheLatest(t *testing.T) {
	t.Parallel()
	r := open(t, t.TempDir())
	game, err := r.app.Create(t.Context(), twoTeams)
	must(t, err)
	subscription, err := r.Subscribe(t.Context(), organiser, game.ID, wholeView)
	must(t, err)
	for i := range 2*referee.Backlog + 1 {
		_, err := r.Submit(t.Context(), organiser, batchOf(game, fmt.Sprintf(`{"id":"r%d","type":"pause"}`, i)))
		must(t, err)
		// A new subscriber waits until the record has been rendered.
		other, err := r.Subscribe(t.Context(), organiser, game.ID, wholeView)
		must(t, err)
		other.Close()
	}
	subscription.Close()
	var last *referee.Message
	for last = range subscription.Messages {
		continue
	}
	if !strings.Contains(string(last.Whole), fmt.Sprintf(`"r%d"`, 2*referee.Backlog)) {
		t.Errorf("the last message is %s", last.Whole)
	}
}

func TestAPageThatPanicsStopsNeitherTheWriteNorOtherViewers(t *testing.T) {
	t.Parallel()
	ctx, r := t.Context(), open(t, t.TempDir())
	game, err := r.app.Create(ctx, twoTeams)
	must(t, err)
	_, err = r.Subscribe(ctx, organiser, game.ID, referee.Topic{Name: "faulty", Render: func(game Snapshot) ([]byte, error) {
		if game.State.Stage(game.Now) != rules.Ready {
			panic("a fault in a template")
		}
		return nil, nil
	}})
	must(t, err)
	sound, err := r.Subscribe(ctx, organiser, game.ID, wholeView)
	must(t, err)
	<-sound.Messages

	_, err = r.Submit(ctx, organiser, batchOf(game, `{"id":"whistle","type":"start"}`))
	must(t, err)
	if message := string((<-sound.Messages).Whole); !strings.Contains(message, "whistle") {
		t.Errorf("the other viewer got %s", message)
	}
}

// panickingBook fails in the middle of a batch.
type panickingBook struct{ rules.GameLog }

func (b panickingBook) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	if sent.ID == "fatal" {
		panic("a fault in the rules")
	}
	return b.GameLog.Append(sent, at)
}

func TestAPanicInABatchLeavesNothingOfItBehind(t *testing.T) {
	r := open(t, t.TempDir())
	game, err := r.app.Create(t.Context(), twoTeams)
	must(t, err)
	_, err = r.Snapshot(t.Context(), organiser, game.ID)
	must(t, err)
	r.WrapLog(game.ID, func(log rules.GameLog) rules.GameLog { return panickingBook{log} })
	const start = `{"id":"start","type":"start"}`
	func() {
		defer func() { _ = recover() }()
		_, _ = r.Submit(t.Context(), organiser, batchOf(game, start, `{"id":"fatal","type":"end"}`))
		t.Error("the batch did not panic")
	}()
	results, err := r.Submit(t.Context(), organiser, batchOf(game, start))
	must(t, err)
	if stored := onDisk(t, r, game); results[0].Status != referee.Stored || len(stored) != 1 {
		t.Errorf("sent again, the record is %s, and the disk has %d", results[0].Status, len(stored))
	}
}
