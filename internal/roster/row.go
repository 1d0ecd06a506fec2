package roster

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"campref/rules"
)

// row is a row that is not blank.
type row struct {
	number int      // from 1, as an editor shows it
	cells  []string // tidied; a cell may have several lines
	merged []int    // the columns in which a workbook has one cell for this row and the row above
	apart  bool     // a blank row comes before it
}

// invisible removes invisible characters that come with pasted text. Joiners stay, because emoji need them.
var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u2060", "", "\u00ad", "", "\u200e", "", "\u200f", "",
	"\u202a", "", "\u202c", "")

// appendRow adds a row unless it is blank.
func appendRow(rows []row, number int, cells []string) []row {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(norm.NFC.String(invisible.Replace(cell)))
		if rules.NameKey(cells[i]) == "" {
			cells[i] = ""
		}
	}
	added := row{number: number, cells: cells}
	if added.width() == 0 {
		return rows
	}
	added.apart = len(rows) > 0 && rows[len(rows)-1].number+1 < number
	return append(rows, added)
}

// cell returns a cell on one line, or "" if the row has none there.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return oneLine(r.cells[column])
}

// width is the number of cells up to the last that is filled.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cells[width-1] == "" {
		width--
	}
	return width
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// start is the first column that is filled.
func (r row) start() int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
}

// part returns the row with only the cells from one column up to another.
func (r row) part(from, to int) row {
	r.cells, r.merged = slices.Clone(r.cells[min(from, len(r.cells)):min(to, len(r.cells))]), nil
	return r
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// excerpt joins texts for a message, and cuts them short.
func excerpt(texts ...string) string {
	const longest = 120
	letters := []rune(oneLine(strings.Join(texts, ", ")))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}
