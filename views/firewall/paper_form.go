package firewall

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// maxLogLines leaves room in one batch for the clock's records and the count.
const maxLogLines = 400

// paperForm types in a station's paper log.
type paperForm struct {
	*desk
	station rules.Station
}

func (d *desk) paperForm(ctx context.Context, subject string) (views.Form, bool) {
	station, err := rules.ParseStation(subject)
	if err != nil || !slices.Contains(game.Kind.Stations(d.setup), station) {
		return views.Form{}, false
	}
	f := paperForm{d, station}
	return views.Form{
		Title:   t(ctx, "typeIn.title", "Station", views.StationName(ctx, d.setup, station)),
		Button:  t(ctx, "save"),
		Values:  d.lengthValues(),
		Fields:  f.Fields,
		Records: f.Records,
	}, true
}

func (f paperForm) Fields(values url.Values) templ.Component { return paperFields(f, values) }

func (f paperForm) Records(values url.Values) ([]rules.Object, error) {
	lines := strings.Split(values.Get("lines"), "\n")
	read := f.reader(values)
	count := read.number("unrevealed")
	if strings.TrimSpace(values.Get("lines")) == "" && !count.Set && read.err == nil {
		return nil, rules.Errorf(rules.Invalid, "nothing was typed").Because("log.empty")
	}
	digest := sha256.Sum256([]byte(f.station.String() + values.Encode()))
	log := &transcript{
		desk:     f.desk,
		station:  f.station,
		prefix:   fmt.Sprintf("paper-%x-", digest[:10]),
		momentOf: f.state.Clock.MomentOf,
		matched:  map[rules.RecordID]bool{},
	}
	for _, entry := range f.recorded() {
		log.play = append(log.play, stamped{entry.ID, entry.At, game.Draft{Type: entry.Type, Fields: entry.Fields}})
	}

	var records []any
	if !f.started() {
		start, clock, err := f.pastClock(read.number("minutes").Value)
		read.err = cmp.Or(read.err, err)
		records, log.momentOf = clock, start.Add
	}
	if read.err != nil {
		return nil, read.err
	}
	for i, line := range lines {
		if words := strings.Fields(line); len(words) > 0 {
			if err := log.take(words); err != nil {
				return nil, rules.Errorf(rules.Invalid, "line %d: %v", i+1, err).
					Because("log.line", "Number", i+1, "Text", strings.Join(words, " "), "Reason", err)
			}
		}
		if len(log.added) > maxLogLines {
			return nil, rules.Errorf(rules.Limit, "the log is over %d lines", maxLogLines).Because("log.long", "High", maxLogLines)
		}
	}
	records = append(records, log.added...)
	if count.Set && count != f.counted() {
		records = append(records, game.Draft{Type: game.TypeCount, Fields: game.Fields{Team: rules.Some(f.station.Team), Unrevealed: count}})
	}
	return objects(records...), nil
}

func (f paperForm) started() bool { return len(f.Clock.Runs) > 0 }

// pastClock returns the records that give a game played wholly on paper a clock: one that ran for
// so many minutes up to the end, or up to now.
func (f paperForm) pastClock(minutes int) (start rules.Stamp, records []any, err error) {
	if len(f.state.Tally.Play) > 0 {
		// Phones have stamped that play, and only the true start puts the paper's times in line with it.
		return 0, nil, rules.Errorf(rules.Invalid, "the game has play but no start").Because("log.unstarted")
	}
	end := min(f.now, f.state.Clock.End())
	start = end.Add(-rules.Millis(minutes) * rules.Minute)
	return start, []any{
		map[string]any{"type": game.TypeStart, "at": start},
		game.Draft{Type: game.TypeLength, Fields: game.Fields{Minutes: rules.Some(minutes)}},
	}, rules.CheckRange("minutes", minutes, 1, game.MaxMinutes)
}

// recorded lists the play that the station has, in the order of its stamps.
func (f paperForm) recorded() []*game.Entry {
	return slices.DeleteFunc(slices.Clone(f.desk.Records), func(entry *game.Entry) bool {
		return entry.Owner() != f.station || entry.Void || !entry.IsPlay()
	})
}

func (f paperForm) counted() rules.Optional[int] {
	for _, team := range f.Teams {
		if team.ID == f.station.Team {
			return team.Count
		}
	}
	return rules.Optional[int]{}
}

// example shows each kind of line with this game's own names.
func (f paperForm) example(ctx context.Context) string {
	colour := colourName(ctx, f.Settings.Colours[0])
	other := f.setup.Teams[int(f.station.Team)%len(f.setup.Teams)]
	if f.station == rules.Vendor {
		return fmt.Sprintf("0:10 %s %s\n0:15 2 %[2]s", other, colour)
	}
	return fmt.Sprintf("0:20 %s 3\n1:00 %s 1 2\n1:10 %[2]s 1 3 + 2\n1:30 %[1]s 1\n1:45 ? 1", colour, other)
}
