package firewall

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/gamelog"
	"campref/views"
)

var errNoAnswer = rules.Errorf(rules.Invalid, "the question was not answered").Because("unanswered")

// timeDecidesForm asks which of two teams held longer. Its subject is the key of the notice.
func (d *Desk) timeDecidesForm(ctx context.Context, key string) views.Form {
	i := slices.IndexFunc(d.Notices, func(notice rules.Notice) bool {
		return notice.Code == game.TimeDecides && notice.Key == key
	})
	form := views.Form{
		Title: t(ctx, "form.whoHeld"),
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			longer := read.number("longer")
			team := rules.TeamID(longer.Value)
			if i < 0 || !longer.Set || team != 0 && !slices.Contains(d.Notices[i].Teams, team) {
				return nil, views.ErrOvertaken
			}
			return []rules.Draft{game.DecideTime(d.Notices[i], team)}, nil
		}),
	}
	if i >= 0 {
		form.Fields = func(url.Values) templ.Component { return whoHeldFields(d, d.Notices[i]) }
	}
	return form
}

// finalForm declares the result although something is open, or says what must be settled first.
// With the subject "ceremony" it opens the ceremony too.
func (d *Desk) finalForm(ctx context.Context, subject string) views.Form {
	ceremony := subject == "ceremony"
	open := d.state.OpenPoints(d.page.ViewContext)
	form := views.Form{
		Title:  t(ctx, "desk.do.final"),
		Values: url.Values{"seen": {d.openDigest(open)}},
		Fields: func(values url.Values) templ.Component { return finalFields(d, open, values) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			switch {
			case d.Clock.State != rules.Ended, len(open.Notices) > 0, read.values.Get("seen") != d.openDigest(open):
				return nil, views.ErrOvertaken
			case !open.None() && !read.values.Has("without"):
				return nil, errNoAnswer
			case ceremony:
				return []rules.Draft{d.state.DeclareFinal(), gamelog.StepTo(1)}, nil
			default:
				return []rules.Draft{d.state.DeclareFinal()}, nil
			}
		}),
	}
	if len(open.Notices) == 0 && d.Clock.State == rules.Ended {
		form.Button = form.Title
	}
	if ceremony {
		form.Next = d.ceremonyPath()
	}
	return form
}

// openDigest changes when the ranks or the missing counts do, so that nobody declares what they have not seen.
func (d *Desk) openDigest(open game.OpenPoints) string {
	return fmt.Sprint(d.state.Ranks(), open.Uncounted)
}

func teamSubject(team rules.TeamID) string { return strconv.Itoa(int(team)) }
