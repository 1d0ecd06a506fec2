package evening

import (
	"context"
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
)

// seatID names a seat in an address or a form: "3-2" is the second at table 3.
type seatID struct{ table, seat int }

func (id seatID) String() string { return fmt.Sprintf("%d-%d", id.table, id.seat) }

func findSeat(view game.View, text string) (id seatID, seat game.SeatView, exists bool) {
	for _, table := range view.Tables {
		for i, seat := range table.Seats {
			if id = (seatID{table.Number, i + 1}); id.String() == text {
				return id, seat, true
			}
		}
	}
	return id, seat, false
}

// playerForm swaps a player with another, or says that they are absent or back.
func (p pages) playerForm(ctx context.Context, subject string) (views.Form, bool) {
	view := p.view()
	id, seat, exists := findSeat(view, subject)
	form := views.Form{
		Title: fullName(ctx, seat.PublicPlayer), Button: t(ctx, "evening.swap"), Others: presenceButton(seat.Absent),
		Fields: func(values url.Values) templ.Component { return swapFields(view, id, values) },
	}
	form.Next = p.Path()
	if view.State == rules.Ready {
		form.Tab, form.Next = views.TabPrepare, views.TabPrepare.Path(view.Game.ID)
	}
	form.Next += "#" + tableAnchor(id.table)
	form.Back = form.Next
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		fields := game.Fields{Table: rules.Some(id.table), Seat: rules.Some(id.seat)}
		other, _, chosen := findSeat(view, values.Get("with"))
		switch presence := rules.Type(values.Get("do")); {
		case presence == game.TypeAbsent || presence == game.TypePresent:
			return []rules.Draft{{Type: presence, Fields: fields}}, nil
		case !chosen:
			return nil, rules.Errorf(rules.Invalid, "choose the other player").Because("swap")
		}
		fields.WithTable, fields.WithSeat = rules.Some(other.table), rules.Some(other.seat)
		return []rules.Draft{{Type: game.TypeSwap, Fields: fields}}, nil
	}
	return form, exists
}
