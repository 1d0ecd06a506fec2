package referee

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"campref/rules"
)

// MaxBatch is how many records may be sent at once.
const MaxBatch = 500

// Batch is records that one station sends together.
type Batch struct {
	Game   rules.GameID
	Device string
	// Records came over the network. Each is stored or refused by itself.
	Records []json.RawMessage
	// Drafts come from a form or a bot, and make one step: a refusal is an error, and none is stored.
	Drafts []rules.Draft
}

// Receipt says what became of one record.
type Receipt string

// The receipts.
const (
	Stored    Receipt = "stored"
	Duplicate Receipt = "duplicate"
	Refused   Receipt = "refused"
)

// Result is the answer for one record.
type Result struct {
	ID      rules.RecordID `json:"id"`
	Status  Receipt        `json:"status"`
	Outcome rules.Outcome  `json:"-"`
	Error   *rules.Error   `json:"error,omitempty"`
}

// MarshalJSON puts the fields of the outcome beside the status.
func (r Result) MarshalJSON() ([]byte, error) {
	type status Result
	return rules.JoinObjects(status(r), r.Outcome), nil
}

// Submit is the one write path, for pages, programs and bots alike. Each record is looked up, checked
// and appended; then the batch is committed, and only then is it shown to anyone.
func (r *Referee) Submit(ctx context.Context, caller Caller, batch Batch) ([]Result, error) {
	results, event, err := r.commitBatch(ctx, caller, batch)
	if event != nil {
		r.announce(ctx, *event)
	}
	return results, err
}

// commitBatch is the part of Submit that holds the game's lock. It returns no event if no record was new.
func (r *Referee) commitBatch(ctx context.Context, caller Caller, batch Batch) (results []Result, _ *Event, err error) {
	if err := batch.checkSize(); err != nil {
		return nil, nil, err
	}
	g, err := r.lock(ctx, caller, batch.Game)
	if err != nil {
		return nil, nil, err
	}
	defer g.mu.Unlock()

	// Whatever was appended in memory and not committed is forgotten, also after a panic.
	before, onDisk := len(g.log), false
	defer func() {
		if !onDisk {
			err = errors.Join(err, g.replay(g.latest.Load().First, g.log[:before]))
		}
	}()
	if results, err = r.appendBatch(g, caller, batch); err != nil {
		return nil, nil, err
	}
	if onDisk = len(g.log) == before; onDisk {
		return results, nil, nil
	}

	earlier, state := g.latest.Load(), g.gameLog.State()
	game := earlier.Game
	game.PlayedOn = r.dayOfPlayAfter(earlier, state)
	game.Setup = state.Setup()
	game.Summarise(state, r.Now())
	setupChanged := !reflect.DeepEqual(game.Setup, earlier.State.Setup())
	if err := r.trackSaveError(r.storeRecords(ctx, g, &game, before, setupChanged)); err != nil {
		return nil, nil, err
	}
	onDisk = true
	g.commit(game, state)
	r.dropHeldStep(earlier, g.latest.Load())
	r.publish(g)
	return results, &Event{Type: Changed, Snapshot: *g.latest.Load(), Before: *earlier}, nil
}

// storeRecords commits the end of the log. Where it has changed the setup, new stations get their keys with it.
func (r *Referee) storeRecords(ctx context.Context, g *loadedGame, game *Game, from int, setupChanged bool) error {
	if !setupChanged {
		return r.store.Append(ctx, *game, from, g.log[from:])
	}
	keys, err := r.newKeys(ctx, game, g.kind.Stations(g.latest.Load().Setup))
	if err != nil {
		return err
	}
	return r.store.UpdateGame(ctx, *game, keys, from, g.log[from:])
}

func (b Batch) checkSize() error {
	if len(b.Records) > MaxBatch {
		return rules.Errorf(rules.Limit, "the batch is over the limit of %d records", MaxBatch)
	}
	return nil
}

// appendBatch adds a batch to the log in memory.
func (r *Referee) appendBatch(g *loadedGame, caller Caller, batch Batch) ([]Result, error) {
	for _, draft := range batch.Drafts {
		err := draft.Check()
		if err == nil {
			_, err = r.appendRecord(g, g.sign(rules.Submission{Draft: draft, Device: batch.Device}, caller))
		}
		if err != nil {
			return nil, err
		}
	}
	results := make([]Result, len(batch.Records))
	for i, data := range batch.Records {
		sent, err := rules.ParseSubmission(data, rules.Public)
		sent.Device = batch.Device
		if err == nil {
			results[i], err = r.appendRecord(g, g.sign(sent, caller))
		}
		if err != nil {
			results[i] = refusal(sent.ID, err)
		}
	}
	return results, nil
}

// appendRecord adds one record to the log in memory, unless it is there already.
func (r *Referee) appendRecord(g *loadedGame, sent rules.Submission) (Result, error) {
	if position, known := g.byID[sent.ID]; known {
		outcome, repeats := g.gameLog.Repeats(sent, g.log[position])
		if !repeats {
			return Result{}, rules.Errorf(rules.IDInUse, "another record has the id %q; choose a new one", sent.ID)
		}
		return Result{ID: sent.ID, Status: Duplicate, Outcome: outcome}, nil
	}
	if err := g.quota.Check(sent); err != nil {
		return Result{}, err
	}
	if sent.Type == rules.TypeAddTeam && sent.Sender == rules.Organiser && g.latest.Load().Next != "" {
		return Result{}, rules.Errorf(rules.Invalid, "the stations have moved on to a later game; add the team there").Because("team.playedAgain")
	}
	for _, guard := range r.guards {
		if err := guard(g.latest.Load().Game, sent); err != nil {
			return Result{}, err
		}
	}
	record, outcome, err := g.gameLog.Append(sent, r.stampFor(sent))
	if err != nil {
		return Result{}, err
	}
	g.byID[record.ID] = len(g.log)
	g.log = append(g.log, record)
	g.quota.Add(record)
	return Result{ID: sent.ID, Status: Stored, Outcome: outcome}, nil
}

// Guard lets a package above the referee refuse a new record for a reason that lies outside its game's log. The guard
// is asked under the game's lock, so it may take another game's Snapshot, and must not write.
func (r *Referee) Guard(guard func(Game, rules.Submission) error) {
	r.restoreLock.Lock()
	defer r.restoreLock.Unlock()
	r.guards = append(r.guards, guard)
}

func refusal(id rules.RecordID, err error) Result {
	reason, ok := errors.AsType[*rules.Error](err)
	if !ok {
		reason = rules.Errorf(rules.Invalid, "%v", err)
	}
	return Result{ID: id, Status: Refused, Error: reason}
}
