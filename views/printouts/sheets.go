package printouts

import (
	"context"
	"slices"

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
	kit := KitSheets(pages, printout)
	if name == views.Everything {
		return views.Sheet{Name: name, Content: everything(kit)}, true
	}
	if i := slices.IndexFunc(kit, func(sheet views.Sheet) bool { return sheet.Name == name }); i >= 0 {
		return kit[i], true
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
		sheets = append(sheets, views.Sheet{Name: views.JoinSheets, Content: joinSheets(printout), Pages: len(printout.InPlay()), Copies: 1})
	}
	return append(sheets, views.Sheet{Name: blankDiploma, Content: diplomaToFillIn(printout, pages), Pages: 1})
}

// everything is the kit as one print job.
func everything(kit []views.Sheet) templ.Component {
	var copies []templ.Component
	for _, sheet := range kit {
		copies = append(copies, slices.Repeat([]templ.Component{sheet.Content}, sheet.Copies)...)
	}
	return templ.Join(copies...)
}

func pagesOfEverything(kit []views.Sheet) int {
	pages := 0
	for _, sheet := range kit {
		pages += sheet.Copies * sheet.Pages
	}
	return pages
}
