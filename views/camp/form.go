package camp

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

func (p pages) forms() views.Forms {
	return views.Forms{
		"activity":         views.AboutGame(p.newActivityForm),
		"cells":            views.AboutAny(p.cellsForm),
		"round":            views.About(p.findScorecard, p.roundForm),
		"remedy":           views.AboutAny(p.remedyForm),
		"merge":            views.AboutAny(p.mergeForm),
		"enter":            views.About(p.findGame, p.enterForm),
		"keep-places":      views.About(p.findGame, p.keepPlacesForm),
		"camp-leaders":     views.AboutGame(p.leadersForm),
		"reopen":           views.AboutGame(p.reopenForm),
		"record":           views.About(p.findEntry(), p.recordForm),
		"count-in":         views.About(p.findLate, p.countInForm),
		"restore-activity": views.About(p.findEntry(game.TypeActivity), p.restoreActivityForm),
		"add-missing-team": views.About(p.findEntry(), p.addMissingTeamForm),
		"move-scores":      views.About(p.findEntry(game.TypeActivity), p.moveForm),
		"move-scores-to":   p.moveAtOnce,
	}.With(p.log().DeviceForms()).ReviewedBy(review).With(p.wallForms())
}

// findEntry finds a record of one of the given types, or of any type if none is given.
func (p pages) findEntry(types ...rules.Type) func(id string) (*game.Entry, bool) {
	return func(id string) (*game.Entry, bool) {
		entry := p.state.Entry(rules.RecordID(id))
		return entry, entry != nil && (types == nil || slices.Contains(types, entry.Type))
	}
}

// findLate finds a record that may have come after the end.
func (p pages) findLate(id string) (*game.Entry, bool) {
	entry, exists := p.findEntry(game.TypeActivity, game.TypeScore, game.TypePlacing, game.TypeDepart, game.TypeArrive)(id)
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

func (p pages) addMissingTeamForm(ctx context.Context, entry *game.Entry) views.Form {
	return p.withoutReviewUntilEnd(views.Action(p.addTeamsLabel(ctx, entry), p.state.AddTeamsOf(entry)...))
}

func (p pages) addTeamsLabel(ctx context.Context, entry *game.Entry) string {
	return t(ctx, "camp.unknownTeam.add", "Name", strings.Join(p.state.UnknownTeamsOf(entry), ", "))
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
