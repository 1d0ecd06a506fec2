package desk

import (
	"context"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// endForm ends the game, or moves its end. It offers the moment at which it was opened, which is when the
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
			length := d.state.SetLength(rules.Millis(minutes) * rules.Minute)
			return []rules.Draft{length}, rules.CheckRange("minutes", minutes, 1, game.MaxMinutes)
		}),
	}
}

// playOnForm is "+5 min" or "Undo the end" in a game that has ended. It asks what happened since.
func (d *Desk) playOnForm(ctx context.Context, name string) views.Form {
	title := t(ctx, "desk.undoEnd")
	if name == "add-time" {
		title = t(ctx, "desk.addTime", "Count", addedMinutes)
	}
	return views.Form{
		Title:  title,
		Fields: func(url.Values) templ.Component { return playOnFields(d) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			answer := game.AfterWhistle(read.values.Get("play"))
			switch {
			case d.Clock.State != rules.Ended, answer != game.PlayWentOn && answer != game.PlayStopped:
				return nil, views.ErrOvertaken
			case name == "add-time":
				return d.state.AddTimeAfterEnd(addedMinutes, answer, d.now), nil
			default:
				return d.state.UndoEnd(answer), nil
			}
		}),
	}
}
