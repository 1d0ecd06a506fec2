package roster

import (
	"slices"
	"strings"
)

const (
	separators  = "\t;,|"
	noSeparator = "\n"
	// usualTeams is the most lines like "Otters (girls)" that are likelier to be teams than children.
	usualTeams = 8
)

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n", "\ufeff", "")
	separatorLine = lazyRegexp(`(?i)^\s*"?sep=([\t;,|:])"?[\t;, ]*\n`)
	// A table that is copied from a chat may be wrapped in Markdown code fences.
	fenceLine   = lazyRegexp("(?m)^```\\w* *$")
	dash        = lazyRegexp(`\s+[-–—]\s+`)
	bracketLine = lazyRegexp(`^(.+?)\s+\(([^()]+)\)$`)
	teamLine    = lazyRegexp(`^([^:,;\t|]+?)(?::| [-–—]) +([^\t]+?)[.,;]*$`)
	// Excel keeps the zeros of ="007".
	textFormula = lazyRegexp(`^="([^"]*)"$`)
)

// IsTable tells text that was pasted from a spreadsheet from names that were typed one on each line.
// A comma alone never makes a table.
func IsTable(text string) bool {
	text = lineEnds.Replace(text)
	lines, withSemicolon := 0, 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if strings.Contains(line, "\t") {
			return true
		}
		if line != "" {
			lines++
		}
		if strings.Contains(line, ";") {
			withSemicolon++
		}
	}
	rows, _ := csvRows(text)
	header := findHeader(rows)
	listed, _ := teamLines(text)
	return lines > 1 && withSemicolon == lines || separatorLine().MatchString(text) ||
		listed != nil || len(rows) > usualTeams && dividedLines(rows) != nil || isWall(rows) || findBlocks(rows).blocks != nil ||
		header >= 0 && (len(rows[header].filled()) > 1 || rows[header].has(teamName, teamNumber))
}

// IsRegister tells one column of people that has a heading or numbers from names alone.
func IsRegister(text string) bool {
	rows, _ := csvRows(text)
	if len(rows) < 2 || slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) > 1 }) {
		return false
	}
	return rows[0].has(personRoles...) && !strings.ContainsAny(rows[0].cells[0], "0123456789") ||
		!slices.ContainsFunc(rows, func(r row) bool { return !numbering().MatchString(r.cells[0]) })
}

func (r *reader) textRows(text string) ([]row, error) {
	if r.options.Column == WholeLine {
		return split(text, noSeparator)
	}
	if rows, others := teamLines(text); rows != nil {
		r.leaveOut(others)
		return rows, nil
	}
	rows, err := csvRows(text)
	if divided := dividedLines(rows); err == nil && divided != nil {
		return divided, nil
	}
	return rows, err
}

// dividedLines makes a table of lines like "Mia - Otters" or "Mia (Otters)". It returns nil if the lines could as well
// be teams, as "Team 1 - Otters" is: they have no headings and no third part, and neither part comes again and again.
func dividedLines(lines []row) []row {
	rows := slices.Clone(lines)
	divided, long := 0, 0
	values := [2]map[string]bool{{}, {}}
	for i, line := range lines {
		if len(line.cells) > 1 {
			return nil
		}
		cells := dash().Split(line.cells[0], -1)
		if match := bracketLine().FindStringSubmatch(line.cells[0]); match != nil && len(cells) == 1 && len(lines) > usualTeams {
			cells = match[1:]
		}
		if rows[i].cells = cells; len(cells) > 1 {
			divided, long = divided+1, long+min(len(cells)-2, 1)
			values[0][teamKey(cells[0])], values[1][teamKey(cells[1])] = true, true
		}
	}
	fewest := min(len(values[0]), len(values[1]))
	recurs := fewest > 1 && 2*fewest <= divided
	if divided == 0 || 4*divided < 3*len(rows) || !recurs && long < divided && rows[0].headingScore() <= 3 {
		return nil
	}
	return rows
}

// teamLines makes a table of a text in which most lines are like "Otters: Mia, Tom". It returns nil for any other text.
func teamLines(text string) (rows, others []row) {
	if !strings.Contains(text, ": ") && !dash().MatchString(text) {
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
		if rows = appendRow(rows, line.number, []string{numbering().ReplaceAllString(match[1], ""), match[2]}); betweenNames().MatchString(match[2]) {
			lists++
		}
	}
	if teams := len(rows) - 1; teams < 2 || teams <= len(others) || 2*lists < teams || !namesEachTeamOnce(rows, 0) {
		return nil, nil
	}
	return rows, others
}

func csvRows(text string) ([]row, error) {
	text = fenceLine().ReplaceAllString(lineEnds.Replace(text), "")
	if match := separatorLine().FindStringSubmatch(text); match != nil {
		return split(strings.Repeat("\n", strings.Count(match[0], "\n"))+text[len(match[0]):], match[1])
	}
	return split(text, separatorOf(text))
}

// separatorOf prefers the separator that yields the most headings, and then a separator that most lines have.
func separatorOf(text string) string {
	best, most := "", 0
	for separator := range strings.SplitSeq(noSeparator+separators, "") {
		rows, _ := split(text, separator) // the rows before a fault are enough
		if header := findHeader(rows); header >= 0 {
			// Of equals, the separator that divides the headings wins: "Team<tab>" is two cells.
			if score := 2*rows[header].headingScore() + min(len(rows[header].cells)-1, 1); score > most {
				best, most = separator, score
			}
		}
	}
	if best != "" {
		return best
	}
	for separator := range strings.SplitSeq(separators, "") {
		rows, err := split(text, separator)
		divided := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) == 1 })
		if 2*len(divided) > len(rows) || len(rows) == 0 && err == nil || separator == "\t" && len(divided) > 0 {
			return separator
		}
	}
	return noSeparator
}

// split reads CSV. Unlike encoding/csv, it keeps the quotes of a name like `"Red" Foxes` without letting
// an unclosed quote swallow the lines below. With an error it returns the rows before the fault.
func split(text, separator string) ([]row, error) {
	text = lineEnds.Replace(text) + "\n"
	var rows []row
	var cells []string
	for line, first := 1, 1; text != ""; {
		cell, end, quoted := quotedCell(text, separator)
		if !quoted {
			end = strings.IndexAny(text, separator+"\n")
			cell = strings.TrimSpace(text[:end])
			if strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`) == 1 {
				return rows, invalid("row %d has a quotation mark that is never closed; close or remove it", line).
					Because("roster.quote", "Row", line)
			}
		}
		if strings.HasPrefix(cell, "=") {
			cell = textFormula().ReplaceAllString(cell, "$1")
		}
		cells = append(cells, cell)
		line += strings.Count(text[:end+1], "\n")
		if text[end] == '\n' {
			rows, cells, first = appendRow(rows, first, cells), nil, line
		}
		text = text[end+1:]
	}
	return rows, nil
}

// quotedCell reads a cell that is wholly in quotes, and says where the separator after it is.
func quotedCell(text, separator string) (cell string, end int, ok bool) {
	const spaces = " \u00a0"
	inside, ok := strings.CutPrefix(strings.TrimLeft(text, spaces), `"`)
	for i := 0; ok && i < len(inside); i++ {
		switch {
		case strings.HasPrefix(inside[i:], `""`):
			i++
		case inside[i] == '"':
			rest := strings.TrimLeft(inside[i+1:], spaces)
			return strings.ReplaceAll(inside[:i], `""`, `"`), len(text) - len(rest), rest[0] == '\n' || rest[0] == separator[0]
		}
	}
	return "", 0, false
}
