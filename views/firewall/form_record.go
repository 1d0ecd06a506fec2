package firewall

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/firewall/cards"

	game "campref/rules/firewall"
	"campref/views"
)

// fixForm corrects the fields and the time of a record.
func (d *Desk) fixForm(entry *game.Entry) views.Form {
	return views.Form{
		Values: d.recordValues(entry),
		Fields: func(values url.Values) templ.Component { return recordFields(d, entry, values) },
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			changes := read.changes()
			if len(rules.FieldNames(changes)) == 0 {
				return nil, nil
			}
			return d.state.Correct(entry, changes, d.now)
		}),
	}
}

// recordValues holds each field that the record has, and all of them again under "shown". A card's
// number is left blank, because the page may be in view of children.
func (d *Desk) recordValues(entry *game.Entry) url.Values {
	values := d.timeValues("newAt", entry.At)
	var fields map[string]any
	_ = json.Unmarshal(rules.Encode(entry.Fields), &fields) // it is a JSON object
	for name, value := range fields {
		values.Set(name, fmt.Sprint(value))
	}
	if entry.Type == game.TypeCard {
		values.Set("number", "")
	}
	values.Del("earliest")
	if span := entry.Span(); span.From < span.To {
		maps.Copy(values, d.timeValues("earliest", span.From))
	}
	values.Set("shown", values.Encode())
	return values
}

// changes reads the fields that differ from what the form showed. The record may have been corrected
// while the form was open, and a field that was left alone must not undo that.
func (r *reader) changes() game.Fields {
	shown, _ := url.ParseQuery(r.values.Get("shown")) // without it, every field counts as changed
	changed := r.reader(maps.Clone(r.values))
	maps.DeleteFunc(changed.values, func(name string, _ []string) bool { return r.values.Get(name) == shown.Get(name) })
	fields := game.Fields{
		Team:       changed.team("team"),
		By:         changed.team("by"),
		Card:       text[rules.RecordID](changed.values, "card"),
		Colour:     text[game.Colour](changed.values, "colour"),
		Number:     changed.number("number"),
		Hit:        rules.Optional[bool]{Value: changed.values.Get("hit") == "true", Set: changed.values.Has("hit")},
		Paid:       changed.number("paid"),
		Unrevealed: changed.number("unrevealed"),
		Minutes:    changed.number("minutes"),
	}
	fields.NewAt, fields.Earliest = changed.moment("newAt"), changed.moment("earliest")
	if changed.values.Has("earliest") && !fields.Earliest.Set {
		// A fix cannot remove a field, but an earliest moment that lies after the stamp is ignored.
		fields.Earliest = rules.Some(rules.Forever - 1)
	}
	r.fail(changed.err)
	return fields
}

// slotLabel names a card by its place in the row: "2. red".
func slotLabel(ctx context.Context, index int, slot game.Slot) string {
	return strconv.Itoa(index+1) + ". " + cards.ColourName(ctx, slot.Colour)
}
