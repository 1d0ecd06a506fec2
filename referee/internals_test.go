package referee

import (
	"context"

	"campref/internal/runnercode"
	"campref/rules"
	"campref/store"
)

// The tests are of the referee together with the packages above it, so they cannot be in this package. This file
// gives them what a power cut, a timer or a fault would otherwise have to bring about.

const (
	MaxDevices = maxDevices
	Backlog    = backlog
)

func (r *Referee) Store() *store.Store                   { return r.store }
func (r *Referee) Save(ctx context.Context)              { r.save(ctx) }
func (r *Referee) SaveDevices(ctx context.Context) error { return r.saveDevices(ctx) }
func (r *Referee) EvictAll()                             { r.evictAll() }

// CutPower stops the background work without what Close would save.
func (r *Referee) CutPower() {
	r.stop()
	r.workers.Wait()
}

// SubmitUnheard commits a batch as if the server stopped before any listener heard of it.
func (r *Referee) SubmitUnheard(ctx context.Context, caller Caller, batch Batch) error {
	_, _, err := r.commitBatch(ctx, caller, batch)
	return err
}

// SetDevices changes the devices of a series without marking it as unsaved.
func (r *Referee) SetDevices(series rules.GameID, change func([]store.DeviceReport) []store.DeviceReport) {
	r.devices.mu.Lock()
	defer r.devices.mu.Unlock()
	r.devices.bySeries[series] = change(r.devices.bySeries[series])
}

// WrapLog replaces the rules of a game that is in memory.
func (r *Referee) WrapLog(id rules.GameID, wrap func(rules.GameLog) rules.GameLog) {
	g := r.loadedByID(id)
	g.gameLog = wrap(g.gameLog)
}

// DeliverOpened is Deliver for a code that a phone would have sealed with this key.
func (r *Referee) DeliverOpened(ctx context.Context, key string, code runnercode.Contents) (Delivery, error) {
	return r.deliver(ctx, key, code)
}
