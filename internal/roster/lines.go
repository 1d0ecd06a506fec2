package roster

import (
	"slices"
	"strings"
)

var (
	betweenParts = lazyRegexp(`\s+[-–—]\s+|:\s+`)
	tightColon   = lazyRegexp(`:(\pL)`)
	bracketLine  = lazyRegexp(`^(.+?)\s*\(([^()]+)\)[.,;]?$`)
	teamLine     = lazyRegexp(`^([^:,;\t|]+?)(?::| [-–—]) +([^\t]+?)[.,;]*$`)
)

// dividedLines makes a table of one column in which most lines are like "Mia - Otters" or "Mia (Otters)", less a heading
// above them all. It returns nil for any other rows, and for lines that say they are teams, as "Team 1 - Otters" does.
func dividedLines(lines []row) (rows, headings []row) {
	divided, teams := 0, 0
	for i, line := range lines {
		if line.start() != lines[0].start() || line.start() != line.width()-1 {
			return nil, nil
		}
		line.cells, line.merged = partsOf(line.cell(line.start())), nil
		if len(line.cells) > 1 {
			divided++
			if isMarkedTeam(line.cells[0]) || headings != nil && headings[0].has(teamRoles...) {
				teams++
			}
		} else if i == 0 && line.headingScore() > 0 {
			headings = []row{line}
			continue
		}
		rows = append(rows, line)
	}
	if divided < 2 || 2*divided <= len(rows) || teams == divided && !isTabular(rows) {
		return nil, nil
	}
	return rows, headings
}

// partsOf leaves a label with its name, as in "Sam (leader)".
func partsOf(line string) []string {
	if _, labelled := personIn(line); labelled {
		return []string{line}
	}
	parts := betweenParts().Split(plainSpaces(line), -1)
	if match := bracketLine().FindStringSubmatch(line); match != nil && len(parts) == 1 {
		return []string{match[1], strings.TrimSpace(match[2])}
	}
	return parts
}

// plainSpaces makes no-break spaces plain, and "Otters:Mia" like "Otters: Mia". It leaves "9:30" alone.
func plainSpaces(text string) string {
	return tightColon().ReplaceAllString(strings.ReplaceAll(text, "\u00a0", " "), ": $1")
}

// isTabular reports whether rows all have a third part, or a part that recurs.
func isTabular(rows []row) bool {
	return len(rows) > 1 && !slices.ContainsFunc(rows, func(r row) bool { return r.width() < 3 }) || recurs(rows)
}

// recurs reports whether the first or the second parts of rows come again and again, as the teams of children do.
func recurs(rows []row) bool {
	divided, values := 0, [2]map[string]bool{{}, {}}
	for _, row := range rows {
		if row.width() > 1 {
			divided++
			values[0][teamKey(row.cells[0])], values[1][teamKey(row.cells[1])] = true, true
		}
	}
	fewest := min(len(values[0]), len(values[1]))
	return fewest > 1 && 3*fewest <= 2*divided
}

// teamLines makes a table of a text in which most lines are like "Otters: Mia, Tom". It returns nil for any other text.
func teamLines(text string) (rows, others []row) {
	if text = plainSpaces(text); !betweenParts().MatchString(text) {
		return nil, nil
	}
	table, _ := csvRows(text)
	if header := findHeader(table); header >= 0 && len(table[header].filled()) > 1 {
		return nil, nil
	}
	lines, _ := split(text, noSeparator)
	rows = []row{{cells: []string{"Team", "Members"}}}
	lists := 0
	for _, line := range lines {
		match := teamLine().FindStringSubmatch(line.cells[0])
		if match == nil || roleOf(match[1]) != unknown {
			others = append(others, line)
			continue
		}
		rows = appendRow(rows, line.number, []string{numbering().ReplaceAllString(match[1], ""), match[2]})
		if betweenNames().MatchString(match[2]) || len(bareWords(match[2])) > usualWords {
			lists++
		}
	}
	if teams := len(rows) - 1; teams < 2 || teams <= len(others) || 2*lists < teams || !namesEachTeamOnce(rows, 0) || recurs(rows[1:]) {
		return nil, nil
	}
	return rows, others
}
