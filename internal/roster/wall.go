package roster

import (
	"slices"
	"unicode/utf8"
)

// A wall is a list with a column for each team, as a camp hangs it on the wall.

// wallTop returns the row of the teams' names, which may lie below a title.
func wallTop(rows []row) int {
	for i, row := range rows {
		cells := len(row.filled())
		if isTitle := i+1 < len(rows) && rows[i+1].apart && len(rows[i+1].filled()) > cells; cells > 1 && !isTitle {
			return i
		}
	}
	return 0
}

// isWall reports whether rows are plainly a wall: the top row has only names like "Cabin 4", or the headings run down the side.
func isWall(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	rows = rows[wallTop(rows):]
	top := rows[0].filled()
	if side := sideColumn(rows); side == rows[0].start() && len(top) > 2 {
		if isTeamWord(headingKey(top[0])) && !rows[0].has(personRoles...) && slices.ContainsFunc(rows[1:], func(r row) bool { return roleOf(r.cell(side)) != unknown }) {
			return true
		}
		top = top[1:]
	}
	return len(top) > 1 && len(rows) > 1 && !slices.ContainsFunc(top, func(cell string) bool { return !isMarkedTeam(cell) })
}

// sideColumn returns the first column if it holds only numbers and headings, such as "Leader", or else -1.
func sideColumn(rows []row) int {
	side := rows[0].start()
	for _, row := range rows {
		side = min(side, row.start())
	}
	if rows[0].cell(side) == "" || isTeamWord(headingKey(rows[0].cell(side))) || label(rows[1:], side) != "" && !isMarkedTeam(rows[0].cell(side)) {
		if !slices.ContainsFunc(rows[1:], func(r row) bool {
			cell := r.cell(side)
			return isWord(cell) && roleOf(cell) == unknown && !total().MatchString(cell)
		}) {
			return side
		}
	}
	return -1
}

func (r *reader) wallEntries(rows []row) ([]entry, error) {
	top := wallTop(rows)
	found := blockList{titles: slices.Clone(rows[:top])}
	// More teams may follow below the first, named in the same way or after a blank row.
	const leastBand = 3
	start, marked := top, slices.ContainsFunc(rows[top].filled(), isMarkedTeam)
	startsBand := func(i int) bool {
		if marked {
			return slices.ContainsFunc(rows[i].filled(), isMarkedTeam)
		}
		return rows[i].apart && i-start >= leastBand
	}
	for i := top + 1; i <= len(rows); i++ {
		if i == len(rows) || i+1 < len(rows) && !rows[i+1].apart && startsBand(i) {
			found.addBand(rows[start:i])
			start = i
		}
	}
	names := found.names()
	r.note(invalid("each column is read as a team: %s", names).Because("roster.note.wall", "Names", names))
	r.noteRowSetOff(rows[top+1:])
	return r.blockEntries(found)
}

// noteRowSetOff points out a first row of names that has a gap below it, or alone has no number. They may be adults, or captains.
func (r *reader) noteRowSetOff(body []row) {
	if len(body) < 3 || !body[0].isPlain() || body[0].has(leaderName) {
		return
	}
	isNumbered := func(r row) bool { return number().MatchString(r.filled()[0]) || numbering().MatchString(r.filled()[0]) }
	if body[1].apart && !body[2].apart || isNumbered(body[1]) && !isNumbered(body[0]) {
		names := excerpt(body[0].filled()...)
		r.note(invalid("these stand apart, as leaders may, and count as members: %s", names).Because("roster.note.apart", "Names", names))
	}
}

// spellTicks makes a wall of a list that has a column of names, and a tick in the column of each child's team.
func spellTicks(rows []row) []row {
	names := rows[0].columns(personRoles...)
	if len(names) != 1 || names[0] == rows[0].width()-1 {
		return rows
	}
	spelled := slices.Clone(rows)
	for i, row := range rows {
		spelled[i] = row.part(0, row.width())
		for column, cell := range spelled[i].cells {
			switch {
			case column <= names[0] && (i == 0 || len(row.filled()) > 1):
				spelled[i].cells[column] = ""
			case i == 0 || column <= names[0] || cell == "":
			case utf8.RuneCountInString(cell) > 1:
				return rows
			case cell != "0" && !nothing().MatchString(cell):
				spelled[i].cells[column] = row.cell(names[0])
			default:
				spelled[i].cells[column] = ""
			}
		}
	}
	return slices.DeleteFunc(spelled, func(r row) bool { return r.width() == 0 })
}

// addBand makes a block of each name in the top row, with the columns up to the next name.
func (f *blockList) addBand(rows []row) {
	rows = spellTicks(rows)
	side, top := sideColumn(rows), rows[0]
	var body []row
	for _, row := range rows[1:] {
		heading := row.cell(side)
		if total().MatchString(heading) {
			f.titles = append(f.titles, row)
			continue
		}
		row = row.part(0, row.width())
		for column, cell := range row.cells {
			if cell != "" && roleOf(heading) == leaderName {
				row.cells[column] = heading + ": " + cell
			}
		}
		body = append(body, row)
	}
	var starts []int
	for column := range top.width() {
		// The heading of the rows' numbers may recur beside each team.
		if top.cell(column) != "" && top.cell(column) != top.cell(side) {
			starts = append(starts, column)
		}
	}
	if starts == nil {
		f.titles = append(f.titles, rows...)
		return
	}
	f.titles = append(f.titles, strip(body, side+1, starts[0])...)
	for i, start := range starts {
		end := maxColumns
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		f.blocks = append(f.blocks, newBlock(top.part(start, start+1), top.cell(start), strip(body, start, end)))
	}
}
