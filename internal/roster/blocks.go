package roster

import (
	"slices"
	"strconv"
	"strings"
)

// block is a team's name with the rows below it.
type block struct {
	head row
	name string
	rows []row
}

// newBlock takes the label off a name, as in "Otters:" or "Patrol: Otters".
func newBlock(head row, name string, rows []row) block {
	if label, rest, _ := strings.Cut(name, ":"); isTeamWord(headingKey(label)) && isWord(rest) {
		name = rest
	}
	return block{head, strings.TrimSpace(strings.TrimSuffix(name, ":")), rows}
}

// blockList is a list in which each team's name stands above its members.
type blockList struct {
	titles []row
	header row // if one stands above all the blocks
	blocks []block
	sure   bool // the rows cannot well be read in another way
}

func (f blockList) names() string {
	var names []string
	for _, block := range f.blocks {
		names = append(names, block.name)
	}
	return excerpt(names...)
}

// layout takes all the blocks for one table.
func (f blockList) layout() layout {
	l := layout{header: f.header, team: noTeams}
	for _, block := range f.blocks {
		if l.header.cells == nil && startsTable(block.rows) {
			l.header = block.rows[slices.IndexFunc(block.rows, row.isMemberHeader)]
		}
		l.body = append(l.body, block.rows...)
	}
	headings := l.header.key()
	l.body = slices.DeleteFunc(l.body, func(r row) bool {
		return r.key() == headings || r.isTotal(nil) || len(r.filled()) == 1 && r.labelled() != nil
	})
	return l
}

// noteUnmarkedTeams points out a member who stands after a blank row, as only the teams' names otherwise do.
func (r *reader) noteUnmarkedTeams(found blockList) {
	var unmarked []string
	for _, block := range found.blocks {
		for i, row := range block.rows {
			if row.apart && i > 0 && i+1 < len(block.rows) && block.rows[i-1].isPlain() && row.lone() != "" {
				unmarked = append(unmarked, row.lone())
			}
		}
	}
	if names := excerpt(unmarked...); names != "" {
		r.note(invalid("if one of these members is a team, put a colon after it: %s", names).Because("roster.note.unmarked", "Names", names))
	}
}

func (r *reader) blockEntries(found blockList) (entries []entry, err error) {
	l := found.layout()
	if err := r.findMembers(&l); err != nil {
		return nil, err
	}
	// A team's only line is a list of names.
	if len(l.fields) == 1 && len(l.fields[0].columns) == 1 && l.header.cells == nil && len(l.body) <= len(found.blocks) {
		l.fields[0].divider = betweenNames()
	}
	r.noteUnmarkedTeams(found)
	left, headings := found.titles, l.header.key()
	for _, block := range found.blocks {
		// "Otters (5)" may count its members.
		block.name = strings.TrimSuffix(block.name, " ("+strconv.Itoa(len(block.rows))+")")
		if nothing().MatchString(block.name) {
			block.name = ""
		}
		entries = appendTeam(entries, block.head.number, block.name, block.head.labelled())
		for _, row := range block.rows {
			people := slices.DeleteFunc(l.people(row), func(e entry) bool { return !isWord(e.name) })
			if len(people) == 0 {
				people = row.labelled()
			}
			switch {
			case row.key() == headings:
			case people == nil || row.isTotal(people):
				left = append(left, row)
			default:
				entries = appendTeam(entries, row.number, block.name, people)
			}
		}
	}
	r.leaveOut(left)
	return entries, nil
}
