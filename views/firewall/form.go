package firewall

import (
	"context"
	"encoding/json"
	"net/url"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// Form implements views.Pages. A form only reads its fields: which records they stand for is decided by
// the actions in the rules.
func (Pages) Form(ctx context.Context, g views.Game, name, subject string) (views.Form, bool) {
	form, exists := deskOf(g).form(ctx, name, subject)
	if form.Review == nil {
		form.Review = reviewEffect
	}
	return form, exists
}

func (d *desk) form(ctx context.Context, name, subject string) (views.Form, bool) {
	number, _ := strconv.Atoi(subject)
	team, entry := rules.TeamID(number), d.state.Entry(rules.RecordID(subject))
	isTeam := number >= 1 && number <= len(d.Teams)
	switch {
	case name == "end":
		return d.endForm(ctx, subject), true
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
	case name == "void-device" && subject != "":
		return action(t(ctx, "history.voidAll"), d.state.VoidDevice(subject)...), true
	case name == "restore-device" && subject != "":
		return action(t(ctx, "history.restoreAll"), d.state.RestoreDevice(subject)...), true
	case entry == nil:
		return views.Form{}, false
	case name == "record" && paperStationOf(entry) != "":
		return d.paperForm(ctx, paperStationOf(entry))
	case name == "record":
		return d.recordForm(ctx, entry), true
	case name == "count-in":
		return d.countInForm(ctx, entry), entry.IsPlay()
	default:
		return action(t(ctx, "notices.runClock"), d.state.RunClockFrom(entry)), name == "run-clock" && entry.IsPlay()
	}
}

// action is a form without fields.
func action(title string, drafts ...game.Draft) views.Form {
	return views.Form{Title: title, Button: title, Records: func(url.Values) ([]rules.Object, error) {
		return objects(drafts...), nil
	}}
}

// records lets a form give typed drafts. A fault in reading its fields comes before any in their meaning.
func (d *desk) records(draft func(read *reader) ([]game.Draft, error)) func(url.Values) ([]rules.Object, error) {
	return func(values url.Values) ([]rules.Object, error) {
		read := d.reader(values)
		drafts, err := draft(read)
		if read.err != nil {
			return nil, read.err
		}
		return objects(drafts...), err
	}
}

func objects[Record any](records ...Record) []rules.Object {
	var list []rules.Object
	_ = json.Unmarshal(rules.Encode(records), &list) // each is a JSON object
	return list
}

// errOvertaken is for a form that was opened before something else settled its question.
var errOvertaken = rules.Errorf(rules.Invalid, "the game has changed since this page was opened").Because("overtaken")
