package referee_test

import (
	"bytes"
	"fmt"
	"sync/atomic"
	"testing"

	"campref/internal/patch"
	"campref/referee"
)

func TestAnUnchangedGameIsRenderedOnlyWhenItsCircumstancesChange(t *testing.T) {
	t.Parallel()
	r := open(t, t.TempDir())
	game, err := r.app.Create(t.Context(), twoTeams)
	must(t, err)
	var weather, renderings atomic.Int64
	asked := make(chan bool, 100)
	r.WatchCircumstances(func(Snapshot) any {
		defer func() { asked <- true }()
		return weather.Load()
	})
	counted := referee.Topic{Name: "counted", Render: func(Snapshot) ([]byte, error) {
		return fmt.Appendf(nil, "rendering %d in weather %d", renderings.Add(1), weather.Load()), nil
	}}
	subscription, err := r.Subscribe(t.Context(), organiser, game.ID, counted)
	must(t, err)
	<-subscription.Messages
	<-asked

	for range 2 {
		r.Publish(game.ID)
		<-asked
	}
	weather.Store(1)
	if message := string((<-subscription.Messages).Whole); message != "rendering 2 in weather 1" {
		t.Errorf("got %q", message)
	}
}

func TestASlowPageHoldsUpNoWriteAndEndsWithTheLatest(t *testing.T) {
	t.Parallel()
	r := open(t, t.TempDir())
	game, err := r.app.Create(t.Context(), twoTeams)
	must(t, err)
	written := make(chan struct{})
	slow := referee.Topic{Name: "slow", Patched: true, Render: func(game Snapshot) ([]byte, error) {
		if len(game.Log) > 0 {
			<-written
		}
		return wholeView.Render(game)
	}}
	subscription, err := r.Subscribe(t.Context(), organiser, game.ID, slow)
	must(t, err)
	shown := (<-subscription.Messages).Whole

	for i := range 5 {
		_, err := r.Submit(t.Context(), organiser, batchOf(game, fmt.Sprintf(`{"id":"r%d","type":"pause"}`, i)))
		must(t, err)
	}
	close(written)
	for !bytes.Contains(shown, []byte(`"r4"`)) {
		message := <-subscription.Messages
		if shown, err = patch.Apply(shown, message.Patch); err != nil || !bytes.Equal(shown, message.Whole) {
			t.Fatalf("the patch gives %s and %v, for %s", shown, err, message.Whole)
		}
	}
}
