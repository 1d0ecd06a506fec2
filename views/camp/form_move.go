package camp

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// moveForm asks to which activity the scores of a removed activity go.
func (p pages) moveForm(ctx context.Context, removed *game.Entry) views.Form {
	return p.withoutReviewUntilEnd(views.Form{
		Title: removed.Name.Value, Button: t(ctx, "save"),
		Fields: func(values url.Values) templ.Component {
			return replacementChoice(p.state.Replacements(removed), values)
		},
		Records: func(values url.Values) ([]rules.Draft, error) {
			return p.moveStranded(removed, rules.RecordID(values.Get("to")))
		},
	})
}

// movePath is the address of moveAtOnce. No id has a full stop in it.
func (p pages) movePath(removed *game.Entry, to *game.Activity) string {
	return p.FormPath("move-scores-to", string(removed.ID+"."+to.ID))
}

// moveAtOnce is moveForm for a button that names both activities.
func (p pages) moveAtOnce(ctx context.Context, subject string) (views.Form, bool) {
	from, to, _ := strings.Cut(subject, ".")
	removed := p.state.Entry(rules.RecordID(from))
	if removed == nil {
		return views.Form{}, false
	}
	form := p.moveForm(ctx, removed)
	form.Values = url.Values{"to": {to}}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		return p.moveStranded(removed, rules.RecordID(cmp.Or(values.Get("to"), to)))
	}
	return form, true
}

func (p pages) moveStranded(removed *game.Entry, to rules.RecordID) ([]rules.Draft, error) {
	if p.state.Table.Activity(to) == nil {
		return nil, views.ErrOvertaken
	}
	return p.state.MoveStranded(removed, to), nil
}
