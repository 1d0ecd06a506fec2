package firewall

import (
	"context"
	"encoding/json"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// Form implements views.Pages.
func (Pages) Form(g views.Game, name, subject string) (views.Form, bool) {
	d := deskOf(g)
	switch name {
	case "end":
		return endForm{d}, true
	case "length":
		return lengthForm{d}, true
	case "ruling":
		team, _ := strconv.Atoi(subject)
		return rulingForm{d, rules.TeamID(team)}, team >= 1 && team <= len(d.Teams)
	case "paper":
		return d.paperForm(subject)
	case "record":
		entry := d.entry(rules.RecordID(subject))
		return recordForm{d, entry}, entry != nil
	default:
		return nil, false
	}
}

func objects(records ...any) []rules.Object {
	var list []rules.Object
	_ = json.Unmarshal(rules.Encode(records), &list) // each is a JSON object
	return list
}

// endForm confirms the end, or moves it. It offers the moment at which it was opened, which is when
// the organiser first tapped End.
type endForm struct{ *desk }

func (f endForm) Title(ctx context.Context) string {
	if f.Clock.State == rules.Ended {
		return t(ctx, "desk.moveEnd")
	}
	return t(ctx, "form.end")
}

func (f endForm) Values() url.Values {
	return f.timeValues("time", min(f.now, f.state.Clock.End()))
}

func (f endForm) Fields(values url.Values) templ.Component { return endFields(f, values) }

func (f endForm) Records(values url.Values) ([]rules.Object, error) {
	read := f.reader(values)
	end := map[string]any{"type": game.TypeEnd, "at": read.moment("time")}
	return objects(append(voids(f.state.InForce(game.TypeEnd)...), end)...), read.err
}

// lengthForm sets how long the game lasts.
type lengthForm struct{ *desk }

func (lengthForm) Title(ctx context.Context) string { return t(ctx, "form.length") }

func (f lengthForm) Values() url.Values {
	if f.Clock.Length == 0 {
		return url.Values{}
	}
	return url.Values{"minutes": {strconv.Itoa(int(f.Clock.Length / rules.Minute))}}
}

func (f lengthForm) Fields(values url.Values) templ.Component { return lengthFields(f, values) }

func (f lengthForm) Records(values url.Values) ([]rules.Object, error) {
	read := f.reader(values)
	minutes := rules.Some(read.number("minutes").Value)
	return objects(game.Draft{Type: game.TypeLength, Fields: game.Fields{Minutes: minutes}}), read.err
}

// rulingForm replaces what the records say about a team.
type rulingForm struct {
	*desk
	team rules.TeamID
}

func (f rulingForm) Title(ctx context.Context) string {
	return t(ctx, "form.ruling", "Team", f.teamName(f.team))
}

func (rulingForm) Values() url.Values { return url.Values{} }

func (f rulingForm) Fields(values url.Values) templ.Component { return rulingFields(f, values) }

func (f rulingForm) Records(values url.Values) ([]rules.Object, error) {
	read := f.reader(values)
	fields := read.fields()
	fields.Team = rules.Some(f.team)
	fields.Reason = rules.Some(values.Get("reason"))
	return objects(game.Draft{Type: game.TypeRuling, Fields: fields}), read.err
}
