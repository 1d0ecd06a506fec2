package roster

import (
	"slices"
	"strings"
)

const (
	separators  = "\t;,|"
	noSeparator = "\n"
)

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u0085", "\n", "\ufeff", "")
	separatorLine = lazyRegexp(`(?i)^\s*"?sep=([\t;,|:])"?[\t;, ]*\n`)
	// A table that is copied from a chat may be wrapped in Markdown code fences.
	fenceLine = lazyRegexp("(?m)^```\\w* *$")
	// Excel keeps the zeros of ="007".
	textFormula = lazyRegexp(`^="([^"]*)"$`)
)

// IsTable tells text that was pasted from a spreadsheet from names that were typed one on each line.
// Commas alone make a table only if the parts are arranged as in one.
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
	divided, _ := dividedLines(rows)
	return lines > 1 && withSemicolon == lines || separatorLine().MatchString(text) ||
		listed != nil || divided != nil || isTabular(rows) || isWall(rows) || findBlocks(rows).blocks != nil ||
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
	return csvRows(text)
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
		divided := slices.DeleteFunc(slices.Clone(rows), func(r row) bool {
			// "Otters (Mia, Tom)" is one cell.
			return len(r.cells) == 1 || separator == "," && strings.Count(r.cells[0], "(") > strings.Count(r.cells[0], ")")
		})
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
