package evening

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
)

// Form implements views.FormPages.
func (p pages) Form(ctx context.Context, name, subject string) (views.Form, bool) {
	form, exists := p.form(ctx, name, subject)
	form.Review = review
	return form, exists
}

func (p pages) form(ctx context.Context, name, subject string) (views.Form, bool) {
	entry := p.state.Entry(rules.RecordID(subject))
	switch {
	case name == "draw":
		return p.ofThisSeating(p.drawForm(ctx)), true
	case name == "player":
		form, exists := p.playerForm(ctx, subject)
		return p.ofThisSeating(form), exists
	case name == "result":
		form, exists := p.resultForm(ctx, subject)
		return p.ofThisSeating(form), exists
	case name == "end":
		form := views.Action(t(ctx, "evening.do.end"), rules.Draft{Type: gamelog.TypeEnd})
		form.Fields = func(url.Values) templ.Component { return hint(t(ctx, "evening.end.hint")) }
		return form, true
	case name == "record" && entry != nil:
		return p.log().RecordForm(ctx, entry, views.Form{}), true
	default:
		return p.log().DeviceForm(ctx, name, subject)
	}
}

var errReseated = rules.Errorf(rules.Invalid, "the seating has changed since this page was opened").Because("reseated")

// ofThisSeating refuses a form that was opened before a draw or a swap, because its seats now hold other children.
// It comes back with their names and what was typed, and can then be saved.
func (p pages) ofThisSeating(form views.Form) views.Form {
	fields, records := form.Fields, form.Records
	form.Fields = func(values url.Values) templ.Component {
		return templ.Join(seatingField(p.state.Seating()), fields(values))
	}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		if values.Get("seating") != p.state.Seating() {
			return nil, errReseated
		}
		return records(values)
	}
	return form
}
