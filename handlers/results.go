package handlers

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/internal/spreadsheet"
	"campref/rules"
	"campref/views"
	"campref/views/i18n"
)

// export is a game's tables, with every name as it was typed.
type export struct {
	game    string
	tables  map[string]views.Table // by the name in an address
	log     func() views.Table     // which takes longest
	order   []string               // of a workbook's sheets
	caveats []string
}

func (s *server) exportOf(c echo.Context) (export, error) {
	game, err := s.snapshot(c)
	if err != nil {
		return export{}, err
	}
	ctx, game := c.Request().Context(), s.withNames(game)
	results, caveats := s.open(game).Results(i18n.Verbatim(ctx)), views.Caveats(ctx, game)
	tables := map[string]views.Table{"standings": views.StandingsTable(ctx, game.Ranking())}
	maps.Copy(tables, results.Tables)
	for name, table := range tables {
		tables[name] = views.WithCaveats(ctx, table, caveats)
	}
	order := slices.Concat([]string{"standings"}, slices.Sorted(maps.Keys(results.Tables)), []string{"log"})
	return export{game: game.Setup.Name, tables: tables, log: results.Log, order: order, caveats: caveats}, nil
}

func (e export) table(name string) views.Table {
	if name == "log" {
		return e.log()
	}
	return e.tables[name]
}

// fileName has the caveats too, so that a provisional file is not mistaken for the final file beside it.
func (e export) fileName(titles ...string) string {
	return strings.Join(slices.Concat([]string{e.game}, titles, e.caveats), " - ")
}

func (s *server) exportCSV(c echo.Context) error {
	export, err := s.exportOf(c)
	if err != nil {
		return err
	}
	name := cmp.Or(c.QueryParam("table"), "standings")
	if !slices.Contains(export.order, name) {
		return rules.Errorf(rules.Invalid, `"table" must be one of %s`, strings.Join(slices.Sorted(slices.Values(export.order)), ", "))
	}
	table := export.table(name)
	// A spreadsheet in a language with a decimal comma expects semicolons.
	separator := []rune(i18n.T(c.Request().Context(), "format.separator"))[0]
	file, err := spreadsheet.CSV(table, separator)
	if err != nil {
		return err
	}
	offerFile(c, export.fileName(table.Title)+".csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

func (s *server) exportXLSX(c echo.Context) error {
	export, err := s.exportOf(c)
	if err != nil {
		return err
	}
	var sheets []views.Table
	for _, name := range export.order {
		sheets = append(sheets, export.table(name))
	}
	file, err := spreadsheet.XLSX(sheets)
	if err != nil {
		return err
	}
	offerFile(c, export.fileName()+".xlsx")
	return c.Blob(http.StatusOK, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", file)
}
