package spreadsheet_test

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"campref/internal/spreadsheet"
	"campref/rules"
)

func TestCSVBeginsNoCellWithAFormulaUnderAnySeparator(t *testing.T) {
	for cell, want := range map[rules.Cell]string{
		{Text: "=1+1"}: "'=1+1", {Text: "+1"}: "'+1", {Text: "-x"}: "'-x", {Text: "@A1"}: "'@A1", {Text: "＝1"}: "'＝1", {Text: " =1"}: `" '=1"`,
		{Text: "a;=1"}: "a;'=1", {Text: "a,=1"}: `"a,'=1"`, {Text: `"=1`}: `"""'=1"`, {Text: "a-b"}: "a-b", {Text: "Ёжики 🦔"}: "Ёжики 🦔", rules.NumberCell(-3): "-3", {}: "",
	} {
		file, err := spreadsheet.CSV(spreadsheet.Table{Headings: []string{"A", "B"}, Rows: [][]rules.Cell{{rules.NumberCell(1), cell}}}, ',')
		if want = "\ufeffA,B\r\n1," + want + "\r\n"; err != nil || string(file) != want {
			t.Errorf("%v gives %q and %v, want %q", cell, file, err, want)
		}
	}
}

func TestWorkbookKeepsTextAsTypedAndNumbersAsNumbers(t *testing.T) {
	texts := []string{"=1+1", "<b>x</b>", "Ёжики 🦔", "007", "a_x0041_b", "&amp;"}
	table := spreadsheet.Table{Title: "Pořadí", Headings: []string{"Team", "Rank"}}
	for _, text := range texts {
		table.Rows = append(table.Rows, []rules.Cell{rules.TextCell(text), rules.NumberCell(1)})
	}
	file, err := spreadsheet.XLSX([]spreadsheet.Table{table})
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range texts {
		cell, _ := excelize.CoordinatesToCellName(1, i+2)
		value, _ := book.GetCellValue(table.Title, cell)
		formula, _ := book.GetCellFormula(table.Title, cell)
		kind, _ := book.GetCellType(table.Title, cell)
		if value != text || formula != "" || kind != excelize.CellTypeInlineString {
			t.Errorf("%q became %q of type %d, with the formula %q", text, value, kind, formula)
		}
	}
	if kind, _ := book.GetCellType(table.Title, "B2"); kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		t.Errorf("a rank has type %d, want a number", kind)
	}
}
