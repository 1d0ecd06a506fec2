package evening

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/rules/gamelog"
	"campref/views"
)

func (p pages) forms() views.Forms {
	seated := views.Forms{"draw": views.AboutGame(p.drawForm), "player": p.playerForm, "latecomer": p.latecomerForm, "result": p.resultForm}.Each(p.tieToSeating)
	others := views.Forms{"end": views.AboutGame(endForm), "record": views.About(p.findEntry, p.recordForm)}
	return seated.With(others).With(p.log().DeviceForms()).ReviewedBy(views.ReviewWith(newPages, review))
}

func (p pages) findEntry(id string) (*game.Entry, bool) {
	entry := p.state.Entry(rules.RecordID(id))
	return entry, entry != nil
}

func (p pages) recordForm(ctx context.Context, entry *game.Entry) views.Form {
	return p.log().RecordForm(ctx, entry, views.Form{})
}

func endForm(ctx context.Context) views.Form {
	form := views.Action(t(ctx, "evening.do.end"), rules.Draft{Type: gamelog.TypeEnd})
	form.Fields = func(url.Values) templ.Component { return hint(t(ctx, "evening.end.hint")) }
	return form
}

var errReseated = rules.Errorf(rules.Invalid, "the seating has changed since this page was opened").Because("reseated")

// tieToSeating refuses a form that was opened while the seats held other children. The
// form comes back with the new names and what was typed, and can then be saved.
func (p pages) tieToSeating(form *views.Form) {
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
}
