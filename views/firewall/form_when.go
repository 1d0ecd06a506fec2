package firewall

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// countInForm lets play count that was entered after the end. It asks when the play happened, if the time can decide
// anything.
func (d *Desk) countInForm(ctx context.Context, late *game.Entry) (views.Form, bool) {
	if !late.IsPlay() {
		return views.Form{}, false
	}
	possible, needsTime := d.state.CouldHaveBeen(late), d.state.NeedsTime(late)
	form := views.Form{
		Title:  t(ctx, "notices.countIn"),
		Button: t(ctx, "save"),
		Fields: func(values url.Values) templ.Component {
			if !needsTime {
				return d.Log().Entries(late)
			}
			return templ.Join(d.Log().Entries(late), whenFields(d, late.Owner, possible, d.state.StretchesFor(late), values))
		},
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			if !slices.Contains(d.state.Tally.Late, late) {
				return nil, views.ErrOvertaken
			}
			if !needsTime {
				return d.state.CountIn(late, possible)
			}
			return d.state.CountIn(late, read.span(possible))
		}),
	}
	return form, true
}

func spanValue(span game.Span) string { return fmt.Sprint(span.From, " ", span.To) }

// span reads the answer to "When was it?". Possible is the answer "not known".
func (r *reader) span(possible game.Span) (span game.Span) {
	switch when := r.values.Get("when"); {
	case when == "unknown":
		return possible
	case when == "about", when == "" && r.values.Get("about") != "":
		return r.state.About(r.requiredMoment("about"))
	default:
		if _, err := fmt.Sscan(when, &span.From, &span.To); err != nil {
			r.fail(errNoAnswer)
		}
		return span
	}
}

// stretchStart words the entry of a base with which a stretch begins, if one does.
func (d *Desk) stretchStart(ctx context.Context, base rules.Station, stretch game.Span) string {
	for _, play := range slices.Backward(d.state.Tally.Play) {
		if play.At == stretch.From && play.Owner == base {
			return t(ctx, "form.when.after", "Entry", d.Log().Describe(ctx, play))
		}
	}
	return ""
}
