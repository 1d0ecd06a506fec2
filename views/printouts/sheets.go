package printouts

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"campref/views"
)

// blankDiploma names the diploma that is filled in by hand.
const blankDiploma = "blank"

// resultSheets are opened from the results, not from the print kit.
var resultSheets = map[string]func(views.Print, views.Results) templ.Component{
	"result": resultSheet, "diplomas": teamDiplomas, "members": memberDiplomas,
}

// FindSheet returns a printout by its name, whether all games have the sheet or only this game.
func FindSheet(ctx context.Context, pages views.GamePages, name string, printout views.Print) (views.Sheet, bool) {
	// A lone team beats nobody, so it gets no diploma.
	if sheet := resultSheets[name]; sheet != nil && len(printout.Setup.Teams) > 1 {
		return views.Sheet{Name: name, Content: sheet(printout, pages.Results(ctx)), OfResults: true}, true
	}
	if name == views.Everything {
		return everything(pages, printout), true
	}
	for _, sheet := range KitSheets(pages, printout.Whole()) {
		if sheet.Name == name {
			return sheet, true
		}
	}
	return views.Sheet{}, false
}

// KitSheets lists what can be printed before a game: its own sheets, then those that all games have. It
// may have join sheets of its own.
func KitSheets(pages views.GamePages, printout views.Print) []views.Sheet {
	var sheets []views.Sheet
	if pages.Sheets != nil {
		sheets = pages.Sheets(printout)
	}
	if !slices.ContainsFunc(sheets, func(sheet views.Sheet) bool { return sheet.Name == views.JoinSheets }) {
		invited := slices.DeleteFunc(printout.InPlay(), func(station views.Station) bool { return printout.HasCode(station.Station) })
		sheets = append(sheets, views.Sheet{Name: views.JoinSheets, Content: joinSheets(printout), Pages: len(invited), Copies: 1})
	}
	return append(sheets, views.Sheet{Name: blankDiploma, Content: diplomaToFillIn(printout, pages), Pages: 1})
}

// kitSheet is a sheet in full, and the part of it that the stock lacks.
type kitSheet struct {
	views.Sheet
	needed views.Sheet
}

func kitOf(pages views.GamePages, printout views.Print) (kit []kitSheet) {
	needed := KitSheets(pages, printout)
	for i, sheet := range KitSheets(pages, printout.Whole()) {
		kit = append(kit, kitSheet{sheet, needed[i]})
	}
	return kit
}

func pagesOf(sheet views.Sheet) int { return sheet.Copies * sheet.Pages }

// inStock reports whether the print job has none of a sheet that a first game would need.
func (s kitSheet) inStock() bool { return pagesOf(s.Sheet) > 0 && pagesOf(s.needed) == 0 }

// everything is the kit as one print job.
func everything(pages views.GamePages, printout views.Print) views.Sheet {
	job := views.Sheet{Name: views.Everything}
	var copies []templ.Component
	for _, sheet := range kitOf(pages, printout) {
		printed := sheet.needed
		if pagesOf(printed) < pagesOf(sheet.Sheet) {
			job.InStock = append(job.InStock, sheet.Name)
		}
		if printout.Chose(views.WholeKit) {
			printed = sheet.Sheet
		}
		copies = append(copies, slices.Repeat([]templ.Component{printed.Content}, printed.Copies)...)
	}
	job.Content = templ.Join(copies...)
	return job
}

func pagesOfEverything(kit []kitSheet) (pages int) {
	for _, sheet := range kit {
		pages += pagesOf(sheet.needed)
	}
	return pages
}

func sheetTitles(ctx context.Context, names []string) string {
	titles := make([]string, len(names))
	for i, name := range names {
		titles[i] = t(ctx, "sheet."+name)
	}
	return strings.Join(titles, " · ")
}
