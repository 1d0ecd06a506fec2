package evening

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
)

func seatAt(table game.TableView, index int) game.SeatID {
	return game.SeatID{Table: table.Number, Seat: index + 1}
}

// findSeat finds the seat that an address or a form names.
func findSeat(view game.View, text string) (id game.SeatID, seat game.SeatView, exists bool) {
	for _, table := range view.Tables {
		for i, seat := range table.Seats {
			if id = seatAt(table, i); id.String() == text {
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
	form.Tab = p.seatingTab()
	form.Next = form.Tab.Path(p.ID) + "#" + tableAnchor(id.Table)
	form.Back = form.Next
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		fields := game.Fields{Table: rules.Some(id.Table), Seat: rules.Some(id.Seat)}
		other, _, chosen := findSeat(view, values.Get("with"))
		switch presence := rules.Type(values.Get("do")); {
		case presence == game.TypeAbsent || presence == game.TypePresent:
			return []rules.Draft{{Type: presence, Fields: fields}}, nil
		case !chosen:
			return nil, rules.Errorf(rules.Invalid, "choose the other player").Because("swap")
		}
		fields.WithTable, fields.WithSeat = rules.Some(other.Table), rules.Some(other.Seat)
		return []rules.Draft{{Type: game.TypeSwap, Fields: fields}}, nil
	}
	return form, exists
}

// seatingTab is the tab on which the organiser is looking at the seats.
func (p pages) seatingTab() views.Tab {
	if p.state.Stage(p.Now) == rules.Ready {
		return views.TabPrepare
	}
	return views.TabPlay
}
