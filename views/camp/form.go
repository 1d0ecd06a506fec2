package camp

import (
	"context"
	"net/url"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
)

// Form implements views.FormPages.
func (p pages) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	form, exists := p.form(ctx, name, subject)
	if form.Review == nil {
		form.Review = review(false)
	}
	return form, exists
}

func (p pages) form(ctx context.Context, name, subject string) (views.Form, bool) {
	entry, activity := p.state.Entry(rules.RecordID(subject)), p.state.Table.Activity(rules.RecordID(subject))
	switch {
	case name == "activity":
		return p.newActivityForm(ctx), true
	case name == "scores" && activity != nil:
		return p.scoresForm(ctx, activity), true
	case name == "places" && activity != nil:
		return p.placesForm(ctx, activity), true
	case name == "move-scores-to":
		return p.moveAtOnce(ctx, subject)
	case name == "enter":
		return p.enterForm(ctx, rules.GameID(subject))
	case name == "camp-leaders":
		return p.leadersForm(ctx), true
	case name == "end":
		form := views.Action(t(ctx, "camp.end"), p.state.Finish()...)
		form.Fields, form.Next = p.endFields, views.TabResults.Path(p.ViewContext.Game.ID)
		return form, true
	case name == "reopen":
		return views.Action(t(ctx, "camp.reopen"), p.state.Reopen()...), true
	case entry == nil:
		return p.log().DeviceForm(ctx, name, subject)
	case name == "count-in" && (entry.Type == game.TypeScore || entry.Type == game.TypeActivity) && p.Stage() == rules.Ended:
		return views.Action(t(ctx, "notices.countIn"), p.state.CountIn(entry)...), true
	case name == "restore-activity" && entry.Type == game.TypeActivity:
		return p.everyday(views.Action(t(ctx, "camp.removed.restore"), p.state.Restore(entry)...)), true
	case name == "add-missing-team" && entry.Type == game.TypeScore:
		return p.everyday(views.Action(t(ctx, "camp.unknownTeam.add", "Name", entry.AddedAs.Value), p.state.AddTeamOf(entry)...)), true
	case name == "move-scores" && entry.Type == game.TypeActivity:
		return p.moveForm(ctx, entry), true
	default:
		return p.recordForm(ctx, entry), name == "record"
	}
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
	form.Review = func(before, after views.Game) views.Review {
		will := pages{after, after.State.(*game.State)}
		change := desk.RankChange{Before: before, After: after, Was: p.log().Describe(ctx, entry)}
		change.Will = will.log().Describe(ctx, will.state.Entry(entry.ID))
		return change.Review(false, views.PointsOfPlace)
	}
	return form
}

// review shows the table before and after a form's records: always, or if they change the ranks.
func review(always bool) func(before, after views.Game) views.Review {
	return func(before, after views.Game) views.Review {
		return desk.RankChange{Before: before, After: after}.Review(always, views.PointsOfPlace)
	}
}

// everyday spares new points a review, since they are meant to change the ranks. After the end they need one.
func (p pages) everyday(form views.Form) views.Form {
	if p.Stage() != rules.Ended {
		form.Review = func(_, _ views.Game) views.Review { return views.Review{} }
	}
	return form
}

// newID derives the id of a new record from a filled form, so that a repeat makes no second record.
func newID(kind rules.Type, values url.Values) rules.RecordID {
	return rules.RecordID(string(kind) + "-" + gamelog.Digest(values.Encode()))
}

func (p pages) enterForm(ctx context.Context, id rules.GameID) (views.Form, bool) {
	played, exists := p.ViewContext.Camp.Game(id)
	form := views.Form{Title: played.Name, Button: desk.EnterLabel(ctx, played), Review: review(true), ReviewsAtOnce: true}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		return p.state.EnterGame(played, newID(game.TypeActivity, values))
	}
	return form, exists
}
