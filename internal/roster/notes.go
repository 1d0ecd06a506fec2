package roster

import (
	"cmp"
	"slices"
	"strings"

	"campref/rules"
)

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

// doubts points out what looks wrong in the teams as they now stand.
func doubts(teams []Team) (notes []*rules.Error) {
	if names := excerpt(emptyTeams(teams)...); names != "" {
		notes = append(notes, invalid("these teams have no members: %s", names).Because("roster.note.empty", "Names", names))
	}
	if names := excerpt(alikeTeams(teams)...); names != "" {
		notes = append(notes, invalid("these may be one team: %s", names).Because("roster.note.alike", "Names", names))
	}
	if names := excerpt(oddTeams(teams)...); names != "" {
		notes = append(notes, invalid("these may not be teams: %s", names).Because("roster.note.oddTeams", "Names", names))
	}
	if names := excerpt(inSeveralTeams(teams)...); names != "" {
		notes = append(notes, invalid("these are in more than one team: %s", names).Because("roster.note.several", "Names", names))
	}
	if names := excerpt(oddNames(teams)...); names != "" {
		notes = append(notes, invalid("these may not be names: %s", names).Because("roster.note.odd", "Names", names))
	}
	return notes
}

// emptyTeams lists teams without members among teams that have members: such a team may be a footnote.
func emptyTeams(teams []Team) (empty []string) {
	for _, team := range teams {
		if len(team.Members) == 0 {
			empty = append(empty, team.Name)
		}
	}
	if len(empty) == len(teams) {
		return nil
	}
	return empty
}

// alikeTeams lists teams whose names differ only in accents, punctuation, the order of words, a word such as
// "team", zeros in front or a plural's s.
func alikeTeams(teams []Team) (alike []string) {
	first := map[string]string{}
	for _, team := range teams {
		key := strings.TrimSuffix(strings.Join(slices.Sorted(slices.Values(slices.DeleteFunc(wordsOf(team.Name), isTeamWord))), " "), "s")
		key = strings.TrimLeft(key, "0")
		if other, seen := first[key]; seen && key != "" {
			alike = append(alike, other, team.Name)
		}
		first[key] = team.Name
	}
	return alike
}

// oddTeams lists the teams that may be the adults, the children who stay away, or a doubt such as "Otters/Hawks".
func oddTeams(teams []Team) (odd []string) {
	names := map[string]bool{}
	for _, team := range teams {
		names[teamKey(team.Name)] = true
	}
	for _, team := range teams {
		first, _, either := strings.Cut(team.Name, "/")
		if len(team.Members) > 0 && (either && names[teamKey(first)] || roleOf(team.Name) == leaderName || notPlaying().MatchString(team.Name)) {
			odd = append(odd, team.Name)
		}
	}
	return odd
}

// inSeveralTeams passes over first names alone, which children often share.
func inSeveralTeams(teams []Team) (names []string) {
	last := map[string]string{}
	for _, team := range teams {
		for _, name := range team.Members {
			key := teamKey(name)
			if other, seen := last[key]; seen && other != team.Name && strings.Contains(key, " ") {
				names = append(names, name)
			}
			last[key] = team.Name
		}
	}
	return names
}

// oddNames lists the few members that look like a remark, a heading, a date, an address or two names.
func oddNames(teams []Team) (odd []string) {
	all := 0
	for _, team := range teams {
		// Two words more than a team-mate has are likely another child's.
		mostWords := fullWords + 1
		for _, name := range team.Members {
			mostWords = min(mostWords, len(strings.Fields(name))+1)
		}
		for _, name := range team.Members {
			if all++; strings.ContainsAny(name, "0123456789@:(*&/,") || len(strings.Fields(name)) > mostWords ||
				joinedNames().MatchString(name) || words[headingKey(name)] >= leader || notPlaying().MatchString(name) {
				odd = append(odd, name)
			}
		}
	}
	if 2*len(odd) > all {
		return nil
	}
	return odd
}
