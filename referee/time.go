package referee

import (
	"context"
	"slices"

	"campref/internal/camptime"
	"campref/rules"
	"campref/store"
)

// Now returns camp time.
func (r *Referee) Now() rules.Stamp { return rules.Stamp(r.clock.Now()) }

// Time returns camp time with how far it can be trusted.
func (r *Referee) Time() camptime.Status { return r.clock.Status() }

// DecideTime takes the organiser's word on a step of camp time that was held back.
func (r *Referee) DecideTime(ctx context.Context, takeStep bool) {
	r.clock.Decide(takeStep)
	r.save(ctx)
}

func (r *Referee) resumeClock(ctx context.Context, source camptime.Source) error {
	var saved camptime.Saved
	if err := r.store.ReadSetting(ctx, store.CampTime, &saved); err != nil {
		return err
	}
	if saved == (camptime.Saved{}) {
		r.clock = camptime.New(source)
		return r.store.WriteSetting(ctx, store.CampTime, r.clock.Save())
	}
	floor, err := r.store.LastWrite(ctx)
	if err != nil {
		return err
	}
	r.clock = camptime.Resume(source, saved, int64(floor), r.gameRunning(ctx, rules.Stamp(saved.Camp)))
	return nil
}

// reckon lets a device that kept counting put an unsure camp time right.
func (r *Referee) reckon(ctx context.Context, report Report) {
	if status := r.clock.Status(); !status.Sure && report.Epoch != "" && report.Epoch != status.Epoch {
		r.clock.Report(report.Epoch, int64(report.Now), r.gameRunning(ctx, rules.Stamp(status.Now)))
	}
}

// gameRunning reports whether children are playing. In doubt it says that they are, which only makes
// a long step of time wait for the organiser.
func (r *Referee) gameRunning(ctx context.Context, now rules.Stamp) bool {
	running, err := r.store.RunningGames(ctx, now)
	return err != nil || slices.ContainsFunc(running, func(game store.Game) bool { return !game.Setup.Practice })
}

// stamp returns the sender's own stamp if it can stand, and otherwise the present moment.
func (r *Referee) stamp(claimed rules.Optional[rules.Stamp]) rules.Stamp {
	if claimed.Set && r.clock.Credible(int64(claimed.Value)) {
		return claimed.Value
	}
	return rules.Stamp(r.clock.Stamp())
}
