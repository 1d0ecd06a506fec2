package roster

import (
	"slices"
	"strconv"

	"campref/rules"
)

const maxColumns = 256

// noTeams is the teams' column in a list that has only people.
const noTeams = -1

// layout says which rows and columns hold the names of teams and members.
type layout struct {
	header row // without cells if there are no headings
	body   []row
	team   int // or noTeams
	// parts are the columns that make up one member's name. Each of lists holds whole names.
	parts, lists []int
}

func (r *reader) layoutOf(rows []row) (l layout, err error) {
	l.body = rows
	header := findHeader(rows)
	r.Headed = header >= 0
	if r.Text && r.options.Column == WholeLine {
		if r.options.OneTeam != "" {
			l.team, l.parts = noTeams, []int{0}
		}
		return l, nil
	}
	if header < 0 {
		header = r.chosenHeader(rows)
	}
	if header >= 0 {
		l.header, l.body = rows[header], rows[header+1:]
		if len(l.header.filled()) == 1 && l.header.has(groupName, unitName) {
			r.leaveOut(rows[:header+1]) // a lone "Crew" may have been meant as a team
		} else {
			r.leaveOut(rows[:header])
		}
	}
	used, err := r.listColumns(rows[max(header, 0):])
	if err != nil {
		return l, err
	}
	if l.team, err = r.teamColumn(l, used); err != nil {
		return l, err
	}
	if r.options.OneTeam != "" && r.options.Column == "" && l.header.cells == nil {
		l.team, l.parts = noTeams, []int{l.team} // the one column of names
		return l, nil
	}
	others := slices.DeleteFunc(used, func(column int) bool { return column == l.team })
	if l.parts, l.lists, err = r.memberColumns(l.header, l.team, others); err != nil {
		return l, err
	}
	var unread []string
	for _, column := range others {
		if !slices.Contains(l.parts, column) && !slices.Contains(l.lists, column) {
			unread = append(unread, label(rows[max(header, 0):], column))
		}
	}
	if names := excerpt(unread...); names != "" {
		r.note(invalid("these columns are not used: %s", names).Because("roster.note.columns", "Names", names))
	}
	return l, nil
}

// chosenHeader finds a row of headings that is recognisable only from the options.
func (r *reader) chosenHeader(rows []row) int {
	if _, err := strconv.Atoi(r.options.Column); err != nil && r.options.Column != "" {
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

// listColumns offers the columns that hold anything, and returns them.
func (r *reader) listColumns(rows []row) (used []int, err error) {
	width := 0
	for _, row := range rows {
		if width = max(width, row.width()); width > maxColumns {
			return nil, errWide
		}
	}
	for column := range width {
		if sample := label(rows, column); sample != "" {
			used = append(used, column)
			r.Columns = append(r.Columns, Choice{strconv.Itoa(column + 1), sample})
		}
	}
	return used, nil
}

var errWide = rules.Errorf(rules.Limit, "the list is over the limit of %d columns; keep only the teams and names", maxColumns).
	Because("roster.wide", "High", maxColumns)

// label returns the first cell of a column that is not blank.
func label(rows []row, column int) string {
	for _, row := range rows {
		if cell := row.cell(column); cell != "" {
			return excerpt(cell)
		}
	}
	return ""
}

func (r *reader) columnNames() string {
	var names []string
	for _, column := range r.Columns {
		names = append(names, column.Sample)
	}
	return excerpt(names...)
}

func (r *reader) chosenColumn(question Question, header row, choice string) (int, error) {
	if number, err := strconv.Atoi(choice); err == nil && slices.ContainsFunc(r.Columns, func(c Choice) bool { return c.Value == choice }) {
		return number - 1, nil
	}
	if column := header.find(choice); column >= 0 {
		return column, nil
	}
	return 0, r.ask(question, invalid("there is no column %s; the columns are %s", rules.Quote(choice), r.columnNames()).
		Because("roster.column.missing", "Name", excerpt(choice), "Names", r.columnNames()))
}

func (r *reader) memberColumns(header row, team int, others []int) (parts, lists []int, err error) {
	headed := func(wanted role) []int {
		return slices.DeleteFunc(header.columns(wanted), func(column int) bool { return column == team })
	}
	full, given, family, lists := headed(fullName), headed(givenName), headed(surname), headed(nameList)
	parts = slices.Concat(full, given, family)
	switch {
	case r.options.Members == NoMembers:
		return nil, nil, nil
	case r.options.Members != "":
		column, err := r.chosenColumn(WhichMembers, header, r.options.Members)
		if slices.Contains(lists, column) {
			return nil, []int{column}, err
		}
		return []int{column}, nil, err
	case header.cells == nil && r.options.Column == "":
		return nil, nil, nil // any other column holds the teams' numbers
	case header.cells == nil:
		return nil, others, nil
	case len(parts) == 0:
		return nil, lists, nil
	case len(lists) == 0 && len(parts) == 1:
		return parts, nil, nil
	case len(lists) == 0 && len(given) == 1 && len(family) == 1:
		return []int{given[0], family[0]}, nil, nil
	case len(lists) == 0 && len(parts) == 2 && len(full) == 1 && len(family) == 1:
		return parts, nil, nil
	}
	names := header.names(slices.Concat(parts, lists))
	return nil, nil, r.ask(WhichMembers, invalid("several columns could hold the members: %s", names).
		Because("roster.members.several", "Names", names))
}

func (r row) names(columns []int) string {
	var names []string
	for _, column := range columns {
		names = append(names, r.cell(column))
	}
	return excerpt(names...)
}
