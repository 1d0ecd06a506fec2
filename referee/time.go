package referee

import (
	"context"

	"campref/internal/camptime"
	"campref/rules"
	"campref/store"
)

// Now returns camp time.
func (r *Referee) Now() rules.Stamp { return rules.Stamp(r.clock.Now()) }

// Stamp returns the stamp for a record about the present, which is later than every stamp given before.
func (r *Referee) Stamp() rules.Stamp { return rules.Stamp(r.clock.Stamp()) }

// Time returns camp time with how far it can be trusted.
func (r *Referee) Time() camptime.Status { return r.clock.Status() }

// DecideTime accepts or rejects a held step: a long jump of camp time that waits for the organiser, because it
// could spoil a game in play. If the step that they were shown is no longer held, nothing changes.
func (r *Referee) DecideTime(ctx context.Context, shown rules.Millis, takeStep bool) {
	if r.clock.ResolveHeldStep(int64(shown), takeStep) {
		r.save(ctx)
	}
}

func (r *Referee) resumeClock(ctx context.Context, source camptime.Source) error {
	var saved camptime.Saved
	if err := r.store.ReadSetting(ctx, store.CampTime, &saved); err != nil {
		return err
	}
	if saved.Camp == 0 && saved.Wall == 0 {
		r.clock = camptime.New(source)
		return r.store.WriteSetting(ctx, store.CampTime, r.clock.Save())
	}
	floor, err := r.store.LastWrite(ctx)
	if err != nil {
		return err
	}
	r.clock = camptime.Resume(source, saved, int64(floor), r.activeGames(ctx, max(floor, rules.Stamp(saved.Camp))))
	return nil
}

// syncClock moves camp time forward to a device's estimate, if the server restarted or slept.
func (r *Referee) syncClock(ctx context.Context, caller Caller, report Report) {
	if status := r.clock.Status(); !status.Sure && report.Now > 0 && report.Epoch != "" && report.Epoch != status.Epoch {
		reporter := camptime.Reporter{Key: caller.Secret, Device: report.Device}
		r.clock.Report(reporter, report.Epoch, int64(report.Now), r.activeGames(ctx, rules.Stamp(status.Now)))
	}
}

// activeGames describes the games that a step of camp time would affect. If the games cannot be read it assumes
// a game that is about to end, so every step waits for the organiser.
func (r *Referee) activeGames(ctx context.Context, now rules.Stamp) (play camptime.ActiveGames) {
	games, err := r.store.UndecidedGames(ctx, now)
	if err != nil {
		return camptime.ActiveGames{Any: true, FirstEnd: int64(now) + 1}
	}
	for _, game := range games {
		if r.KindOf(game).Dated && len(game.Status.Winners) == 0 {
			play.Dated = true
		}
		if !r.timed(game) || !game.Status.InPlay(now) {
			continue
		}
		play.Any = true
		if end := int64(game.Status.RunsUntil); !game.Status.Paused && (play.FirstEnd == 0 || end < play.FirstEnd) {
			play.FirstEnd = end
		}
	}
	return play
}

// timed reports whether camp time can decide a result that children are playing for.
func (r *Referee) timed(game store.Game) bool {
	return r.KindOf(game).Timed && !game.Setup.Practice
}

// dropHeldStep discards the held step of camp time if a commit has started a game's clock, or planned its start.
// Accepting the step later would take it out of that game's playing time.
func (r *Referee) dropHeldStep(before, after *Snapshot) {
	if now := r.Now(); r.timed(after.Game) && before.State.RunsUntil() <= now && now < after.State.RunsUntil() {
		r.clock.DropHeldStep()
	}
}

// stampFor returns the sender's own stamp if it can stand, and otherwise the present moment. While a step
// is held, the organiser cannot stamp ahead: their start would drop the step and lie in the future.
func (r *Referee) stampFor(sent rules.Submission) rules.Stamp {
	status := r.clock.Status()
	pastHeldStep := sent.Sender == rules.Organiser && status.Held > 0 && int64(sent.At.Value) > status.Now
	if sent.At.Set && r.clock.AcceptsStamp(int64(sent.At.Value)) && !pastHeldStep {
		return sent.At.Value
	}
	return r.Stamp()
}
