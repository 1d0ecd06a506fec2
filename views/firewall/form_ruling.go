package firewall

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/desk"

	game "campref/rules/firewall"
	"campref/rules/gamelog"
	"campref/views"
)

// rulingForm gives, changes or withdraws the ruling on a team.
func (d *Desk) rulingForm(ctx context.Context, team rules.TeamID) views.Form {
	form := views.Form{
		Title:  t(ctx, "form.ruling", "Team", d.page.TeamName(team)),
		Button: t(ctx, "save"),
		Values: d.rulingValues(d.state.RulingOn(team)),
		Fields: func(values url.Values) templ.Component { return rulingFields(d, team, values) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			if read.values.Get("do") == "void" {
				return gamelog.Void(d.state.Rulings(team)...), nil
			}
			// A form from before a penalty would put the card back.
			if read.values.Has("seen") && read.values.Get("seen") != d.ruledCount(team) {
				return nil, views.ErrOvertaken
			}
			return d.state.Rule(team, game.Ruling{
				Unrevealed:  read.number("unrevealed"),
				OutAt:       read.moment("outAt"),
				Earliest:    read.moment("earliest"),
				TimeUnknown: read.values.Has("unknown"),
				Playoff:     read.number("playoff"),
				Reason:      read.values.Get("reason"),
			}, d.now)
		}),
	}
	if len(d.state.Rulings(team)) > 0 {
		form.Others = desk.VoidButton(t(ctx, "form.ruling.withdraw"))
	}
	return form
}

// ruledCount is blank if no ruling gives the team's count.
func (d *Desk) ruledCount(team rules.TeamID) string {
	return d.rulingValues(d.state.RulingOn(team)).Get("unrevealed")
}

func (d *Desk) rulingValues(ruling game.Ruling) url.Values {
	values := url.Values{"reason": {ruling.Reason}}
	for name, number := range map[string]rules.Optional[int]{"unrevealed": ruling.Unrevealed, "playoff": ruling.Playoff} {
		if number.Set {
			values.Set(name, strconv.Itoa(number.Value))
		}
	}
	for name, moment := range map[string]rules.Optional[rules.Stamp]{"outAt": ruling.OutAt, "earliest": ruling.Earliest} {
		if moment.Set {
			maps.Copy(values, d.timeValues(name, moment.Value))
		}
	}
	if ruling.TimeUnknown {
		values.Set("unknown", "on")
	}
	return values
}

// penaltyForm turns one of a team's cards.
func (d *Desk) penaltyForm(ctx context.Context, team rules.TeamID) views.Form {
	refusal := d.state.CheckPenalty(team)
	form := views.Form{
		Title:  t(ctx, "form.penalty", "Team", d.page.TeamName(team)),
		Values: d.openedValues(),
		Fields: func(values url.Values) templ.Component {
			return penaltyFields(d, d.state.Tally.Team(team), refusal, values)
		},
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			return d.state.Penalise(team, rules.RecordID(read.values.Get("card")), fmt.Sprint(team, read.values.Encode()), read.opened())
		}),
	}
	if refusal == nil {
		form.Button = t(ctx, "form.penalty.do")
	}
	return form
}
