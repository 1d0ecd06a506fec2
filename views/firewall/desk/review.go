package desk

import (
	"context"
	"fmt"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/gamelog"
	"campref/views"
)

// changesShown is how many records of each kind a review lists.
const changesShown = 8

// change is what a form's records would do, with the desk as it is and as it would be.
type change struct {
	game.Effect
	was, will *Desk
}

// reviewEffect shows what a form's records would do to the result.
func reviewEffect(before, after *game.State, page views.Game) views.Review {
	c := change{Effect: game.Compare(before, after, page.ViewContext), was: New(page, before), will: New(page, after)}
	review := views.Review{Needed: c.NeedsConsent(), Content: c.panel(), Outcome: fmt.Sprint(after.Ranks(), c.Ends, c.Reopens)}
	if c.changesWinner() {
		review.Confirm = c.confirmLabel()
	}
	return review
}

func (d *Desk) winners() []rules.TeamID { return d.state.Ranking(d.now).Winners() }

func (c change) changesWinner() bool {
	return c.will.Clock.State == rules.Ended && !slices.Equal(c.was.winners(), c.will.winners())
}

// headline says who would win instead of whom.
func (c change) headline(ctx context.Context) string {
	was, will := c.was.winners(), c.will.winners()
	id := "effect.winner"
	switch {
	case len(will) > 1:
		id = "effect.winner.shared"
	case len(was) > 1 || c.Ends:
		id = "effect.winner.alone"
	}
	return t(ctx, id, "New", c.will.page.TeamNames(ctx, will), "Old", c.will.page.TeamNames(ctx, was))
}

// rewording is one record as it reads now, and as it would.
type rewording struct {
	old, new string
}

// rewordings lists the first few records that would be corrected.
func (c change) rewordings(ctx context.Context) (list []rewording) {
	for _, entry := range c.will.Records {
		if entry.Type != gamelog.TypeFix || c.was.state.Entry(entry.ID) != nil {
			continue
		}
		will := c.will.state.Subject(entry)
		if was := c.was.state.Entry(will.ID); was != nil {
			old, now := c.was.When(ctx, was)+" "+c.was.What(ctx, was), c.will.When(ctx, will)+" "+c.will.What(ctx, will)
			if old != now && len(list) < changesShown {
				list = append(list, rewording{old: old, new: now})
			}
		}
	}
	return list
}
