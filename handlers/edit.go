package handlers

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/desk"
)

func (s *server) teamsShow(c echo.Context, game views.Game) error {
	pages := s.kindPages(game)
	return render(c, http.StatusOK, desk.Teams{Game: game, Drops: s.open(game).Drops, CanAdd: game.TeamsOpen(), HasSettings: pages.SettingsValues != nil}.Page())
}

// settingsOf returns the settings that a game has now.
func (s *server) settingsOf(ctx context.Context, game views.Game) (desk.Settings, error) {
	pages := s.kindPages(game)
	if pages.SettingsValues == nil {
		return desk.Settings{}, errNoPage
	}
	setup, _ := game.PublicSetup().WithoutDropped()
	values, err := pages.SettingsValues(ctx, setup)
	return desk.Settings{Pages: pages, Setup: game.Setup, Teams: len(setup.Teams), Present: values}, err
}

func (s *server) settingsForm(c echo.Context, game views.Game) (views.Form, error) {
	ctx := c.Request().Context()
	settings, err := s.settingsOf(ctx, game)
	return desk.SettingsForm(ctx, game.ID, settings, game.SettingsOpen(), func(changed json.RawMessage) error {
		return s.Referee.ChangeSettings(ctx, game.ID, changed)
	}), err
}

// againForm warns if the stations still have work to do.
func (s *server) againForm(c echo.Context, game views.Game) (views.Form, error) {
	ctx := c.Request().Context()
	settings, settingsErr := s.settingsOf(ctx, game)
	left, unfinished, err := s.Referee.Unfinished(ctx, game.Game)
	present, teamsErr := s.Camps.WithPresentTeams(ctx, game.Snapshot)
	if err = cmp.Or(settingsErr, teamsErr, err); err != nil {
		return views.Form{}, err
	}
	again := desk.Again{Game: game.Info, Name: game.Setup.Name, Settings: settings}
	if game.CampOverview != nil {
		playing, _ := present.Setup.WithoutDropped()
		again.Name, again.CampTeams, again.Settings.Teams = game.CampOverview.NameAfter(game.Setup.Name), playing.Teams, len(playing.Teams)
	}
	// Back from the next game leads to this form again.
	if stage := left.State.Stage(left.Now); unfinished || game.Next != "" && stage == rules.Ready {
		again.Left, again.LeftStage = left.Info, stage
	}
	return again.Form(ctx, func(name string, settings json.RawMessage) (rules.GameID, error) {
		next, err := s.PlayAgain(ctx, game.ID, name, settings)
		return next.ID, err
	}), nil
}

func (s *server) leadersForm(c echo.Context, game views.Game) (views.Form, error) {
	if !game.TakesLeaders() {
		return views.Form{}, errNoPage
	}
	ctx := c.Request().Context()
	return desk.LeadersForm(ctx, game, func(numbers []int) error { return s.Camps.AssignLeaders(ctx, game.ID, numbers) }), nil
}
