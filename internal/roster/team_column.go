package roster

import (
	"slices"
	"strings"

	"campref/rules"
)

var (
	number = lazyRegexp(`^[#№]? ?\d+\.?$`)
	// nameHeading matches the key of a heading such as "Den name".
	nameHeading = lazyRegexp(`name$|^nazev|^название`)
)

func (r *reader) teamColumn(l layout, used []int) (int, error) {
	headed := l.teamColumns()
	switch {
	case r.options.Column == None && r.options.OneTeam != "":
		return noTeams, nil
	case r.options.Column != "":
		return r.chosenColumn(WhichColumn, r.Columns, l.header, r.options.Column)
	case len(headed) == 1 && !l.mayBeWall(headed[0]):
		if heading := l.header.cell(headed[0]); roleOf(heading) == unitName {
			r.noteTeamColumn(headed[0], heading)
		}
		return headed[0], nil
	case len(headed) > 1:
		names := l.header.names(headed)
		return 0, r.ask(WhichColumn, invalid("several columns could hold the teams: %s", names).Because("roster.column.several", "Names", names))
	case len(headed) == 1:
		names := excerpt(l.header.filled()...)
		return 0, r.ask(WhichColumn, invalid("these could be headings, or teams: %s", names).Because("roster.column.wall", "Names", names))
	case r.options.OneTeam != "" && l.header.has(personRoles...):
		return noTeams, nil
	case len(used) == 1 && !r.Headed:
		return used[0], nil
	case len(used) == 2 && l.header.cells == nil && l.numbers(used[0]) && !l.numbers(used[1]) && namesEachTeamOnce(l.body, used[0]) &&
		!slices.ContainsFunc(l.body, func(r row) bool { return len(r.filled()) < 2 }):
		if r.options.OneTeam == "" {
			r.noteTeamColumn(used[1], label(l.body, used[1]))
		}
		return used[1], nil
	case r.undivided != "":
		return 0, r.ask(WhichColumn, invalid("%s could be a team, or a member with a team", rules.Quote(r.undivided)).
			Because("roster.column.line", "Name", excerpt(r.undivided)))
	}
	return 0, r.ask(WhichColumn, invalid("no column is headed Team; the columns are %s", samples(r.Columns)).
		Because("roster.column.none", "Names", samples(r.Columns)))
}

// mayBeWall reports whether the one known heading may be a team's own name, as in "Crew, Otters, Hawks".
func (l layout) mayBeWall(column int) bool {
	known := slices.DeleteFunc(l.header.filled(), func(cell string) bool { return roleOf(cell) == unknown })
	return len(l.header.filled()) > 2 && len(known) == 1 && l.header.has(groupName, unitName) && namesEachTeamOnce(l.body, column) &&
		!slices.ContainsFunc(usedColumns(l.rows()), func(column int) bool { return !l.holdsWords(column) })
}

func (r *reader) noteTeamColumn(column int, sample string) {
	r.note(invalid("the teams are taken from column %d (%s)", column+1, excerpt(sample)).
		Because("roster.note.column", "Number", column+1, "Name", excerpt(sample)))
}

// teamColumns lists the columns whose headings say that they hold the teams. A name is preferred to a number.
func (l layout) teamColumns() []int {
	headed := l.header.columns(teamRoles...)
	if len(headed) == 0 {
		headed = l.header.columns(unitName)
	}
	named := slices.DeleteFunc(slices.Clone(headed), func(column int) bool {
		return roleOf(l.header.cell(column)) == teamNumber || l.numbers(column)
	})
	if len(named) == 1 {
		if heading := l.header.cell(named[0]); roleOf(heading) == teamName || nameHeading().MatchString(headingKey(heading)) {
			return named
		}
	}
	return headed
}

// numbers says whether a column holds nothing else below its heading.
func (l layout) numbers(column int) bool {
	return !slices.ContainsFunc(l.body, func(r row) bool {
		cell := r.cell(column)
		return cell != "" && !number().MatchString(cell) && !strings.EqualFold(cell, l.header.cell(column))
	})
}
