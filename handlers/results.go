package handlers

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"campref/internal/spreadsheet"
	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/i18n"
)

// exportOf returns the results with every name as it was typed.
func (s *server) exportOf(c echo.Context) (referee.Snapshot, views.Results, error) {
	game, pages, err := snapshotWithPages[views.GamePages](s, c)
	if err != nil {
		return game, views.Results{}, err
	}
	return game, pages.Results(i18n.Verbatim(c.Request().Context())), nil
}

// dayRecord receives the date and time of the organiser's browser, and returns the date on which the game was
// played.
func (s *server) dayRecord(c echo.Context) error {
	body, err := readBody(c, maxBody)
	if err != nil {
		return err
	}
	var clock struct {
		Local rules.Optional[int64] `json:"local"` // milliseconds since 1970 began in the browser's time zone
	}
	if json.Unmarshal(body, &clock) != nil || !clock.Local.Set {
		return rules.Errorf(rules.Invalid, `the request needs "local", a whole number of milliseconds`)
	}
	ctx := c.Request().Context()
	day, stored, err := s.Referee.RecordDay(ctx, gameID(c), time.UnixMilli(clock.Local.Value).UTC())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"day": views.CalendarDay(ctx, day), "stored": stored})
}

func (s *server) exportCSV(c echo.Context) error {
	game, results, err := s.exportOf(c)
	if err != nil {
		return err
	}
	standings := views.StandingsTable(c.Request().Context(), gameOf(game).Ranking())
	tables := map[string]views.Table{"": standings, "standings": standings, "log": results.Log()}
	maps.Copy(tables, results.Tables)
	table, exists := tables[c.QueryParam("table")]
	if !exists {
		return rules.Errorf(rules.Invalid, `"table" must be one of %s`, strings.Join(slices.Sorted(maps.Keys(tables))[1:], ", "))
	}
	// A spreadsheet in a language with a decimal comma expects semicolons.
	separator := []rune(i18n.T(c.Request().Context(), "format.separator"))[0]
	file, err := spreadsheet.CSV(table, separator)
	if err != nil {
		return err
	}
	offerFile(c, game.Game.Setup.Name+" - "+table.Title+".csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

func (s *server) exportXLSX(c echo.Context) error {
	game, results, err := s.exportOf(c)
	if err != nil {
		return err
	}
	tables := []views.Table{views.StandingsTable(c.Request().Context(), gameOf(game).Ranking())}
	for _, name := range slices.Sorted(maps.Keys(results.Tables)) {
		tables = append(tables, results.Tables[name])
	}
	file, err := spreadsheet.XLSX(append(tables, results.Log()))
	if err != nil {
		return err
	}
	offerFile(c, game.Game.Setup.Name+".xlsx")
	return c.Blob(http.StatusOK, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", file)
}
