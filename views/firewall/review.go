package firewall

import (
	"context"
	"fmt"
	"slices"

	game "campref/rules/firewall"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

// changesShown is how many records of each kind a review lists.
const changesShown = 8

// change is what a form's records would do, with the desk as it is and as it would be.
type change struct {
	game.Effect
	was, will *Desk
}

// reviewEffect shows what a form's records would do to the result.
func reviewEffect(was, will *Desk) views.Review {
	c := change{Effect: game.Compare(was.state, will.state, will.page.ViewContext), was: was, will: will}
	review := desk.RankChange{
		Before: was.page, After: will.page, Above: c.causes(), Below: c.consequences(),
		Lines: func(ctx context.Context) (_, _ []desk.Line) { return was.markedLines(ctx), will.markedLines(ctx) },
	}.Review()
	review.Needed, review.Outcome = c.NeedsConsent(), fmt.Sprint(review.Outcome, c.Ends, c.Reopens)
	return review
}

// rewording is one record as it reads now, and as it would.
type rewording struct {
	old, new string
}

// rewordings lists the first few records that would read differently.
func (c change) rewordings(ctx context.Context) (list []rewording) {
	for _, pair := range slices.Concat(c.fixed(), c.Rewritten) {
		// A Start reads 0:00 wherever it is put, so the clock's own records are timed by the clock as it was.
		clock := c.was
		if pair.Will.IsPlay() {
			clock = c.will
		}
		words := rewording{
			old: c.was.When(ctx, pair.Was) + " " + c.was.What(ctx, pair.Was),
			new: clock.When(ctx, pair.Will) + " " + c.will.What(ctx, pair.Will),
		}
		if words.old != words.new && len(list) < changesShown {
			list = append(list, words)
		}
	}
	return list
}

// fixed pairs each record that would be fixed with what it would become.
func (c change) fixed() (pairs []game.Rewrite) {
	for _, entry := range c.will.Records {
		if entry.Type != gamelog.TypeFix || c.was.state.Entry(entry.ID) != nil {
			continue
		}
		will := c.will.state.Subject(entry)
		if pair := (game.Rewrite{Was: c.was.state.Entry(will.ID), Will: will}); pair.Was != nil && !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
