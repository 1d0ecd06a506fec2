package handlers

import (
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/i18n"
)

const practiceTeams = 4

func (s *server) home(c echo.Context) error {
	if callerOf(c).Station != rules.Organiser {
		return s.renderBoard(c, views.Board{Game: s.Referee.Current(), Follows: true, AsksKey: true})
	}
	games, err := s.Referee.Games(c.Request().Context())
	if err != nil {
		return err
	}
	home := views.Home{Alerts: s.alerts()}
	for _, pages := range s.Games {
		home.Kinds = append(home.Kinds, pages.Kind())
	}
	for _, game := range games {
		home.Games = append(home.Games, views.Listed{
			ID:        game.ID,
			Setup:     game.Setup,
			CreatedAt: game.CreatedAt,
			Running:   game.RunsUntil > s.Referee.Now(),
			Current:   game.ID == s.Referee.Current(),
		})
	}
	return render(c, http.StatusOK, views.HomePage(home))
}

func (s *server) setupShow(c echo.Context) error {
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.SetupPage(pages, nil, nil))
}

func (s *server) setupSubmit(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	values, err := readForm(c)
	if err != nil {
		return err
	}
	refuse := func(err error) error { return render(c, statusOf(err), views.SetupPage(pages, values, err)) }

	setup := rules.Setup{Kind: pages.Kind().Name, Name: values.Get("name")}
	for line := range strings.Lines(values.Get("teams")) {
		if strings.TrimSpace(line) != "" {
			setup.Teams = append(setup.Teams, line)
		}
	}
	if setup, err = pages.ReadSettings(ctx, values, setup); err != nil {
		return refuse(err)
	}
	game, err := s.Referee.Create(ctx, setup)
	if err != nil {
		return refuse(err)
	}
	return seeOther(c, views.GamePath(game.ID))
}

func (s *server) practiceStart(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	game, err := s.Referee.Practise(ctx, views.BotSetup(i18n.Of(ctx), pages.Kind(), practiceTeams), rand.Uint64())
	if err != nil {
		return err
	}
	return seeOther(c, views.GamePath(game.ID))
}
