package camp

import (
	"context"
	"net/url"
	"slices"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

func (p pages) forms() views.Forms {
	return views.Forms{
		"activity":         views.AboutGame(p.newActivityForm),
		"scores":           views.About(p.findActivity, p.scoresForm),
		"places":           views.About(p.findActivity, p.placesForm),
		"enter":            views.About(p.findGame, p.enterForm),
		"keep-places":      views.About(p.findGame, p.keepPlacesForm),
		"camp-leaders":     views.AboutGame(p.leadersForm),
		"reopen":           views.AboutGame(p.reopenForm),
		"record":           views.About(p.findEntry(), p.recordForm),
		"count-in":         views.About(p.findLate, p.countInForm),
		"restore-activity": views.About(p.findEntry(game.TypeActivity), p.restoreActivityForm),
		"add-missing-team": views.About(p.findEntry(game.TypeScore), p.addMissingTeamForm),
		"move-scores":      views.About(p.findEntry(game.TypeActivity), p.moveForm),
		"move-scores-to":   p.moveAtOnce,
	}.With(p.log().DeviceForms()).ReviewedBy(review).With(p.wallForms())
}

func (p pages) findActivity(id string) (*game.Activity, bool) {
	activity := p.state.Table.Activity(rules.RecordID(id))
	return activity, activity != nil
}

// findEntry finds a record of one of the given types, or of any type if none is given.
func (p pages) findEntry(types ...rules.Type) func(id string) (*game.Entry, bool) {
	return func(id string) (*game.Entry, bool) {
		entry := p.state.Entry(rules.RecordID(id))
		return entry, entry != nil && (types == nil || slices.Contains(types, entry.Type))
	}
}

// findLate finds a score or an activity that may have come after the end.
func (p pages) findLate(id string) (*game.Entry, bool) {
	entry, exists := p.findEntry(game.TypeScore, game.TypeActivity)(id)
	return entry, exists && p.Stage() == rules.Ended
}

func (p pages) reopenForm(ctx context.Context) views.Form {
	return views.Action(t(ctx, "camp.reopen"), p.state.Reopen()...)
}

func (p pages) countInForm(ctx context.Context, late *game.Entry) views.Form {
	return views.Action(t(ctx, "notices.countIn"), p.state.CountIn(late)...)
}

func (p pages) restoreActivityForm(ctx context.Context, activity *game.Entry) views.Form {
	return p.withoutReviewUntilEnd(views.Action(t(ctx, "camp.removed.restore"), p.state.Restore(activity)...))
}

func (p pages) addMissingTeamForm(ctx context.Context, score *game.Entry) views.Form {
	return p.withoutReviewUntilEnd(views.Action(t(ctx, "camp.unknownTeam.add", "Name", score.AddedAs.Value), p.state.AddTeamsOf(score)...))
}

func (p pages) recordForm(ctx context.Context, entry *game.Entry) views.Form {
	var fix views.Form
	switch entry.Type {
	case game.TypeActivity:
		fix = p.activityFix(ctx, entry)
	case game.TypeScore:
		fix = p.scoreFix(ctx, entry)
	case game.TypePlacing:
		fix = p.placingFix(entry)
	}
	form := p.log().RecordForm(ctx, entry, fix)
	if activity := p.state.Table.Activity(entry.Activity.Value); activity != nil {
		form.Next = p.activityPath(activity)
	}
	if entry.Type == game.TypeActivity {
		form.Title = t(ctx, "camp.activity.change")
	}
	form.Review = views.ReviewWith(newPages, func(was, will pages) views.Review {
		change := desk.PointsChange(was.Game, will.Game)
		change.Above = desk.Rewording(was.log().Describe(ctx, entry), will.log().Describe(ctx, will.state.Entry(entry.ID)))
		return change.Review()
	})
	return form
}

// review shows the table before and after a form's records, if they change the ranks.
func review(before, after views.Game) views.Review { return desk.PointsChange(before, after).Review() }

func reviewAlways(before, after views.Game) views.Review {
	shown := review(before, after)
	shown.Needed = true
	return shown
}

// withoutReviewUntilEnd spares new points a review, since they are meant to change the ranks.
func (p pages) withoutReviewUntilEnd(form views.Form) views.Form {
	if p.Stage() != rules.Ended {
		form.Review = views.NoReview
	}
	return form
}

// newID derives the id of a new record from a filled form, so that a repeat makes no second record.
func newID(kind rules.Type, values url.Values) rules.RecordID {
	return rules.RecordID(string(kind) + "-" + gamelog.Digest(values.Encode()))
}
