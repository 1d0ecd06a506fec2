package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// field is a place in each row for one person's name, or for a list of names.
type field struct {
	columns []int          // in the order of a name's parts
	divider *regexp.Regexp // nil for one name
	rank    word
}

// findMembers sets the layout's fields, and notes the columns that are then left over.
func (r *reader) findMembers(l *layout) (err error) {
	rows := l.rows()
	others := slices.DeleteFunc(usedColumns(rows), func(column int) bool { return column == l.team })
	wordy := slices.DeleteFunc(slices.Clone(others), func(column int) bool {
		role := roleOf(l.header.cell(column))
		return role != unknown && !slices.Contains(personRoles, role) || !l.holdsWords(column)
	})
	r.Members = columnChoices(rows)
	for _, column := range wordy {
		if next := column + 1; slices.Contains(wordy, next) {
			r.Members = append(r.Members, Choice{strconv.Itoa(column+1) + "+" + strconv.Itoa(next+1), label(rows, column) + " + " + label(rows, next)})
		}
	}
	if l.fields, err = r.memberFields(*l, wordy); err != nil {
		return err
	}
	// A team's only cell is a list of names.
	if len(l.fields) == 1 && len(l.fields[0].columns) == 1 && l.header.cells == nil && l.hasRowPerTeam() {
		l.fields[0].divider = l.dividerOf(l.fields[0].columns[0])
	}
	var unread []string
	for _, column := range others {
		if !slices.ContainsFunc(l.fields, func(f field) bool { return slices.Contains(f.columns, column) }) {
			unread = append(unread, label(rows, column))
			if l.holdsRanks(column) {
				l.ranks = append(l.ranks, column)
			}
		}
	}
	if unread != nil {
		names := excerpt(unread...)
		r.note(invalid("these columns are not used: %s", names).Because("roster.note.columns", "Names", names))
	}
	return nil
}

// memberFields goes by the options, or else by the headings, or else by the columns that hold words.
func (r *reader) memberFields(l layout, wordy []int) ([]field, error) {
	headed, settled := l.headedFields()
	var each []field
	for _, column := range wordy {
		each = append(each, field{columns: []int{column}})
	}
	rowPerTeam := l.hasRowPerTeam()
	switch chosen := r.options.Members; {
	case chosen == None:
		return nil, nil
	case chosen == All && headed == nil:
		return each, nil
	case chosen == All, chosen == "" && headed != nil && settled:
		return headed, nil
	case chosen != "":
		return r.chosenField(l)
	case headed != nil:
		each = headed
	case len(wordy) == 0, l.header.cells != nil && rowPerTeam && !l.numbers(l.team) && !slices.ContainsFunc(wordy, l.mentionsPeople):
		return nil, nil
	case l.header.cells == nil && len(wordy) == 1:
		return each, nil
	case l.header.cells == nil && rowPerTeam && len(wordy) == len(usedColumns(l.body))-1 && l.team < wordy[0]:
		r.note(invalid("each of the other columns is read as a member").Because("roster.note.all"))
		return each, nil
	}
	var labels []string
	for _, field := range each {
		labels = append(labels, label(l.rows(), field.columns[0]))
	}
	names := excerpt(labels...)
	return nil, r.ask(WhichMembers, invalid("it is not clear which column holds the members: %s", names).Because("roster.members.several", "Names", names))
}

func (l layout) hasRowPerTeam() bool {
	return l.team != noTeams && namesEachTeamOnce(l.body, l.team) && !slices.ContainsFunc(l.body, func(r row) bool { return r.cell(l.team) == "" })
}

// mentionsPeople reports whether a column's heading has a number in it, or a word such as "name" or "child".
func (l layout) mentionsPeople(column int) bool {
	return slices.ContainsFunc(wordsOf(l.header.cell(column)), func(key string) bool {
		return isNumber(key) || words[key] == ofPerson || slices.Contains(personRoles, roles[key])
	})
}

func (r *reader) chosenField(l layout) ([]field, error) {
	choices := strings.Split(r.options.Members, "+")
	if l.header.find(r.options.Members) >= 0 {
		choices = []string{r.options.Members}
	}
	var chosen field
	for _, choice := range choices {
		column, err := r.chosenColumn(WhichMembers, columnChoices(l.rows()), l.header, strings.TrimSpace(choice))
		if err != nil {
			return nil, err
		}
		chosen.columns = append(chosen.columns, column)
	}
	if len(choices) == 1 && roleOf(l.header.cell(chosen.columns[0])) == nameList {
		chosen.divider = l.dividerOf(chosen.columns[0])
	}
	return []field{chosen}, nil
}

// headedFields returns the fields that the headings name, the leaders first. They are not settled if some may be the same person's.
func (l layout) headedFields() (fields []field, settled bool) {
	var cells []field
	var people []whose
	columns := map[whose][]int{}
	var lists, numbered bool
	for _, column := range l.header.columns(append(personRoles, leaderName)...) {
		switch h := readHeading(l.header.cell(column)); {
		case column == l.team, h.rank == adult:
		case h.role == nameList && h.rank == 0:
			// Under "Members" a number is a count. The names may go on in columns without headings.
			for next := column; l.holdsWords(next) && next != l.team && (next == column || l.header.cell(next) == ""); next++ {
				cells, lists = append(cells, field{columns: []int{next}, divider: l.dividerOf(next)}), true
			}
		default:
			if columns[h.whose] == nil {
				people = append(people, h.whose)
			}
			columns[h.whose] = append(columns[h.whose], column)
			numbered = numbered || h.rank == 0 && h.number != ""
		}
	}
	// Beside "Member 1", a plain "Name" is that of whoever filled in the form.
	if columns[whose{number: "1"}] != nil {
		people = slices.DeleteFunc(people, func(person whose) bool { return person == whose{} })
	}
	settled = !slices.Contains(people, whose{}) || !lists && !numbered
	slices.SortStableFunc(people, func(a, b whose) int {
		return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(len(a.number), len(b.number)), cmp.Compare(a.number, b.number))
	})
	for _, person := range people {
		// Beside one child's name or a cell of names, a leader is more likely the adult in charge.
		if person.rank == leader && !numbered || person.rank == captain && !numbered && !lists {
			continue
		}
		names := l.header.nameParts(columns[person])
		for _, parts := range names {
			fields = append(fields, field{columns: parts, rank: person.rank})
		}
		settled = settled && (len(names) == 1 || person.rank != 0)
	}
	fields = append(fields, cells...)
	if nicknames := l.header.columns(nickname); fields == nil && len(nicknames) == 1 {
		fields = []field{{columns: nicknames}}
	}
	return fields, settled
}

// nameParts joins one person's columns into a name, the surname last. If they do not fit together, each is a name.
func (r row) nameParts(columns []int) (names [][]int) {
	byRole := map[role][]int{}
	for _, column := range columns {
		role := readHeading(r.cell(column)).role
		byRole[role] = append(byRole[role], column)
		names = append(names, []int{column})
	}
	switch full, given, family := byRole[fullName], byRole[givenName], byRole[surname]; {
	case len(family) == 1 && len(given) == 1:
		return [][]int{{given[0], family[0]}}
	case len(family) == 1 && len(full) == 1 && given == nil:
		return [][]int{{full[0], family[0]}}
	}
	return names
}

// dividerOf divides a column's cells at commas too, unless it has a row or a line for each child, as in "Reed, Mia".
func (l layout) dividerOf(column int) *regexp.Regexp {
	if l.listsSurnamesFirst(column) {
		return betweenLines()
	}
	if l.team != noTeams && namesEachTeamOnce(l.body, l.team) || slices.ContainsFunc(l.body, func(r row) bool {
		return r.cell(column) != "" && strings.Count(r.cell(column), ",") != 1
	}) {
		return betweenNames()
	}
	return betweenLines()
}

// listsSurnamesFirst reports whether a column's cells are like "Reed, Mia; Lake, Tom".
func (l layout) listsSurnamesFirst(column int) (several bool) {
	for _, row := range l.body {
		names := field{columns: []int{column}, divider: betweenLines()}.texts(row)
		names = slices.DeleteFunc(names, func(name string) bool { return oneLine(name) == "" })
		if slices.ContainsFunc(names, func(name string) bool { return !surnameFirst().MatchString(oneLine(name)) }) {
			return false
		}
		several = several || len(names) > 1
	}
	return several
}

// people returns those whom a row names, as yet without their team.
func (l layout) people(r row) (people []entry) {
	var captains []entry
	for _, field := range l.fields {
		for _, text := range field.texts(r) {
			person, _ := personIn(text)
			if field.rank == leader {
				person.rank = leader
			}
			switch {
			case person.name == "":
				continue
			case field.rank != 0, person.rank != 0, len(field.columns) > 1:
			case field.divider != nil, l.header.cells == nil:
				person.mostWords = usualWords
			default:
				person.mostWords = fullWords
			}
			// A captain is often written among the members as well.
			if slices.ContainsFunc(captains, func(e entry) bool { return teamKey(e.name) == teamKey(person.name) }) {
				continue
			}
			if people = append(people, person); field.rank != 0 {
				captains = append(captains, person)
			}
		}
	}
	if len(people) == 1 {
		people[0].rank = max(people[0].rank, l.rankIn(r))
	}
	return people
}

func (f field) texts(r row) []string {
	if f.divider != nil && f.columns[0] < len(r.cells) {
		text := r.cells[f.columns[0]]
		if numbering().MatchString(text) {
			text = nextNumber().ReplaceAllString(text, "\n")
		}
		return splitOutsideBrackets(text, f.divider)
	}
	var parts []string
	for _, column := range f.columns {
		parts = append(parts, r.cell(column))
	}
	return []string{strings.Join(parts, " ")}
}

// splitOutsideBrackets keeps "Mia (nuts, milk)" whole.
func splitOutsideBrackets(text string, divider *regexp.Regexp) (parts []string) {
	masked := inBrackets().ReplaceAllStringFunc(text, func(remark string) string { return strings.Repeat("x", len(remark)) })
	start := 0
	for _, match := range divider.FindAllStringIndex(masked, -1) {
		parts, start = append(parts, text[start:match[0]]), match[1]
	}
	return append(parts, text[start:])
}
