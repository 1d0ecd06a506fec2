package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
)

var (
	errEmpty = invalid("the list has no teams; check that it is the right file").Because("roster.empty")

	total       = regexp.MustCompile(`(?i)^(total|totals|grand total|sum|celkem|součet|итого|всего)(:.*| \d.*)?$`)
	failedValue = regexp.MustCompile(`^#(N/A|Н/Д|NENÍ_K_DISPOZICI|[\p{Lu}/0_]+[!?])$`)
)

func (r *reader) teamsOf(rows []row) ([]Team, error) {
	if len(rows) == 0 {
		return nil, errEmpty
	}
	l, err := r.layoutOf(rows)
	if err != nil {
		return nil, err
	}
	var teams []Team
	places := map[string]int{}
	place, members, carried := -1, 0, 0
	body := r.entries(l)
	merged := namesEachTeamOnce(body, l.team)
	for _, row := range body {
		if r.Text && l.header.cells != nil && row.width() > len(l.header.cells) {
			return nil, invalid("row %d has more cells than there are headings; put quotes round a name with a separator in it", row.number).
				Because("roster.ragged", "Row", row.number)
		}
		name, names := row.cell(l.team), l.members(row)
		if l.team == noTeams {
			name = r.options.OneTeam
		}
		if err := check(row, name, names); err != nil {
			return nil, err
		}
		switch known, seen := places[teamKey(name)]; {
		case name == "" && (place < 0 || !merged):
			return nil, invalid("row %d gives no team for %s; fill it in, or delete the row", row.number, rules.Quote(names[0])).
				Because("roster.teamless", "Row", row.number, "Name", names[0])
		case name == "":
			carried++
		case seen:
			place = known
		default:
			place = len(teams)
			places[teamKey(name)] = place
			teams = append(teams, Team{Name: name, Members: []string{}})
		}
		teams[place].Members = append(teams[place].Members, names...)
		if members += len(names); members > rules.MaxMembers {
			return nil, rules.Errorf(rules.Limit, "the list is over the limit of %d members; shorten it", rules.MaxMembers).
				Because("members.many", "High", rules.MaxMembers)
		}
	}
	if len(teams) == 0 {
		return nil, errEmpty
	}
	if carried > 0 {
		r.note(invalid("members with no team beside them are put in the team above").Because("roster.note.merged"))
	}
	r.noteEmptyTeams(teams)
	r.noteMixedTeams(l, body)
	return teams, nil
}

// teamKey is equal for the ways in which one team's name gets typed down a column.
func teamKey(name string) string {
	return strings.ReplaceAll(rules.NameKey(strings.TrimSuffix(norm.NFKC.String(name), ".")), "ё", "е")
}

// noteEmptyTeams points out teams without members among teams that have members: such a team may be a footnote.
func (r *reader) noteEmptyTeams(teams []Team) {
	var empty []string
	for _, team := range teams {
		if len(team.Members) == 0 {
			empty = append(empty, team.Name)
		}
	}
	if len(empty) > 0 && len(empty) < len(teams) {
		names := excerpt(empty...)
		r.note(invalid("these teams have no members: %s", names).Because("roster.note.empty", "Names", names))
	}
}

// noteMixedTeams points out a team that may be two teams of one name, such as team A of each of two schools.
func (r *reader) noteMixedTeams(l layout, body []row) {
	for _, column := range l.header.columns(origin, teamName, teamNumber, groupName) {
		if column == l.team {
			continue
		}
		var team, place string
		var mixed []string
		first, noted := map[string]string{}, map[string]bool{}
		for _, row := range body {
			// A blank cell is merged with the cell above.
			team, place = cmp.Or(row.cell(l.team), team), cmp.Or(row.cell(column), place)
			key := teamKey(team)
			if first[key] == "" {
				first[key] = place
			} else if !noted[key] && teamKey(first[key]) != teamKey(place) {
				noted[key] = true
				mixed = append(mixed, team+" ("+first[key]+", "+place+")")
			}
		}
		if names, heading := excerpt(mixed...), excerpt(l.header.cell(column)); names != "" {
			r.note(invalid("the members of team %s differ in the column %s; if they are separate teams, give each its own name", names, rules.Quote(heading)).
				Because("roster.note.mixed", "Names", names, "Name", heading))
		}
	}
}

// entries returns the rows that name a team or a member, and notes the others.
func (r *reader) entries(l layout) (entries []row) {
	var left []row
	headings := l.header.key()
	for i, row := range l.body {
		first, last := row.filled()[0], i == len(l.body)-1
		switch {
		case row.key() == headings:
		case row.cell(l.team) == "" && len(l.members(row)) == 0,
			l.header.cells != nil && (last && total.MatchString(first) || strings.HasPrefix(first, "# ")):
			left = append(left, row)
		default:
			entries = append(entries, row)
		}
	}
	r.leaveOut(left)
	return entries
}

func (r *reader) leaveOut(rows []row) {
	const mostNoted = 5
	for _, row := range rows[:min(len(rows), mostNoted)] {
		text := excerpt(row.filled()...)
		r.note(invalid("row %d is left out: %s", row.number, text).Because("roster.note.row", "Row", row.number, "Text", text))
	}
	if more := len(rows) - mostNoted; more > 0 {
		r.note(invalid("further rows left out: %d", more).Because("roster.note.rows", "Number", more))
	}
}

// namesEachTeamOnce reports whether each team appears in only one row. If so, a blank team cell is a merged cell
// and means the team above. Otherwise the blank is an omission.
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

func (l layout) members(r row) (names []string) {
	var parts []string
	for _, column := range l.parts {
		parts = append(parts, r.cell(column))
	}
	names = append(names, oneLine(strings.Join(parts, " ")))
	for _, column := range l.lists {
		if column < len(r.cells) {
			for name := range strings.FieldsFuncSeq(r.cells[column], func(c rune) bool { return strings.ContainsRune(",;\n", c) }) {
				names = append(names, oneLine(name))
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// lostLetters matches what is left of a name that was saved in an encoding without its letters.
var lostLetters = regexp.MustCompile(`\x{FFFD}|\?\pL|^\?\?[? ]*$`)

// check refuses a row with a name that cannot be used.
func check(r row, team string, members []string) error {
	for _, name := range append([]string{team}, members...) {
		if name == "" {
			continue
		}
		if lostLetters.MatchString(name) || failedValue.MatchString(name) {
			return invalid("row %d has the damaged name %s; mend it, and save the list as XLSX or CSV UTF-8", r.number, rules.Quote(name)).
				Because("roster.damaged.name", "Row", r.number, "Name", excerpt(name))
		}
		if _, err := rules.CleanName(name, "team or member"); rules.CodeOf(err) == rules.Limit {
			return rules.Errorf(rules.Limit, "in row %d, %s is over the limit of %d characters; shorten it", r.number, rules.Quote(name), rules.MaxNameLength).
				Because("roster.long", "Row", r.number, "Name", excerpt(name), "High", rules.MaxNameLength)
		} else if err != nil {
			return invalid("in row %d, %s has a control character in it; type it again", r.number, rules.Quote(name)).
				Because("roster.control", "Row", r.number, "Name", excerpt(name))
		}
	}
	return nil
}
