package evening

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"campref/rules"
	"campref/rules/breach"
	game "campref/rules/breach/evening"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/i18n"
)

// latecomerForm gives a free seat to a child who has none or is absent, or to someone who is on no list yet.
func (p pages) latecomerForm(ctx context.Context, _ string) (views.Form, bool) {
	free := p.state.FreeSeats()
	form := views.Form{Title: t(ctx, "evening.latecomer"), Tab: p.seatingTab(), Fields: p.latecomerFields, Records: p.readLatecomer}
	form.NextAfter, form.Review = p.afterSeating, views.NoReview
	if len(free) > 0 {
		form.Button, form.Values = t(ctx, "evening.latecomer.do"), url.Values{"seat": {free[0].String()}}
	}
	return form, p.state.NumbersChildren()
}

func (p pages) chosenSeat(values url.Values) (game.SeatID, bool) {
	for _, id := range p.state.FreeSeats() {
		if id.String() == values.Get("seat") {
			return id, true
		}
	}
	return game.SeatID{}, false
}

func (p pages) readLatecomer(values url.Values) ([]rules.Draft, error) {
	seat, free := p.chosenSeat(values)
	team, hasTeam := p.FindTeam(values.Get("team"))
	name, listed := strings.TrimSpace(values.Get("name")), values.Get("child")
	awaited := p.state.Latecomers()
	chosen := slices.IndexFunc(awaited, func(child gamelog.Child) bool { return childValue(child) == listed })
	switch {
	case !free || listed != "" && chosen < 0:
		return nil, views.ErrOvertaken
	case listed != "" && name == "":
		return []rules.Draft{game.SeatChild(awaited[chosen].ID, seat)}, nil
	case listed == "" && name != "" && hasTeam:
		return p.state.SeatLatecomer(team, name, seat)
	default:
		return nil, rules.Errorf(rules.Invalid, "choose one child, or give a name and a team").Because("latecomer")
	}
}

func childValue(child gamelog.Child) string { return strconv.Itoa(int(child.ID)) }

// afterSeating leads to the code of a seat that is added, because no sheet has that code.
func (p pages) afterSeating(values url.Values) string {
	view := p.view()
	id, free := p.chosenSeat(values)
	if _, _, exists := findSeat(view, id.String()); free && !exists {
		return fmt.Sprint(views.GamePath(view.Tables[id.Table-1].Game), "/stations/", breach.SeatOf(rules.TeamID(id.Seat)))
	}
	return p.seatingTab().Path(p.ID) + "#" + tableAnchor(id.Table)
}

// freeSeatName says where a free seat is, and whose it was.
func freeSeatName(ctx context.Context, view game.View, id game.SeatID) string {
	if _, seat, exists := findSeat(view, id.String()); exists {
		return t(ctx, "evening.latecomer.instead", "Table", id.Table, "Name", fullName(ctx, seat.PublicPlayer))
	}
	return t(ctx, "evening.latecomer.added", "Table", id.Table)
}

// childName is "Nora (Bears)", and in a class without teams "Nora".
func (p pages) childName(ctx context.Context, child gamelog.Child) string {
	if len(p.Setup.Teams) == 1 {
		return i18n.Isolate(ctx, child.Name)
	}
	return t(ctx, "entry.childOf", "Name", child.Name, "Team", p.TeamName(child.Team))
}

func (p pages) childNames(ctx context.Context, children []gamelog.Child) string {
	names := make([]string, len(children))
	for i, child := range children {
		names[i] = p.childName(ctx, child)
	}
	return strings.Join(names, ", ")
}
