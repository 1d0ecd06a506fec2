package desk

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
)

const historyPageSize = 100

// Log gives a game that keeps a gamelog its history, and the forms that correct it.
type Log[E gamelog.Entry] struct {
	Game    views.Game
	Records *gamelog.Records[E]
	Words   EntryWords[E]
	// OnGameClock is set if the entries' times are readings of the game's clock, and not dates with a time of day.
	OnGameClock bool
}

// EntryWords is how a game shows its own records.
type EntryWords[E gamelog.Entry] interface {
	// When says at what time an entry was made.
	When(ctx context.Context, entry E) string
	// What words an entry that is neither a correction nor a change of the teams.
	What(ctx context.Context, entry E) string
	// Badge is a small picture beside an entry, or nil.
	Badge(entry E) templ.Component
}

// Describe words any entry.
func (l Log[E]) Describe(ctx context.Context, entry E) string {
	head := entry.Head()
	if !head.IsCorrection() {
		return l.what(ctx, entry)
	}
	id := "entry." + string(head.Type)
	if head.Type == gamelog.TypeVoid && l.Records.Entry(entry.Common().Record.Value).Head().Type == gamelog.TypeVoid {
		id = "entry.restore"
	}
	return t(ctx, id, "Entry", l.what(ctx, l.Records.Subject(entry)))
}

func (l Log[E]) what(ctx context.Context, entry E) string {
	if gamelog.ChangesTeams(entry) {
		return l.describeTeamChange(ctx, entry)
	}
	return l.Words.What(ctx, entry)
}

// History is one page of the log, with the links that filter it at its side.
func (l Log[E]) History(query url.Values) []views.Region {
	filter := views.FilterOf(query)
	return []views.Region{{ID: "history", Content: l.page(filter)}, {ID: "filters", Content: Filters(l.Game, filter, true), Side: true}}
}

// newestFirst lists the records that a filter lets through. The ceremony's steps are not play, and are left out.
func (l Log[E]) newestFirst(filter views.Filter) []E {
	history := slices.DeleteFunc(l.Records.History(), func(entry E) bool {
		head := entry.Head()
		return head.Type == gamelog.TypeCeremony ||
			filter.Station != rules.Public && head.Owner != filter.Station || filter.Device != "" && head.Device != filter.Device
	})
	slices.Reverse(history)
	return history
}

// DeviceForms remove, or bring back, all that one device wrote.
func (l Log[E]) DeviceForms() views.Forms {
	action := func(title string, drafts func(device string) []rules.Draft) views.FormOpener {
		return func(ctx context.Context, device string) (views.Form, bool) {
			return views.Action(t(ctx, title), drafts(device)...), device != ""
		}
	}
	return views.Forms{
		"void-device":    action("history.voidAll", l.Records.VoidDevice),
		"restore-device": action("history.restoreAll", l.Records.RestoreDevice),
	}
}

// RecordForm removes or restores one record. Fix has the Values, Fields and Records that correct the record, if the
// record can be corrected.
func (l Log[E]) RecordForm(ctx context.Context, entry E, fix views.Form) views.Form {
	head := entry.Head()
	fixable := fix.Records != nil && !head.Void && !head.IsCorrection()
	form := views.Form{Title: t(ctx, "form.record"), Tab: views.TabHistory, Values: fix.Values, Others: VoidButton(t(ctx, "say.station.remove"))}
	form.Leave = t(ctx, "form.leave") // in Czech and Russian, "Cancel" is also the word for removing the entry
	form.Fields = func(values url.Values) templ.Component {
		if fixable {
			return templ.Join(l.Entries(entry), fix.Fields(values))
		}
		return l.Entries(entry)
	}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		switch {
		case values.Get("do") == "void":
			return gamelog.Void(entry), nil
		case values.Get("do") == "restore":
			return l.Records.Restore(entry), nil
		case fix.Records == nil:
			return nil, views.ErrOvertaken
		default:
			return fix.Records(values)
		}
	}
	switch {
	case head.Type == gamelog.TypeAddTeam:
		form.Others = TeamsLink(l.Game.ID, "button")
	case !head.CanBeVoided() && !fixable:
		form.Others = nil
	case head.Void:
		form.Others = restoreButton()
	case head.IsCorrection():
		form.Others = VoidButton(t(ctx, "form.undoCorrection"))
	case fixable:
		form.Button = t(ctx, "save")
	}
	return form
}

// Table is the log for a spreadsheet. A game may add columns of its own, with their cells for each entry.
func (l Log[E]) Table(ctx context.Context, columns []string, cells func(E) []rules.Cell) views.Table {
	when, whenCell := "moment", rules.TextCell[string]
	if l.OnGameClock {
		when, whenCell = "clock", rules.TimeCell
	}
	table := views.NewTable(ctx, "log", slices.Concat([]string{when, "what", "sender", "state"}, columns, []string{"id", "type", "stamp", "fields"})...)
	for _, entry := range l.Records.History() {
		head, state := entry.Head(), rules.Cell{}
		if head.Void {
			state.Text = t(ctx, "history.void")
		} else if head.Fixed {
			state.Text = t(ctx, "history.fixed")
		}
		row := []rules.Cell{
			whenCell(l.Words.When(ctx, entry)), rules.TextCell(l.Describe(ctx, entry)),
			rules.TextCell(l.Game.StationName(ctx, head.Sender)), state,
		}
		if cells != nil {
			row = append(row, cells(entry)...)
		}
		table.Rows = append(table.Rows, append(row, rules.TextCell(head.ID), rules.TextCell(head.Type),
			rules.NumberCell(head.At), rules.TextCell(string(rules.Encode(entry.Body())))))
	}
	return table
}

// PageOf returns one page of a list, and whether there are more.
func PageOf[T any](list []T, page, size int) (shown []T, more bool) {
	from, to := min(page*size, len(list)), min((page+1)*size, len(list))
	return list[from:to], to < len(list)
}
