package firewall

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
)

// recordForm corrects, removes or restores one record.
type recordForm struct {
	*desk
	entry *game.Entry
}

func (recordForm) Title(ctx context.Context) string { return t(ctx, "form.record") }

// Values holds each field that the record has. A card's number is left blank, because the page may
// be in view of children.
func (f recordForm) Values() url.Values {
	values := f.timeValues("newAt", f.entry.At)
	var fields map[string]any
	_ = json.Unmarshal(rules.Encode(f.entry.Fields), &fields) // it is an object of plain values
	for name, value := range fields {
		values.Set(name, fmt.Sprint(value))
	}
	if f.entry.Type == game.TypeCard {
		values.Set("number", "")
	}
	if f.entry.OutAt.Set {
		maps.Copy(values, f.timeValues("outAt", f.entry.OutAt.Value))
	}
	return values
}

func (f recordForm) Fields(values url.Values) templ.Component { return recordFields(f, values) }

func (f recordForm) Records(values url.Values) ([]rules.Object, error) {
	switch values.Get("do") {
	case "void":
		return objects(voids(f.entry)...), nil
	case "restore":
		return objects(voids(f.removals()...)...), nil
	}

	// The fix names only what differs, so that it overrides nothing else.
	read := f.reader(values)
	typed := read.fields()
	if moment := read.moment("newAt"); moment.Value != f.entry.At {
		typed.NewAt = moment
	}
	both := objects(typed, f.entry.Fields)
	fix, old := both[0], both[1]
	maps.DeleteFunc(fix, func(name string, value json.RawMessage) bool { return string(value) == string(old[name]) })
	if len(fix) == 0 {
		return nil, read.err
	}
	fix["type"], fix["record"] = rules.Encode(game.TypeFix), rules.Encode(f.entry.ID)
	return []rules.Object{fix}, read.err
}

// removals lists the voids that keep the record void.
func (f recordForm) removals() []*game.Entry {
	var removals []*game.Entry
	for _, entry := range f.desk.Records {
		if entry.Type == game.TypeVoid && entry.Record.Value == f.entry.ID && !entry.Void {
			removals = append(removals, entry)
		}
	}
	return removals
}
