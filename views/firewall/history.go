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

// voidAll removes what one device wrote, such as a phone whose entries another has repeated. Its own
// corrections go too, unless they are of its own records: removing such an undo would bring nothing back.
func (d *desk) voidAll(ofDevice []*game.Entry) []any {
	return voids(slices.DeleteFunc(slices.Clone(ofDevice), func(entry *game.Entry) bool {
		return entry.Void || entry.IsCorrection() && d.state.Subject(entry).Device == entry.Device
	})...)
}

// restoreAll takes back the organiser's removals of one device's records.
func (d *desk) restoreAll(ofDevice []*game.Entry) []any {
	named := map[rules.RecordID]bool{}
	for _, entry := range ofDevice {
		named[entry.ID] = true
	}
	return voids(slices.DeleteFunc(slices.Clone(d.Records), func(entry *game.Entry) bool {
		return entry.Type != game.TypeVoid || entry.Void || entry.Sender != rules.Organiser || !named[entry.Record.Value]
	})...)
}

func (d *desk) latestEntries() []*game.Entry {
	latest := slices.Clone(d.Records[max(0, len(d.Records)-latestShown):])
	slices.Reverse(latest)
	return latest
}

// entry returns a record of the log with its corrections applied, or nil.
func (d *desk) entry(id rules.RecordID) *game.Entry {
	if d.byID == nil {
		d.byID = make(map[rules.RecordID]*game.Entry, len(d.Records))
		for _, entry := range d.Records {
			d.byID[entry.ID] = entry
		}
	}
	return d.byID[id]
}

// when places a moment on the game clock, or says how far outside the game it lies.
func (d *desk) when(moment rules.Stamp) string {
	clock := d.state.Clock
	switch {
	case moment > clock.End():
		return "+" + moment.Since(clock.End()).String()
	case len(d.Clock.Runs) > 0 && moment < d.Clock.Runs[0].From:
		return "−" + d.Clock.Runs[0].From.Since(moment).String()
	default:
		return clock.At(moment).String()
	}
}

// cardOf returns the card that an entry is about, and whether its number is still a secret.
func (d *desk) cardOf(entry *game.Entry) (card game.OpenSlot, secret, found bool) {
	switch entry = d.state.Subject(entry); {
	case entry.Type == game.TypeSale:
		return game.OpenSlot{Colour: entry.Colour.Value}, false, true
	case entry.IsAttempt():
		entry = d.entry(entry.Card.Value)
	case entry.Type != game.TypeCard:
		return card, false, false
	}
	row := d.state.Tally.Team(entry.Team.Value).Row
	index := row.Find(entry.ID)
	return game.OpenSlot{Colour: entry.Colour.Value, Number: entry.Number}, index < 0 || !row[index].Turned(), true
}

// describe words an entry. It never names the number of a card.
func (d *desk) describe(ctx context.Context, entry *game.Entry) string {
	if entry.IsCorrection() {
		id := "entry." + string(entry.Type)
		if entry.Type == game.TypeVoid && d.entry(entry.Record.Value).Type == game.TypeVoid {
			id = "entry.restore"
		}
		return t(ctx, id, "Entry", d.describe(ctx, d.state.Subject(entry)))
	}
	id := "entry." + string(entry.Type)
	if entry.Type == game.TypeGuess && entry.Hit.Value {
		id = "entry.hit"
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
		terms = append(terms, t(ctx, "board.heldUntil")+" "+d.when(ruling.OutAt.Value))
	}
	if ruling.Playoff.Set {
		terms = append(terms, t(ctx, "entry.ruling.playoff", "Count", ruling.Playoff.Value))
	}
	return strings.Join(terms, ", ")
}
