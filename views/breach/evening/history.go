package evening

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/desk"
	"campref/views/i18n"
)

// history has no filters, since all the records are the organiser's.
func (p pages) history(query url.Values) []views.Region { return p.log().History(query)[:1] }

func (p pages) log() desk.Log[*game.Entry] {
	return desk.Log[*game.Entry]{Game: p.Game, Records: p.state.Records, Words: p}
}

// When implements desk.EntryWords.
func (pages) When(ctx context.Context, entry *game.Entry) string { return views.Moment(ctx, entry.At) }

// What implements desk.EntryWords. It names seats and not players, who may have moved since.
func (p pages) What(ctx context.Context, entry *game.Entry) string {
	id := "entry." + string(entry.Type)
	switch entry.Type {
	case game.TypeShowNames:
		id += "." + strconv.FormatBool(entry.Shown.Value)
	case game.TypePresent:
		if entry.Child.Set {
			return t(ctx, "entry.present.child", "Table", entry.Table.Value, "Seat", entry.Seat.Value, "Name", p.state.Child(entry.Child.Value).Name)
		}
	case game.TypeResult:
		return p.resultText(ctx, entry)
	}
	return t(ctx, id, "Tables", len(entry.Tables), "Players", len(slices.Concat(entry.Tables...)),
		"Table", entry.Table.Value, "Seat", entry.Seat.Value, "WithTable", entry.WithTable.Value, "WithSeat", entry.WithSeat.Value)
}

// resultText names the players who have the seats now, since the result counts for them.
func (p pages) resultText(ctx context.Context, result *game.Entry) string {
	var places []string
	for i, seat := range p.state.Tables[result.Table.Value-1].Seats {
		if rank := result.Ranks[i]; rank.Set {
			places = append(places, i18n.Isolate(ctx, p.state.Label(seat.Player))+" – "+views.Place(ctx, rank.Value))
		}
	}
	if places == nil {
		return t(ctx, "entry.result.none", "Table", result.Table.Value)
	}
	return t(ctx, "entry.result."+strconv.FormatBool(result.Collected.Value), "Table", result.Table.Value, "Places", strings.Join(places, ", "))
}

// Badge implements desk.EntryWords.
func (pages) Badge(*game.Entry) templ.Component { return nil }
