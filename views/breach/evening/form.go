package evening

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/desk"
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
		return p.drawForm(ctx), true
	case name == "player":
		return p.playerForm(ctx, subject)
	case name == "result":
		return p.resultForm(ctx, subject)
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

// review asks before a correction changes the ranks. A table's first result is meant to, and needs none.
func review(before, after views.Game) views.Review {
	if len(stateOf(after).Awaited()) < len(stateOf(before).Awaited()) {
		return views.Review{}
	}
	return desk.RankChange{Before: before, After: after}.Review(false, views.PointsOfPlace)
}

func stateOf(shown views.Game) *game.State { return shown.State.(*game.State) }
