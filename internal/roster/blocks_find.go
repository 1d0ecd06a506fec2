package roster

import (
	"slices"
	"strings"

	"campref/rules"
)

// findBlocks tries the ways in which people set a team's name off from its members, the plainest first.
func findBlocks(rows []row) blockList {
	if len(rows) > 2*rules.MaxMembers {
		return blockList{} // too many for any game, so not worth the search
	}
	rows = joinLabels(rows)
	header := findHeader(rows)
	if header >= 0 && len(rows[header].filled()) > 1 && rows[header].has(teamRoles...) {
		return blockList{}
	}
	lone := loneCells(rows, header)
	divide := func(isHead func(i int) bool) blockList {
		return divideAt(rows, lone, func(i int) bool { return lone[i] != "" && isHead(i) })
	}

	if found := divide(func(i int) bool { return isMarkedTeam(lone[i]) }); len(found.withoutTitles().blocks) >= 2 {
		found.sure = found.teamsOf(1) == len(found.blocks) && found.teamsOf(2) > 0 &&
			!found.anyMember(func(r row) bool { return isMarkedTeam(r.filled()[0]) })
		return found
	}
	if header >= 0 && rows[header].has(unitName) && len(rows[header].filled()) > 1 {
		return blockList{}
	}
	if found := divide(func(i int) bool { return startsTable(rows[i+1:]) }); found.teamsOf(1) >= 2 {
		found.sure = true
		return found
	}
	// The name stands alone in its row, and the members are numbered, indented or have more cells.
	for column := range 3 {
		found := divide(func(i int) bool { return rows[i].start() == column && !numbering().MatchString(lone[i]) }).withoutTitles()
		if found.teamsOf(1) >= 2 && !slices.ContainsFunc(found.titles, func(r row) bool { return len(r.filled()) > 1 && r.number > found.header.number }) {
			found.sure = !found.anyMember(func(r row) bool {
				first := r.filled()[0]
				return isWord(r.cell(column)) && !number().MatchString(first) && !numbering().MatchString(first)
			})
			return found
		}
	}
	teamWord := firstTeamWord(lone)
	for _, standsOut := range []func(i int) bool{
		func(i int) bool { return slices.Contains(wordsOf(lone[i]), teamWord) },
		func(i int) bool { return lone[i] == strings.ToUpper(lone[i]) && lone[i] != strings.ToLower(lone[i]) },
	} {
		if found := divide(standsOut).withoutTitles(); found.teamsOf(2) >= 2 && len(found.titles) <= 2 {
			return found
		}
	}
	if found := divide(func(i int) bool { return i == 0 || rows[i].apart }).withoutTitles(); found.teamsOf(2) >= 2 {
		return found
	}
	return blockList{}
}

// isMarkedTeam tells "Otters:", "Patrol: Otters", "Cabin 4" and "1. oddíl" from the name of a person.
func isMarkedTeam(cell string) bool {
	keys := wordsOf(cell)
	label, _, labelled := strings.Cut(cell, ":")
	return roleOf(cell) == unknown && (strings.HasSuffix(cell, ":") || labelled && isTeamWord(headingKey(label)) || slices.ContainsFunc(keys, isTeamWord) && slices.ContainsFunc(keys, isNumber))
}

// firstTeamWord returns a word such as "patrol", or "".
func firstTeamWord(cells []string) string {
	for _, cell := range cells {
		if keys := wordsOf(cell); len(keys) > 1 && slices.ContainsFunc(keys, isTeamWord) {
			return keys[slices.IndexFunc(keys, isTeamWord)]
		}
	}
	return ""
}

// loneCells returns what could be a team's name in each row. Under headings, so could the start of any row that names nobody.
func loneCells(rows []row, header int) []string {
	var names []int
	if header >= 0 {
		names = rows[header].columns(personRoles...)
	}
	cells := make([]string, len(rows))
	for i, row := range rows {
		if names != nil && i > header && !slices.ContainsFunc(names, func(column int) bool { return row.cell(column) != "" }) {
			row = row.part(0, row.start()+1)
		}
		cells[i] = row.lone()
	}
	return cells
}

// lone returns a row's one cell, if that could be a team's name. A leader's name may stand beside it.
func (r row) lone() string {
	cells := slices.DeleteFunc(r.filled(), func(cell string) bool {
		_, labelled := personIn(cell)
		return labelled
	})
	if len(cells) != 1 || !isWord(cells[0]) || r.isTotal(nil) || r.isMemberHeader() {
		return ""
	}
	return oneLine(cells[0])
}

func (r row) isMemberHeader() bool {
	return slices.ContainsFunc(r.filled(), func(cell string) bool {
		h := readHeading(cell)
		return h.whose == whose{} && slices.Contains(personRoles, h.role)
	})
}

// isPlain reports whether a row is neither headings, nor a leader's, nor a total.
func (r row) isPlain() bool { return !r.isMemberHeader() && r.labelled() == nil && !r.isTotal(nil) }

// startsTable reports whether rows begin with headings, after any leaders.
func startsTable(rows []row) bool {
	const mostLeaders = 4
	for _, row := range rows[:min(len(rows), mostLeaders+1)] {
		if row.labelled() == nil {
			return row.isMemberHeader()
		}
	}
	return false
}

// joinLabels makes one cell of a label and its name: "Leader", "Sam", and where that recurs "Patrol", "Otters".
func joinLabels(rows []row) []row {
	namesTeam := func(cells []string) bool {
		return len(cells) == 2 && isTeamWord(headingKey(cells[0])) && roleOf(cells[1]) == unknown
	}
	teams := map[string]bool{}
	for _, row := range rows {
		if cells := row.filled(); namesTeam(cells) {
			teams[cells[1]] = true
		}
	}
	rows = slices.Clone(rows)
	for i, row := range rows {
		switch cells := row.filled(); {
		case len(teams) > 1 && namesTeam(cells):
			rows[i].cells = []string{cells[1] + ":"}
		case len(cells) > 1 && roleOf(cells[0]) == leaderName && roleOf(cells[1]) == unknown && !strings.Contains(strings.TrimSuffix(cells[0], ":"), ":"):
			rows[i].cells = []string{strings.TrimSuffix(cells[0], ":") + ": " + cells[1]}
		}
	}
	return rows
}

func divideAt(rows []row, names []string, isHead func(i int) bool) (found blockList) {
	for i, row := range rows {
		switch last := len(found.blocks) - 1; {
		case isHead(i):
			found.blocks = append(found.blocks, newBlock(row, names[i], nil))
		case last >= 0:
			found.blocks[last].rows = append(found.blocks[last].rows, row)
		case row.isMemberHeader():
			found.header = row
		default:
			found.titles = append(found.titles, row)
		}
	}
	return found
}

// withoutTitles takes the names with nobody below them for titles and footnotes.
func (f blockList) withoutTitles() blockList {
	var blocks []block
	for _, block := range f.blocks {
		switch {
		case len(block.rows) == 1 && block.rows[0].isMemberHeader():
			f.titles, f.header = append(f.titles, block.head), block.rows[0]
		case block.rows == nil:
			f.titles = append(f.titles, block.head)
		default:
			blocks = append(blocks, block)
		}
	}
	f.blocks = blocks
	return f
}

// teamsOf counts the blocks that have at least so many rows, and a plain member.
func (f blockList) teamsOf(least int) (count int) {
	for _, block := range f.blocks {
		if len(block.rows) >= least && slices.ContainsFunc(block.rows, row.isPlain) {
			count++
		}
	}
	return count
}

func (f blockList) anyMember(is func(row) bool) bool {
	return slices.ContainsFunc(f.blocks, func(b block) bool {
		return slices.ContainsFunc(b.rows, func(r row) bool { return r.isPlain() && is(r) })
	})
}
