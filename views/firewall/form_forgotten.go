package firewall

import (
	"context"
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// aboutRow opens a form that adds to a team's row. A base with a paper log gets its play from that log alone.
func (d *Desk) aboutRow(open func(context.Context, rules.TeamID) views.Form) views.FormOpener {
	return views.About(d.page.FindTeam, func(ctx context.Context, team rules.TeamID) views.Form {
		if _, onPaper := d.state.PaperLogOf(game.Base(team)); onPaper {
			return d.paperForm(ctx, game.Base(team))
		}
		return open(ctx, team)
	})
}

// forgottenHitForm turns a card that was hit without an entry. The possible times depend on the card, so it asks for
// the card first.
func (d *Desk) forgottenHitForm(ctx context.Context, team rules.TeamID) views.Form {
	base := d.state.Tally.Team(team)
	form := views.Form{
		Title:  t(ctx, "form.forgottenHit", "Team", d.page.TeamName(team)),
		Values: d.openedValues(),
		Fields: func(values url.Values) templ.Component {
			return forgottenHitFields(d, base, base.Place(rules.RecordID(values.Get("card"))), values)
		},
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			card := rules.RecordID(read.values.Get("card"))
			return d.state.RecallHit(card, read.recollection(team, card, true))
		}),
	}
	if base.Row.Unrevealed() > 0 {
		form.Button = t(ctx, "form.next")
	}
	for _, slot := range base.Row {
		if base.Row.Unrevealed() == 1 && !slot.Turned() {
			form.Values.Set("card", string(slot.ID))
		}
	}
	return form
}

// forgottenCardForm adds a card that was laid without an entry.
func (d *Desk) forgottenCardForm(ctx context.Context, team rules.TeamID) views.Form {
	return views.Form{
		Title:  t(ctx, "form.forgottenCard", "Team", d.page.TeamName(team)),
		Button: t(ctx, "form.next"),
		Values: d.openedValues(),
		Fields: func(values url.Values) templ.Component { return forgottenCardFields(d, team, values) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			colour, number := text[game.Colour](read.values, "colour"), read.number("number")
			if !colour.Set || !number.Set {
				return nil, rules.Errorf(rules.Invalid, "the card needs its colour and its number").Because("card.blank")
			}
			turned := read.values.Get("turned") == "true"
			return d.state.RecallCard(game.Card{Colour: colour.Value, Number: number.Value}, read.recollection(team, "", turned))
		}),
	}
}

func (r *reader) recollection(team rules.TeamID, card rules.RecordID, turned bool) game.Recollection {
	recalled := game.Recollection{Team: team, Noticed: r.opened(), Key: fmt.Sprint(team, r.values.Encode())}
	if turned {
		recalled.HitAt = rules.Some(r.span(r.state.PossibleTimes(card, recalled.Noticed)))
	}
	return recalled
}

// whenRecalled asks when a card was hit. The card is blank if it is yet to be entered.
func (d *Desk) whenRecalled(team rules.TeamID, card rules.RecordID, values url.Values) templ.Component {
	possible := d.state.PossibleTimes(card, d.reader(values).opened())
	return whenFields(d, game.Base(team), possible, d.state.Stretches(game.Base(team), possible), values)
}
