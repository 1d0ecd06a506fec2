package roster

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/xuri/excelize/v2"

	"campref/rules"
)

var (
	errDamaged = invalid("the file is damaged, or is not an XLSX workbook; save the list again as XLSX or CSV").
			Because("roster.damaged")
	errUnpacked = rules.Errorf(rules.Limit, "the workbook is over the limit of %d MB unpacked; copy the list to a new one", MaxUnpacked>>20).
			Because("roster.unpacked", "High", MaxUnpacked>>20)
)

type sheet struct {
	name string
	rows []row
}

func (r *reader) workbookEntries(data []byte) ([]entry, error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	sheets, err := readSheets(data)
	if err != nil {
		return nil, err
	}
	var names []string
	var headed []sheet
	for _, sheet := range sheets {
		names = append(names, sheet.name)
		r.Sheets = append(r.Sheets, Choice{sheet.name, sheet.name})
		if header := findHeader(sheet.rows); header >= 0 && sheet.rows[header].has(teamRoles...) {
			headed = append(headed, sheet)
		}
	}
	list := excerpt(names...)
	switch chosen := (row{cells: names}).find(r.options.Sheet); {
	case len(sheets) == 0:
		return nil, errEmpty
	case r.options.Sheet == EachSheet:
		return r.sheetEntries(sheets)
	case chosen >= 0:
		return r.entriesIn(sheets[chosen].rows)
	case r.options.Sheet != "":
		return nil, r.ask(WhichSheet, invalid("there is no sheet %s; the sheets are %s", rules.Quote(r.options.Sheet), list).
			Because("roster.sheet", "Names", list))
	case len(sheets) == 1:
		return r.entriesIn(sheets[0].rows)
	case len(headed) == 1:
		r.note(invalid("only the sheet %s is read", rules.Quote(headed[0].name)).Because("roster.note.sheet", "Name", headed[0].name))
		return r.entriesIn(headed[0].rows)
	}
	return nil, r.ask(WhichSheet, invalid("several sheets could hold the teams: %s", list).Because("roster.sheet", "Names", list))
}

// sheetEntries reads each sheet as a team of the sheet's name.
func (r *reader) sheetEntries(sheets []sheet) ([]entry, error) {
	var found blockList
	for _, sheet := range sheets {
		rows := joinLabels(sheet.rows)
		// A sheet's title is no member.
		title := slices.IndexFunc(rows, func(r row) bool { return r.isMemberHeader() || r.labelled() != nil })
		if title < 0 && teamKey(rows[0].filled()[0]) == teamKey(sheet.name) {
			title = 1
		}
		title = max(title, 0)
		found.titles = append(found.titles, rows[:title]...)
		found.blocks = append(found.blocks, block{name: oneLine(sheet.name), rows: rows[title:]})
	}
	return r.blockEntries(found)
}

// readSheets returns the sheets that are neither hidden nor blank.
func readSheets(data []byte) (sheets []sheet, err error) {
	defer func() {
		// excelize indexes by numbers that it takes from the file.
		if recover() != nil {
			sheets, err = nil, errDamaged
		}
	}()
	// With equal limits, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked})
	if err != nil || book.SheetCount == 0 {
		return nil, errDamaged
	}
	defer book.Close()
	left := byteBudget(MaxUnpacked)
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		rows, err := readSheet(book, name, &left)
		if err == nil {
			err = markMerged(rows, mergedRanges(book, name), &left)
		}
		if rules.CodeOf(err) == rules.Limit {
			return nil, err
		} else if err != nil {
			return nil, errDamaged
		}
		if len(rows) > 0 {
			sheets = append(sheets, sheet{name, rows})
		}
	}
	return sheets, nil
}

// readSheet reads cells as they are shown, so a 7 in the format 000 is "007". Merged cells have
// their value in the first cell only.
func readSheet(book *excelize.File, name string, left *byteBudget) (rows []row, err error) {
	source, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	for number := 1; number <= excelize.TotalRows && source.Next(); number++ {
		cells, err := source.Columns()
		if err != nil || len(cells) > maxColumns {
			return nil, cmp.Or[error](err, errWide)
		}
		if !left.spend(cells) {
			return nil, errUnpacked
		}
		rows = appendRow(rows, number, cells)
	}
	return rows, source.Error()
}
