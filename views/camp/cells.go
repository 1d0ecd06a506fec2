package camp

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	game "campref/rules/camp"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/i18n"
)

// cellField names a cell's field. No id has a full stop in it.
func cellField(cell game.Cell) string {
	return fmt.Sprintf("cell.%s.%s.%d.%d.%s", cell.Activity.ID, cell.On, cell.Team, cell.Child, cell.Kind)
}

// shownField names the field that holds what a cell showed before anything was typed into it.
func shownField(field string) string { return "shown." + field }

// findCell reads a cellField. It finds nothing if the activity has gone, or now takes another kind of value.
func (p pages) findCell(field string) (game.Cell, bool) {
	parts := strings.Split(field, ".")
	if len(parts) != 6 {
		return game.Cell{}, false
	}
	card, isCard := p.findScorecard(parts[1] + "." + parts[2])
	team, isTeam := p.FindTeam(parts[3])
	child, _ := strconv.Atoi(parts[4])
	if !isCard || !isTeam {
		return game.Cell{}, false
	}
	cell := card.Cell(team, gamelog.ChildID(child))
	if game.CellKind(parts[5]) == game.AdjustmentCell {
		cell = cell.Adjusting()
	}
	return cell, cell.Kind == game.CellKind(parts[5])
}

// touchedFields lists the cells whose text differs from what the page showed. A Save changes no other.
func touchedFields(values url.Values) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(values)), func(field string) bool {
		return !strings.HasPrefix(field, "cell.") || strings.TrimSpace(values.Get(field)) == values.Get(shownField(field))
	})
}

// typedCells is what a form's touched cells come to.
type typedCells struct {
	values  url.Values
	typings []game.Typing
	queries map[string]*query // by field
}

func (p pages) readCells(ctx context.Context, values url.Values) typedCells {
	typed := typedCells{values: values, queries: map[string]*query{}}
	var fields []string // of the typings
	for _, field := range touchedFields(values) {
		cell, exists := p.findCell(field)
		if !exists {
			if strings.TrimSpace(values.Get(field)) != "" {
				typed.queries[field] = &query{Text: t(ctx, "grid.gone")}
			}
			continue
		}
		typing, asked := p.readCell(ctx, values, field, cell)
		held, _ := cell.Holds()
		switch {
		case asked != nil:
			typed.queries[field] = asked
		case p.state.Entry(typing.ID) == nil && (!cell.Replaces() || typing.Content != held):
			typed.typings, fields = append(typed.typings, typing), append(fields, field)
		}
	}
	for i, typing := range typed.typings {
		if !typing.Confirmed && typing.IsOdd(typed.typings) {
			typed.queries[fields[i]] = valueField{typing.Cell}.ask(ctx, t(ctx, "say.grid.ask.odd"), []game.Content{typing.Content})
		}
	}
	return typed
}

func (p pages) readCell(ctx context.Context, values url.Values, field string, cell game.Cell) (game.Typing, *query) {
	input, text := valueField{cell}, strings.TrimSpace(values.Get(field))
	// The id follows from this cell alone, so the cell is saved once even if the form comes again with more in it.
	typing := game.Typing{Cell: cell, ID: newID(game.TypeScore, url.Values{field: {text}, views.TokenField: values[views.TokenField]})}
	meanings, question, err := input.meanings(text)
	if err != nil {
		return typing, &query{Text: views.Explain(ctx, err)}
	}
	question = t(ctx, question)
	held, entry := cell.Holds()
	unseen := entry != nil && input.text(ctx, held) != values.Get(shownField(field)) && !slices.Contains(meanings, held)
	if unseen {
		question = t(ctx, "say.grid.ask.second", "Name", p.StationName(ctx, entry.Owner), "Value", input.text(ctx, held))
		meanings = append(meanings, held)
	}
	chosen, answered := input.answer(values, field, meanings)
	switch {
	case answered:
		typing.Content, typing.Confirmed = chosen, true
	case len(meanings) > 1:
		return typing, input.ask(ctx, question, meanings)
	default:
		typing.Content = meanings[0]
	}
	return typing, nil
}

// cellRecords is the Records of a form with cells.
func (p pages) cellRecords(ctx context.Context) func(url.Values) ([]rules.Draft, error) {
	return func(values url.Values) ([]rules.Draft, error) {
		typed := p.readCells(ctx, values)
		if len(typed.queries) > 0 {
			return nil, errQueried
		}
		leader, err := views.ReadNumber(values, "leader")
		note := strings.TrimSpace(values.Get("note"))
		for i := range typed.typings {
			typed.typings[i].Leader, typed.typings[i].Note = leader, rules.Optional[string]{Value: note, Set: note != ""}
		}
		return p.state.TypeIn(typed.typings), err
	}
}

// cellsForm saves the grid. Its own page appears only if the grid is refused, and lists the cells that were typed into.
func (p pages) cellsForm(ctx context.Context, day string) views.Form {
	desk := p.dayPath(game.Day(day), "")
	return p.withoutReviewUntilEnd(views.Form{
		Title: t(ctx, "grid.check"), Button: t(ctx, "save"), Next: desk, Back: desk, Records: p.cellRecords(ctx),
		Fields: func(values url.Values) templ.Component { return p.touchedCells(p.readCells(ctx, values)) },
	})
}

// cellData is what the grid's script needs to query a value as it is typed.
type cellData struct {
	Column     string         `json:"column"`
	Kind       game.CellKind  `json:"kind"`
	Scoring    game.Scoring   `json:"scoring"`
	Unit       game.Unit      `json:"unit"`
	Unfinished bool           `json:"unfinished,omitempty"`
	Child      bool           `json:"child,omitempty"`
	NeedsSign  bool           `json:"needsSign,omitempty"`
	LastPlace  int            `json:"lastPlace,omitempty"`
	Results    []rules.Points `json:"results,omitempty"`
	Holds      string         `json:"holds,omitempty"`
	// From names the leader who gave what the cell holds.
	From string `json:"from,omitempty"`
}

func (p pages) cellData(ctx context.Context, cell game.Cell) cellData {
	held, entry := cell.Holds()
	data := cellData{
		Column: fmt.Sprint(columnKey(cell.Scorecard), ".", cell.Kind), Kind: cell.Kind, Scoring: cell.Activity.Scoring, Unit: cell.Unit(),
		Unfinished: cell.TakesUnfinished(), Child: cell.Child != 0, NeedsSign: cell.NeedsSign(), Holds: valueField{cell}.text(ctx, held),
	}
	if cell.Kind == game.PlaceCell {
		data.LastPlace = len(p.Setup.Teams)
	} else if cell.Kind != game.AdjustmentCell {
		data.Results = cell.Values()
	}
	if entry != nil && entry.Owner != rules.Organiser {
		data.From = p.StationName(ctx, entry.Owner)
	}
	return data
}

// texts returns what a cell's field holds, and what the cell showed. A cell that was not touched shows its present content.
func (c typedCells) texts(field, holds string) (text, shown string) {
	text, shown = c.values.Get(field), c.values.Get(shownField(field))
	if strings.TrimSpace(text) == shown {
		return holds, holds
	}
	return text, shown
}

func columnKey(card game.Scorecard) string { return string(card.Activity.ID) + "." + string(card.Day) }

// entrantName names a cell's team or child.
func (p pages) entrantName(cell game.Cell) string {
	if cell.Child == 0 {
		return p.TeamName(cell.Team)
	}
	if entries := cell.Entries(); cell.Child < 0 && len(entries) > 0 { // a restore has taken the child away
		return entries[0].ChildAddedAs.Value
	}
	return p.state.Child(cell.Child).Name
}

func (p pages) cellLabel(ctx context.Context, cell game.Cell) string {
	parts := []string{p.entrantName(cell), cell.Activity.Name}
	if cell.Kind == game.AdjustmentCell {
		parts = append(parts, t(ctx, "leader.adjustment"))
	}
	return i18n.Join(ctx, parts, " · ")
}

func cellPlaceholder(ctx context.Context, cell game.Cell) string {
	switch {
	case cell.Kind == game.AdjustmentCell:
		return "+ / −"
	case cell.Kind == game.PlaceCell:
		return ""
	case cell.Running(cell.Team, cell.Child) != nil:
		return t(ctx, "say.leader.running")
	case cell.Kind == game.AddingCell:
		return "+"
	default:
		return ""
	}
}

// goneCellLabel names a cell that no longer exists, as far as its field tells.
func (p pages) goneCellLabel(ctx context.Context, field string) string {
	var names []string
	if parts := strings.Split(field, "."); len(parts) > 3 {
		if team, exists := p.FindTeam(parts[3]); exists {
			names = append(names, p.TeamName(team))
		}
		if activity := p.state.Entry(rules.RecordID(parts[1])); activity != nil {
			names = append(names, activity.Name.Value)
		}
	}
	return i18n.Join(ctx, names, " · ")
}
