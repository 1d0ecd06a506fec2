package firewall

import (
	"context"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// endForm ends the game, or moves its end. It offers the moment at which the form was opened, which is when the
// organiser first tapped End, or with the subject "counted" the moment at which the leaders began to count.
func (d *Desk) endForm(ctx context.Context, subject string) views.Form {
	title, moment := t(ctx, "form.end"), min(d.now, d.state.Clock.End())
	if d.Clock.State == rules.Ended {
		title = t(ctx, "desk.moveEnd")
	}
	if subject == "counted" {
		moment = d.state.CountedBeforeEnd(d.now).Or(moment)
	}
	return views.Form{
		Title:         title,
		Button:        title,
		Values:        d.timeValues("time", moment),
		Fields:        func(values url.Values) templ.Component { return endFields(d, values) },
		ReviewsAtOnce: true,
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			return d.state.EndAt(read.requiredMoment("time"))
		}),
	}
}

func (d *Desk) lengthValues() url.Values {
	if d.Clock.Length == 0 {
		return url.Values{}
	}
	return url.Values{"minutes": {strconv.Itoa(int(d.Clock.Length / rules.Minute))}}
}

func (d *Desk) lengthForm(ctx context.Context) views.Form {
	return views.Form{
		Title:  t(ctx, "form.length"),
		Button: t(ctx, "save"),
		Values: d.lengthValues(),
		Fields: lengthFields,
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			minutes := read.number("minutes").Value
			length := d.state.ChangeLength(rules.Millis(minutes)*rules.Minute, d.now)
			return []rules.Draft{length}, rules.CheckRange("minutes", minutes, 1, game.MaxMinutes)
		}),
	}
}

func (d *Desk) runClockForm(ctx context.Context, play *game.Entry) views.Form {
	return views.Action(t(ctx, "notices.runClock"), d.state.RunClockFrom(play))
}

func (d *Desk) addTimeForm(ctx context.Context) views.Form {
	return d.playOnForm(t(ctx, "desk.addTime", "Count", addedMinutes), func(answer game.AfterWhistle) []rules.Draft {
		return d.state.AddTimeAfterEnd(addedMinutes, answer, d.now)
	})
}

func (d *Desk) undoEndForm(ctx context.Context) views.Form {
	return d.playOnForm(t(ctx, "desk.undoEnd"), d.state.UndoEnd)
}

// playOnForm lets a game that has ended go on. It asks what happened since the end.
func (d *Desk) playOnForm(title string, playOn func(game.AfterWhistle) []rules.Draft) views.Form {
	return views.Form{
		Title:  title,
		Fields: func(url.Values) templ.Component { return playOnFields(d) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			answer := game.AfterWhistle(read.values.Get("play"))
			if d.Clock.State != rules.Ended || answer != game.PlayWentOn && answer != game.PlayStopped {
				return nil, views.ErrOvertaken
			}
			return playOn(answer), nil
		}),
	}
}
