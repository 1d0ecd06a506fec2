package referee

import (
	"context"
	"time"

	"campref/internal/camptime"
	"campref/rules"
)

// LocalTime returns the organiser's date and time of day at a moment of camp time, whatever this machine's clock
// says. It is for showing: its time zone means nothing.
func (r *Referee) LocalTime(at rules.Stamp) time.Time { return r.clock.Calendar().Local(int64(at)) }

// Calendar returns what LocalTime goes by, for a device that shows dates by itself.
func (r *Referee) Calendar() camptime.Calendar { return r.clock.Calendar() }

// SetLocalTime takes the date and time of day on the organiser's device, written as UTC.
func (r *Referee) SetLocalTime(ctx context.Context, local time.Time) error {
	if err := checkDay(local.Format(time.DateOnly)); err != nil {
		return err
	}
	if r.clock.SetLocal(local) {
		r.save(ctx)
	}
	return nil
}

// RecordDay takes the date and time of day on the organiser's device, and returns a game's day of play as
// 2006-01-02. The first such day after play has begun is stored, and stays until play moves to another day.
func (r *Referee) RecordDay(ctx context.Context, id rules.GameID, local time.Time) (day string, stored bool, err error) {
	if err := r.SetLocalTime(ctx, local); err != nil {
		return "", false, err
	}
	g, err := r.lock(ctx, Caller{}, id)
	if err != nil {
		return "", false, err
	}
	defer g.mu.Unlock()
	latest, status := g.latest.Load(), r.Time()
	if latest.PlayedOn != "" {
		return latest.PlayedOn, true, nil
	}

	now, playedAt := rules.Stamp(status.Now), latest.State.PlayedAt()
	day = r.dayAt(min(now, playedAt.Or(now)))
	if err := checkDay(day); err != nil {
		return "", false, err
	}
	if !playedAt.Set || status.Held > 0 {
		return day, false, nil
	}
	game := latest.Game
	game.PlayedOn = day
	if err := r.trackSaveError(r.store.Append(ctx, game, len(g.log), nil)); err != nil {
		return "", false, err
	}
	g.commit(game, latest.State)
	return day, true, nil
}

// dayOfPlayAfter returns what remains of a stored day of play after a write: nothing, if the write has taken back the
// moment of play or moved it to another day.
func (r *Referee) dayOfPlayAfter(before *Snapshot, after rules.State) string {
	was, is := before.State.PlayedAt(), after.PlayedAt()
	if !is.Set || r.dayAt(was.Value) != r.dayAt(is.Value) {
		return ""
	}
	return before.PlayedOn
}

func (r *Referee) dayAt(at rules.Stamp) string { return r.LocalTime(at).Format(time.DateOnly) }

func checkDay(day string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return rules.Errorf(rules.Invalid, "the day of play must be a date such as 2027-07-14, not %s", rules.Quote(day))
	}
	return nil
}
