package roster

import (
	"slices"
	"strconv"

	"campref/rules"
)

const maxColumns = 256

var errWide = rules.Errorf(rules.Limit, "the list is over the limit of %d columns; keep only the teams and names", maxColumns).
	Because("roster.wide", "High", maxColumns)

// noTeams is the teams' column in a list that has no such column.
const noTeams = -1

// layout says which rows and columns hold the names of teams and members.
type layout struct {
	header row // without cells if there are no headings
	body   []row
	team   int // or noTeams
	fields []field
	ranks  []int // the columns that may say who is a leader
}

// chosenHeader finds a row of headings that is recognisable only from the options.
func (r *reader) chosenHeader(rows []row) int {
	_, err := strconv.Atoi(r.options.Column)
	if err != nil && !slices.Contains([]string{"", WholeLine, EachColumn, Above, None}, r.options.Column) {
		return slices.IndexFunc(rows, func(candidate row) bool { return candidate.find(r.options.Column) >= 0 })
	}
	if r.options.Headed {
		return max(0, slices.IndexFunc(rows, func(candidate row) bool { return len(candidate.filled()) > 1 }))
	}
	return -1
}

// find returns the column with this heading, or -1.
func (r row) find(heading string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return rules.NameKey(cell) == rules.NameKey(heading) })
}

// usedColumns lists the columns that hold anything.
func usedColumns(rows []row) (used []int) {
	width := 0
	for _, row := range rows {
		width = max(width, row.width())
	}
	for column := range width {
		if label(rows, column) != "" {
			used = append(used, column)
		}
	}
	return used
}

func columnChoices(rows []row) (choices []Choice) {
	for _, column := range usedColumns(rows) {
		choices = append(choices, Choice{strconv.Itoa(column + 1), label(rows, column)})
	}
	return choices
}

// label returns the first cell of a column that is not blank.
func label(rows []row, column int) string {
	for _, row := range rows {
		if cell := row.cell(column); cell != "" {
			return excerpt(cell)
		}
	}
	return ""
}

func samples(choices []Choice) string {
	var names []string
	for _, choice := range choices {
		names = append(names, choice.Sample)
	}
	return excerpt(names...)
}

func (r *reader) chosenColumn(question Question, offered []Choice, header row, choice string) (int, error) {
	if number, err := strconv.Atoi(choice); err == nil && slices.ContainsFunc(offered, func(c Choice) bool { return c.Value == choice }) {
		return number - 1, nil
	}
	if column := header.find(choice); column >= 0 {
		return column, nil
	}
	return 0, r.ask(question, invalid("there is no column %s; the columns are %s", rules.Quote(choice), samples(offered)).
		Because("roster.column.missing", "Name", excerpt(choice), "Names", samples(offered)))
}

// rows are the headings and the body.
func (l layout) rows() []row { return append([]row{l.header}, l.body...) }

// holdsWords reports whether a column could hold names.
func (l layout) holdsWords(column int) bool {
	lead := 0
	for _, row := range l.body {
		if cell := row.cell(column); isWord(cell) && !amount().MatchString(cell) {
			lead++
		} else if cell != "" && !nothing().MatchString(cell) {
			lead--
		}
	}
	return lead > 0
}

func (r row) names(columns []int) string {
	var names []string
	for _, column := range columns {
		names = append(names, r.cell(column))
	}
	return excerpt(names...)
}
