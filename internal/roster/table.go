package roster

import (
	"cmp"
	"slices"
	"strings"
)

// tableEntries reads a list with a column of teams, or with OneTeam a list of people alone.
func (r *reader) tableEntries(rows []row, header int) ([]entry, error) {
	l, err := r.tableLayout(rows, header)
	if err != nil {
		return nil, err
	}
	body := r.rowsWithNames(l)
	var entries []entry
	var above string
	var carried []string
	isMerged := l.mergedCells(body)
	for _, row := range body {
		if r.Text && l.header.cells != nil && row.width() > len(l.header.cells) {
			return nil, invalid("row %d has more cells than there are headings; put quotes round a name with a separator in it", row.number).
				Because("roster.ragged", "Row", row.number)
		}
		team, people := row.cell(l.team), l.people(row)
		switch {
		case l.team == noTeams:
			team = r.options.OneTeam
		case people == nil:
		case ditto().MatchString(team), slices.Contains(row.merged, l.team):
			team = above
		case team == "" && isMerged && above != "" && !row.apart:
			team, carried = above, append(carried, people[0].name)
		case nothing().MatchString(team):
			team = ""
		}
		entries, above = appendTeam(entries, row.number, team, people), team
	}
	if carried != nil {
		names := excerpt(carried...)
		r.note(invalid("these have no team beside them, and are put in the team above: %s", names).Because("roster.note.merged", "Names", names))
	}
	r.noteMixedTeams(l, body)
	return entries, nil
}

// appendTeam adds a team, and the people in it.
func appendTeam(entries []entry, number int, team string, people []entry) []entry {
	if people == nil {
		return append(entries, entry{row: number, team: team})
	}
	for _, person := range people {
		person.row, person.team = number, team
		entries = append(entries, person)
	}
	return entries
}

func (r *reader) tableLayout(rows []row, header int) (l layout, err error) {
	l.body = rows
	if r.Text && r.options.Column == WholeLine {
		if l.team = rows[0].start(); r.options.OneTeam != "" {
			l.team, l.fields = noTeams, []field{{columns: []int{l.team}}}
		}
		return l, nil
	}
	if header >= 0 {
		l.header, l.body = rows[header], rows[header+1:]
		if len(l.header.filled()) == 1 && l.header.has(groupName, unitName) {
			r.leaveOut(rows[:header+1]) // a lone "Crew" may have been meant as a team
		} else {
			r.leaveOut(rows[:header])
		}
		l.joinSubheadings()
	}
	if l.team, err = r.teamColumn(l, usedColumns(l.rows())); err != nil {
		return l, err
	}
	if header < 0 && r.options.Column == "" {
		if len(rows) > 2 && rows[1].apart && !rows[2].apart {
			names := excerpt(rows[0].filled()...)
			r.note(invalid("the first row may be a title: %s", names).Because("roster.note.title", "Names", names))
		}
		if r.options.OneTeam != "" {
			l.team, l.fields = noTeams, []field{{columns: []int{l.team}}} // the one column of names
			return l, nil
		}
	}
	return l, r.findMembers(&l)
}

// joinSubheadings takes in a second row of headings, as "Surname" and "First name" are under "Child".
func (l *layout) joinSubheadings() {
	if len(l.body) == 0 || !l.body[0].has(surname) || !l.body[0].has(givenName) {
		return
	}
	under := l.body[0]
	cells := make([]string, max(len(l.header.cells), len(under.cells)))
	for column := range cells {
		cells[column] = cmp.Or(under.cell(column), l.header.cell(column))
	}
	l.header.cells, l.body = cells, l.body[1:]
}

// rowsWithNames returns the rows that name a team or a member, and notes the others.
func (r *reader) rowsWithNames(l layout) (named []row) {
	var left []row
	headings := l.header.key()
	for i, row := range l.body {
		people, first, last := l.people(row), row.filled()[0], i == len(l.body)-1
		switch {
		case row.key() == headings:
		case people == nil && (row.cell(l.team) == "" || l.fields != nil && nothing().MatchString(row.cell(l.team))),
			l.fields != nil && row.isTotal(people),
			l.header.cells != nil && (last && total().MatchString(first) || strings.HasPrefix(first, "# ")):
			left = append(left, row)
		default:
			named = append(named, row)
		}
	}
	r.leaveOut(left)
	return named
}

// mergedCells reports whether a blank team means the team above: each team is written once, and its rows plainly
// follow. It does not in a workbook that has really merged the team's cells, since each row then says so itself.
func (l layout) mergedCells(body []row) bool {
	if !namesEachTeamOnce(body, l.team) || slices.ContainsFunc(body, func(r row) bool { return slices.Contains(r.merged, l.team) }) {
		return false
	}
	var followed []bool
	lead := 0
	for i, row := range body {
		if row.cell(l.team) == "" {
			continue
		}
		follows := i+1 < len(body) && body[i+1].cell(l.team) == ""
		if followed = append(followed, follows); follows {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0 || lead == 0 && followed != nil && followed[0]
}

// namesEachTeamOnce reports whether no team appears in two rows.
func namesEachTeamOnce(rows []row, column int) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		key := teamKey(row.cell(column))
		if key != "" && seen[key] {
			return false
		}
		seen[key] = true
	}
	return true
}

// stackTables puts tables that stand side by side under the same headings one below the other.
func stackTables(rows []row) []row {
	header := findHeader(rows)
	if header < 0 || rows[header].width() > maxColumns {
		return rows
	}
	top := rows[header]
	var starts []int
	for column := range top.width() {
		if top.cell(column) == top.cell(top.start()) {
			starts = append(starts, column)
		}
	}
	starts = append(starts, maxColumns+1)
	first := top.part(starts[0], starts[1])
	if len(starts) < 3 || !first.has(append(teamRoles, unitName)...) {
		return rows
	}
	stacked := slices.Clone(rows[:header])
	for i, start := range starts[:len(starts)-1] {
		if top.part(start, starts[i+1]).key() != first.key() {
			return rows
		}
		stacked = append(stacked, strip(rows[header:], start, starts[i+1])...)
	}
	return stacked
}

// strip returns what rows have from one column up to another.
func strip(rows []row, from, to int) (parts []row) {
	for _, row := range rows {
		if part := row.part(from, to); part.width() > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}
