package roster_test

import (
	"archive/zip"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"campref/internal/roster"
)

// page is a sheet, with its cells divided by commas.
type page struct{ name, cells string }

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func newWorkbook(t testing.TB, pages ...page) *excelize.File {
	t.Helper()
	book := excelize.NewFile()
	for _, page := range pages {
		_, err := book.NewSheet(page.name)
		must(t, err)
		for i, line := range strings.Split(page.cells, "\n") {
			must(t, book.SetSheetRow(page.name, "B"+strconv.Itoa(i+2), new(strings.Split(line, ","))))
		}
	}
	return book
}

func save(t testing.TB, book *excelize.File) string {
	t.Helper()
	data, err := book.WriteToBuffer()
	must(t, err, book.Close())
	return data.String()
}

func workbook(t testing.TB, pages ...page) string { return save(t, newWorkbook(t, pages...)) }

func archive(t *testing.T, name, content string) string {
	t.Helper()
	var data strings.Builder
	writer := zip.NewWriter(&data)
	file, err := writer.Create(name)
	must(t, err)
	_, err = io.WriteString(file, content)
	must(t, err, writer.Close())
	return data.String()
}

func TestWorkbookIsReadAsItIsShown(t *testing.T) {
	book := newWorkbook(t, page{"Menu", "Monday,Soup"}, page{"Old", "Team\nMoles"}, page{"List", "Summer camp\n\nTeam,Name\nOtters,Mia\n,Tom\n,Eve"})
	zeros, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
	must(t, err, book.SetSheetVisible("Old", false), book.MergeCell("List", "B2", "C2"), book.MergeCell("List", "B5", "B6"),
		book.SetCellInt("List", "B7", 7), book.SetCellStyle("List", "B7", "B7", zeros))
	expectTeams(t, save(t, book), roster.Options{}, "Otters=Mia+Tom 007=Eve")
}

func TestWorkbookWithTwoListsAsksForTheSheet(t *testing.T) {
	data := workbook(t, page{"July", "Team\nOtters"}, page{"August", "Team\nHawks"})
	if list := expectRefusal(t, data, "roster.sheet", "July, August"); list.Open != roster.WhichSheet || len(list.Sheets) != 2 {
		t.Errorf("asks %q, offering %v", list.Open, list.Sheets)
	}
	expectTeams(t, data, roster.Options{Sheet: "august"}, "Hawks=")
}

func TestArchiveThatIsNoUsableWorkbookIsRefusedWithItsCause(t *testing.T) {
	whole := workbook(t, page{"List", "Team\nOtters"})
	expectRefusal(t, whole[:len(whole)/2], "roster.damaged", "damaged")
	expectRefusal(t, workbook(t), "roster.empty", "no teams")
	expectRefusal(t, archive(t, "word/document.xml", "<document/>"), "roster.damaged", "not an XLSX")
	expectRefusal(t, archive(t, "META-INF/manifest.xml", "<manifest/>"), "roster.ods", ".ods")
	expectRefusal(t, archive(t, "xl/sharedStrings.xml", strings.Repeat(" ", roster.MaxUnpacked+1)), "roster.unpacked", "20 MB")
}

func TestSmallWorkbookThatSpreadsIntoAHugeTableIsRefused(t *testing.T) {
	for name, cell := range map[string]struct {
		column, text string
		rows         int
	}{
		"one long text in many cells": {"A", strings.Repeat("x", 30_000), 1000},
		"a far column in many rows":   {"IV", "x", 6000},
	} {
		t.Run(name, func(t *testing.T) {
			book := newWorkbook(t)
			for row := range cell.rows {
				must(t, book.SetCellStr("Sheet1", cell.column+strconv.Itoa(row+1), cell.text))
			}
			expectRefusal(t, save(t, book), "roster.unpacked", "20 MB")
		})
	}
}

func TestWorkbookThatClaimsEveryRowAndColumnIsRead(t *testing.T) {
	book := newWorkbook(t, page{"List", "Team\nOtters"})
	must(t, book.SetSheetDimension("List", "A1:XFD1048576"))
	expectTeams(t, save(t, book), roster.Options{}, "Otters=")
}

func TestOneRowThatRepeatsALongTextIsRefusedBeforeItIsRead(t *testing.T) {
	book := newWorkbook(t)
	must(t, book.SetSheetRow("Sheet1", "A1", new(slices.Repeat([]string{strings.Repeat("x", 30_000)}, 2000))))
	// Reading it would give another refusal, for its columns.
	expectRefusal(t, save(t, book), "roster.unpacked", "20 MB")
}
