package referee_test

import (
	"slices"
	"testing"

	"campref/referee"
	"campref/rules"
	"campref/rules/firewall"
)

func TestBotsWriteAsTheirStationsAndGoOnAfterARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	r := open(t, dir)
	game, err := r.app.Practise(t.Context(), twoTeams, 1)
	must(t, err)
	eventually(t, "the vendor's bot has sold a card", func() bool {
		return slices.ContainsFunc(onDisk(t, r, game), func(record rules.Record) bool {
			return record.Type == "sale" && record.Sender == firewall.Vendor && record.Device == rules.BotDevice
		})
	})
	r.app.Close()
	written := len(onDisk(t, r, game))

	r = open(t, dir)
	eventually(t, "the bots go on", func() bool { return len(onDisk(t, r, game)) > written })
}

func TestPersonAtAStationGetsCuesInPlaceOfItsBot(t *testing.T) {
	t.Parallel()
	ctx, r := t.Context(), open(t, t.TempDir())
	game, err := r.app.Practise(ctx, twoTeams, 1)
	must(t, err)
	keys, err := r.Keys(ctx, game)
	must(t, err)
	vendor, err := r.Identify(ctx, keys[len(keys)-1].Secret)
	must(t, err)

	var cues []rules.Move
	eventually(t, "the vendor has a cue", func() bool {
		r.Heartbeat(ctx, vendor, firewall.Vendor, Report{Device: "phone", Game: game.ID})
		snapshot, err := r.Snapshot(ctx, vendor, game.ID)
		must(t, err)
		cues = snapshot.Cues
		return len(cues) > 0
	})
	before := len(onDisk(t, r, game))
	byHand := cues[0].Draft
	byHand.ID = "by-hand"
	results, err := r.Submit(ctx, vendor, batchOf(game, string(rules.Encode(byHand))))
	must(t, err)
	if results[0].Status != referee.Stored {
		t.Fatalf("the cue %+v got %+v", cues[0], results[0])
	}
	eventually(t, "a bot has taken the card to its base", func() bool {
		r.Heartbeat(ctx, vendor, firewall.Vendor, Report{Device: "phone", Game: game.ID})
		return slices.ContainsFunc(onDisk(t, r, game), func(record rules.Record) bool { return record.Type == "card" })
	})
	for _, record := range onDisk(t, r, game)[before:] {
		if record.Sender == firewall.Vendor && record.ID != "by-hand" {
			t.Errorf("a bot wrote %+v in the person's place", record)
		}
	}
}
