package desk

import (
	"context"
	"net/url"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// Form returns one of the organiser's forms. A form only reads its fields: which records they stand for is
// decided by the actions in the rules.
func (d *Desk) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	form, exists := d.form(ctx, name, subject)
	if form.Review == nil {
		form.Review = views.ReviewWith(reviewEffect)
	}
	return form, exists
}

func (d *Desk) form(ctx context.Context, name, subject string) (views.Form, bool) {
	number, _ := strconv.Atoi(subject)
	team, entry := rules.TeamID(number), d.state.Entry(rules.RecordID(subject))
	isTeam := number >= 1 && number <= len(d.Teams)
	switch {
	case name == "end":
		return d.endForm(ctx, subject), true
	case name == "plan":
		return d.planForm(ctx), true
	case name == "length":
		return d.lengthForm(ctx), true
	case name == "add-time", name == "undo-end":
		return d.playOnForm(ctx, name), true
	case name == "final":
		return d.finalForm(ctx, subject == "ceremony"), true
	case name == "ruling" && isTeam:
		return d.rulingForm(ctx, team), true
	case name == "penalty" && isTeam:
		return d.penaltyForm(ctx, team), true
	case name == "time-decides":
		return d.timeDecidesForm(ctx, subject), true
	case name == "paper":
		return d.paperForm(ctx, subject)
	case entry == nil:
		return d.Log().DeviceForm(ctx, name, subject)
	case name == "record" && paperStationOf(entry) != "":
		return d.paperForm(ctx, paperStationOf(entry))
	case name == "record" && entry.Type == game.TypeRuling && !entry.Void:
		return d.rulingForm(ctx, entry.Team.Value), true
	case name == "record":
		return d.Log().RecordForm(ctx, entry, d.fixForm(entry)), true
	case name == "count-in":
		return d.countInForm(ctx, entry), entry.IsPlay()
	default:
		return views.Action(t(ctx, "notices.runClock"), d.state.RunClockFrom(entry)), name == "run-clock" && entry.IsPlay()
	}
}

// records gives a form a reader of its fields. A fault in reading its fields comes before any in their meaning.
func (d *Desk) records(draft func(read *reader) ([]rules.Draft, error)) func(url.Values) ([]rules.Draft, error) {
	return func(values url.Values) ([]rules.Draft, error) {
		read := d.reader(values)
		drafts, err := draft(read)
		if read.err != nil {
			return nil, read.err
		}
		return drafts, err
	}
}
