package firewall

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/desk"
	"campref/views/firewall/cards"

	game "campref/rules/firewall"
)

func (d *Desk) when(moment rules.Stamp) string { return d.state.Clock.Format(moment, 0) }

// during is when for a span, which may be a single moment.
func (d *Desk) during(span game.Span) string {
	if span.From >= span.To {
		return d.when(span.To)
	}
	return d.when(span.From) + "–" + d.when(span.To)
}

// Log is the game's history.
func (d *Desk) Log() desk.Log[*game.Entry] {
	return desk.Log[*game.Entry]{Game: d.page, Records: d.state.Records, Words: d, OnGameClock: true}
}

// When is when an entry was made, or for an attempt when it may have happened.
func (d *Desk) When(_ context.Context, entry *game.Entry) string {
	if entry.IsAttempt() {
		return d.during(entry.Span())
	}
	return d.when(entry.At)
}

// Badge is the card that an entry is about.
func (d *Desk) Badge(entry *game.Entry) templ.Component {
	switch entry = d.state.Subject(entry); {
	case entry.Type == game.TypeSale:
		return cards.Draw(d.Settings, cards.Card{Colour: entry.Colour.Value, Face: cards.Down})
	case entry.IsAttempt():
		entry = d.state.Entry(entry.Card.Value)
	case entry.Type != game.TypeCard:
		return nil
	}
	base := d.state.Tally.Team(entry.Team.Value)
	card := cards.Card{Colour: entry.Colour.Value, Number: entry.Number.Value, Face: cards.Secret}
	if index := base.Place(entry.ID); index >= 0 && base.Row[index].Turned() {
		card.Face = cards.Turned
	}
	return cards.Draw(d.Settings, card)
}

// What words an entry. It never names the number of a card.
func (d *Desk) What(ctx context.Context, entry *game.Entry) string {
	id := "entry." + string(entry.Type)
	switch {
	case entry.Type == game.TypeGuess && entry.Hit.Value:
		id = "entry.hit"
	case entry.Longer.Value != 0:
		return t(ctx, "entry.heldLonger", "Team", d.page.TeamName(entry.Longer.Value))
	case entry.Longer.Set:
		id = "entry.sharePlace"
	case entry.Type == game.TypeSchedule && entry.StartAt.Set:
		return t(ctx, "entry.schedule", "Time", (entry.StartAt.Value.Since(entry.At) + rules.Second/2).String())
	case entry.Type == game.TypeSchedule:
		id = "entry.schedule.cancelled"
	case entry.IsPenalty():
		id = "entry.penalty"
	case entry.Type == game.TypeReopen && entry.Until.Value > 0:
		return t(ctx, "entry.reopen.until", "Time", entry.Until.Value.String())
	case entry.Type == game.TypeReopen && entry.Minutes.Value == 0:
		id = "entry.reopen.open"
	}
	text := t(ctx, id,
		"Team", d.page.TeamName(entry.Team.Or(1)),
		"By", d.page.TeamName(entry.By.Or(1)),
		"Colour", cards.ColourName(ctx, entry.Colour.Value),
		"Number", entry.Number.Value,
		"Count", entry.Paid.Or(entry.Minutes.Or(entry.Unrevealed.Value)),
		"Reason", entry.Reason.Value,
	)
	if terms := d.termsOf(ctx, entry); terms != "" {
		text += " (" + terms + ")"
	}
	return text
}

func (d *Desk) termsOf(ctx context.Context, ruling *game.Entry) string {
	var terms []string
	if ruling.Type == game.TypeRuling && ruling.Unrevealed.Set {
		terms = append(terms, t(ctx, "entry.ruling.unrevealed", "Count", ruling.Unrevealed.Value))
	}
	if ruling.OutAt.Set && ruling.Unrevealed.Value == 0 {
		out := game.Span{From: ruling.Earliest.Or(ruling.OutAt.Value), To: ruling.OutAt.Value}
		terms = append(terms, t(ctx, "board.heldUntil")+" "+d.during(out))
	}
	if ruling.Playoff.Set {
		terms = append(terms, t(ctx, "entry.ruling.playoff", "Count", ruling.Playoff.Value))
	}
	return strings.Join(terms, ", ")
}
