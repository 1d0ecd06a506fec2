package firewall

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// recordsOfANotice is how many of its records a notice lists.
const recordsOfANotice = 4

// noticeRecords lists the records that may need correcting.
func (d *Desk) noticeRecords(notice rules.Notice) []*game.Entry {
	var entries []*game.Entry
	if notice.Code == game.ClockStopped {
		entries = slices.Concat(d.state.OfType(game.TypeStart), d.state.OfType(game.TypeResume))
	}
	for _, id := range notice.Records[:min(len(notice.Records), recordsOfANotice)] {
		entries = append(entries, d.state.Entry(id))
	}
	return entries
}

func (d *Desk) restoreCardForm(ctx context.Context, card *game.Entry) views.Form {
	return views.Action(t(ctx, "notices.restoreCard"), d.state.CountStrandedAttempts(card)...)
}
