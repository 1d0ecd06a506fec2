package referee

import (
	"context"
	"time"

	"campref/rules"
)

// LocalTime returns the organiser's date and time of day at a moment of camp time, whatever this machine's clock
// says. It is for showing: its time zone means nothing.
func (r *Referee) LocalTime(at rules.Stamp) time.Time { return r.clock.Calendar().Local(int64(at)) }

// SetLocalTime takes the date and time of day on the organiser's device, written as UTC, and reports whether that
// has changed any date.
func (r *Referee) SetLocalTime(ctx context.Context, local time.Time) (changed bool, err error) {
	if err := checkDay(local.Format(time.DateOnly)); err != nil {
		return false, err
	}
	if changed = r.clock.SetLocal(local); changed {
		r.save(ctx)
	}
	return changed, nil
}

// RecordDay takes the date and time of day on the organiser's device, and returns a game's day of play as
// 2006-01-02. The first such day after play has begun is stored, and stays.
func (r *Referee) RecordDay(ctx context.Context, id rules.GameID, local time.Time) (day string, stored bool, err error) {
	if _, err := r.SetLocalTime(ctx, local); err != nil {
		return "", false, err
	}
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return "", false, err
	}
	defer g.mu.Unlock()
	latest, status := g.latest.Load(), r.Time()
	if latest.game.PlayedOn != "" {
		return latest.game.PlayedOn, true, nil
	}

	// Camp time may be wrong as a date, and still tells how long ago play was.
	now, playedAt := rules.Stamp(status.Now), latest.state.PlayedAt()
	ago := max(0, now.Since(playedAt.Or(now)))
	day = local.Add(-time.Duration(ago) * time.Millisecond).Format(time.DateOnly)
	if err := checkDay(day); err != nil {
		return "", false, err
	}
	if !playedAt.Set || status.Held > 0 {
		return day, false, nil
	}
	progress := latest.game.Progress
	progress.PlayedOn = day
	if err := r.saved(r.store.Append(ctx, id, len(g.log), nil, progress)); err != nil {
		return "", false, err
	}
	g.change(func(latest *committed) { latest.game.Progress = progress })
	return day, true, nil
}

func checkDay(day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return rules.Errorf(rules.Invalid, "the day of play must be a date such as 2027-07-14, not %s", rules.Quote(day))
	}
	return nil
}
