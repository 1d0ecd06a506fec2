package firewall

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

const historyPage = 100

// History implements views.Pages.
func (Pages) History(g views.Game, filter views.Filter) templ.Component {
	d := deskOf(g)
	var chosen []*game.Entry
	for _, entry := range slices.Backward(d.Records) {
		if (filter.Station == rules.Public || entry.Owner() == filter.Station) &&
			(filter.Device == "" || entry.Device == filter.Device) {
			chosen = append(chosen, entry)
		}
	}
	return history(d, g.Stations, filter, chosen)
}

func (d *desk) latestEntries() []*game.Entry {
	latest := slices.Clone(d.Records[max(0, len(d.Records)-latestShown):])
	slices.Reverse(latest)
	return latest
}

func (d *desk) when(moment rules.Stamp) string { return d.state.Clock.Format(moment, 0) }

// during is when for a span, which may be a single moment.
func (d *desk) during(span game.Span) string {
	if span.From >= span.To {
		return d.when(span.To)
	}
	return d.when(span.From) + "–" + d.when(span.To)
}

// timeOf is when an entry was made, or for an attempt when it may have happened.
func (d *desk) timeOf(entry *game.Entry) string {
	if entry.IsAttempt() {
		return d.during(entry.Span())
	}
	return d.when(entry.At)
}

// cardOf returns the card that an entry is about, and whether its number is still a secret.
func (d *desk) cardOf(entry *game.Entry) (card game.OpenSlot, secret, found bool) {
	switch entry = d.state.Subject(entry); {
	case entry.Type == game.TypeSale:
		return game.OpenSlot{Colour: entry.Colour.Value}, false, true
	case entry.IsAttempt():
		entry = d.state.Entry(entry.Card.Value)
	case entry.Type != game.TypeCard:
		return card, false, false
	}
	base := d.state.Tally.Team(entry.Team.Value)
	index := base.Place(entry.ID)
	return game.OpenSlot{Colour: entry.Colour.Value, Number: entry.Number}, index < 0 || !base.Row[index].Turned(), true
}

// describe words an entry. It never names the number of a card.
func (d *desk) describe(ctx context.Context, entry *game.Entry) string {
	if entry.IsCorrection() {
		id := "entry." + string(entry.Type)
		if entry.Type == game.TypeVoid && d.state.Entry(entry.Record.Value).Type == game.TypeVoid {
			id = "entry.restore"
		}
		return t(ctx, id, "Entry", d.describe(ctx, d.state.Subject(entry)))
	}
	id := "entry." + string(entry.Type)
	switch {
	case entry.Type == game.TypeGuess && entry.Hit.Value:
		id = "entry.hit"
	case entry.Longer.Value != 0:
		return t(ctx, "entry.heldLonger", "Team", d.teamName(entry.Longer.Value))
	case entry.Longer.Set:
		id = "entry.sharePlace"
	case entry.IsPenalty():
		id = "entry.penalty"
	case entry.Type == game.TypeReopen && entry.Minutes.Value == 0:
		id = "entry.reopen.open"
	}
	text := t(ctx, id,
		"Team", d.teamName(entry.Team.Or(1)),
		"By", d.teamName(entry.By.Or(1)),
		"Colour", colourName(ctx, entry.Colour.Value),
		"Number", entry.Number.Value,
		"Count", entry.Paid.Or(entry.Minutes.Or(entry.Unrevealed.Value)),
		"Reason", entry.Reason.Value,
	)
	if terms := d.termsOf(ctx, entry); terms != "" {
		text += " (" + terms + ")"
	}
	return text
}

func (d *desk) termsOf(ctx context.Context, ruling *game.Entry) string {
	var terms []string
	if ruling.Type == game.TypeRuling && ruling.Unrevealed.Set {
		terms = append(terms, t(ctx, "entry.ruling.unrevealed", "Count", ruling.Unrevealed.Value))
	}
	if ruling.OutAt.Set {
		out := game.Span{From: ruling.Earliest.Or(ruling.OutAt.Value), To: ruling.OutAt.Value}
		terms = append(terms, t(ctx, "board.heldUntil")+" "+d.during(out))
	}
	if ruling.Playoff.Set {
		terms = append(terms, t(ctx, "entry.ruling.playoff", "Count", ruling.Playoff.Value))
	}
	return strings.Join(terms, ", ")
}
