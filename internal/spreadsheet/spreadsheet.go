// Package spreadsheet writes tables as CSV and XLSX, so that a user's text stays text: a team called
// "=1+1" must never be run as a formula.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"campref/rules"

	"github.com/xuri/excelize/v2"
)

// Table is one sheet.
type Table struct {
	Title    string
	Headings []string
	Rows     [][]rules.Cell
}

// CSV returns a table in UTF-8, with the byte order mark that makes Excel read it as such.
func CSV(table Table, separator rune) ([]byte, error) {
	lines := [][]string{nil}
	for _, heading := range table.Headings {
		lines[0] = append(lines[0], escapeFormulas(heading))
	}
	for _, row := range table.Rows {
		line := make([]string, len(row))
		for i, cell := range row {
			if line[i] = textOf(cell); !cell.Number.Set {
				line[i] = escapeFormulas(line[i])
			}
			// Semicolons are for the languages that have a decimal comma.
			if separator == ';' && (cell.IsTime || cell.Number.Set) {
				line[i] = strings.ReplaceAll(line[i], ".", ",")
			}
		}
		lines = append(lines, line)
	}
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.Comma, writer.UseCRLF = separator, true
	err := writer.WriteAll(lines)
	return file.Bytes(), err
}

func textOf(cell rules.Cell) string {
	if cell.IsTime {
		return clockText(cell.Text).withHours()
	}
	return cell.String()
}

// escapeFormulas puts an apostrophe before what a spreadsheet would take for a formula. CSV has no other way
// to say that a cell is text. A program set to another separator would begin a cell inside the text,
// so those places get an apostrophe too.
func escapeFormulas(text string) string {
	var safe strings.Builder
	cellBegins := true
	for _, letter := range text {
		if cellBegins && strings.ContainsRune("=+-−@＝＋－＠", letter) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(letter)
		cellBegins = strings.ContainsRune(",;\t\r\n", letter) || cellBegins && (unicode.IsSpace(letter) || letter == '"')
	}
	return safe.String()
}

// XLSX returns a workbook with a sheet for each table.
func XLSX(tables []Table) (_ []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.SetSheetName(book.GetSheetName(0), tables[0].Title); err != nil {
		return nil, err
	}
	for _, table := range tables {
		if err := addSheet(book, table); err != nil {
			return nil, fmt.Errorf("sheet %s: %w", table.Title, err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

func addSheet(book *excelize.File, table Table) error {
	_, sheetErr := book.NewSheet(table.Title)
	heading, headingErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, CustomNumFmt: new("@")})
	sheet, err := book.NewStreamWriter(table.Title)
	if err = errors.Join(sheetErr, headingErr, err); err != nil {
		return err
	}

	headings := make([]any, len(table.Headings))
	for i, name := range table.Headings {
		headings[i] = excelize.Cell{StyleID: heading, Value: name}
	}
	// Each width that the library is given takes longer than the one before, so the far columns share one.
	const fitted, sharedWidth = 100, 14
	for i := range min(len(headings), fitted) {
		err = errors.Join(err, sheet.SetColWidth(i+1, i+1, table.width(i)))
	}
	if len(headings) > fitted {
		err = errors.Join(err, sheet.SetColWidth(fitted+1, len(headings), sharedWidth))
	}
	err = errors.Join(err,
		sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		sheet.SetRow("A1", headings))
	styles := map[string]int{}
	for number, row := range table.Rows {
		cells := make([]any, len(row))
		for i, value := range row {
			value, format := formatted(value)
			if _, known := styles[format]; !known {
				style, styleErr := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
				styles[format], err = style, errors.Join(err, styleErr)
			}
			cells[i] = excelize.Cell{StyleID: styles[format], Value: value}
		}
		err = errors.Join(err, sheet.SetRow(fmt.Sprint("A", number+2), cells))
	}
	return errors.Join(err, sheet.Flush())
}

// formatted returns what a workbook stores for a cell, and its number format.
func formatted(cell rules.Cell) (value any, format string) {
	switch number := cell.Number.Value; {
	case cell == rules.Cell{}:
		return nil, "0"
	case cell.Number.Set && number == math.Trunc(number):
		return int64(number), "0" // a stamp would otherwise show as 1.7E+12
	case cell.Number.Set:
		return number, "0.0#"
	case cell.IsTime:
		if days, format, ok := clockText(cell.Text).duration(); ok {
			return days, format
		}
	}
	return textOf(cell), "@" // the cell stays text even when someone edits it
}

func (t Table) width(column int) float64 {
	const margin, widest = 3, 70
	width := utf8.RuneCountInString(t.Headings[column])
	for _, row := range t.Rows {
		width = max(width, utf8.RuneCountInString(textOf(row[column])))
	}
	return float64(min(width+margin, widest))
}
