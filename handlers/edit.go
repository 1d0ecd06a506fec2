package handlers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/views"
	"campref/views/desk"
)

func (s *server) teamsShow(c echo.Context) error {
	game, err := s.snapshot(c)
	if err != nil {
		return err
	}
	pages, _ := s.pagesOf(game.Kind.Name) // the referee loads no game of an unknown kind
	return render(c, http.StatusOK, desk.Teams{Game: gameOf(game), Drops: s.open(game).Drops, CanAdd: game.TeamsOpen(), HasSettings: pages.SettingsValues != nil}.Page())
}

// settingsOf returns the form's part for a game's settings, holding those that it has now.
func (s *server) settingsOf(c echo.Context) (referee.Snapshot, desk.Settings, error) {
	game, err := s.snapshot(c)
	if err != nil {
		return game, desk.Settings{}, err
	}
	pages, _ := s.pagesOf(game.Kind.Name) // the referee loads no game of an unknown kind
	if pages.SettingsValues == nil {
		return game, desk.Settings{}, errNoPage
	}
	setup, _ := game.PublicSetup().WithoutDropped()
	values, err := pages.SettingsValues(c.Request().Context(), setup)
	return game, desk.Settings{Pages: pages, Teams: len(setup.Teams), Values: values}, err
}

// changedSettings reads the settings that were sent, and returns nil if they were left as they are. The game
// then keeps them exactly, also those that only the API can give.
func changedSettings(ctx context.Context, game referee.Snapshot, present desk.Settings, sent url.Values) (json.RawMessage, error) {
	was, wasErr := present.Pages.ReadSettings(ctx, present.Values, game.Game.Setup)
	will, err := present.Pages.ReadSettings(ctx, sent, game.Game.Setup)
	if bytes.Equal(was.Settings, will.Settings) && (wasErr == nil) == (err == nil) {
		return nil, nil
	}
	return will.Settings, err
}

func (s *server) renderSettings(c echo.Context, game referee.Snapshot, settings desk.Settings, err error) error {
	settings.Values.Set(views.SettingsInView, "true")
	page := desk.SettingsPage(game.ViewContext.Game, settings, game.SettingsOpen(), err)
	if err != nil {
		return s.renderFailure(c, err, page)
	}
	return render(c, http.StatusOK, page)
}

func (s *server) settingsShow(c echo.Context) error {
	game, settings, err := s.settingsOf(c)
	if err != nil {
		return err
	}
	return s.renderSettings(c, game, settings, nil)
}

func (s *server) settingsSubmit(c echo.Context) error {
	game, settings, err := s.settingsOf(c)
	values, _, formErr := readSetupForm(c)
	if err = cmp.Or(err, formErr); err != nil {
		return err
	}
	changed, err := changedSettings(c.Request().Context(), game, settings, values)
	if err == nil && changed != nil && !redraws(c) {
		err = s.Referee.ChangeSettings(c.Request().Context(), game.Game.ID, changed)
	}
	if settings.Values = values; err != nil || redraws(c) {
		return s.renderSettings(c, game, settings, err)
	}
	return seeOther(c, desk.TeamsPath(game.Game.ID))
}

// gameWithLeaders returns the game in the address, if its stations take a camp's leaders.
func (s *server) gameWithLeaders(c echo.Context) (referee.Snapshot, error) {
	game, err := s.snapshot(c)
	if err == nil && !game.TakesLeaders() {
		err = errNoPage
	}
	return game, err
}

func (s *server) leadersShow(c echo.Context) error {
	game, err := s.gameWithLeaders(c)
	if err != nil {
		return err
	}
	values := url.Values{}
	for _, station := range game.Stations {
		values.Set(station.String(), strconv.Itoa(station.Leader))
	}
	return render(c, http.StatusOK, desk.LeadersPage(gameOf(game), values, nil))
}

func (s *server) leadersSubmit(c echo.Context) error {
	game, err := s.gameWithLeaders(c)
	values, formErr := readForm(c)
	if err = cmp.Or(err, formErr); err != nil {
		return err
	}
	if redraws(c) {
		return render(c, http.StatusOK, desk.LeadersPage(gameOf(game), values, nil))
	}
	var numbers []int
	for _, station := range game.Stations {
		number, numberErr := views.ReadNumber(values, station.String())
		numbers, err = append(numbers, number.Or(station.Leader)), cmp.Or(err, numberErr)
	}
	if err == nil {
		err = s.Referee.AssignLeaders(c.Request().Context(), game.Game.ID, numbers)
	}
	if err != nil {
		return s.renderFailure(c, err, desk.LeadersPage(gameOf(game), values, err))
	}
	return seeOther(c, views.TabPrepare.Path(game.Game.ID))
}
