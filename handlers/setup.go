package handlers

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/internal/roster"
	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/newgame"
)

func (s *server) setupShow(c echo.Context) error {
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	if c.QueryParams().Has("camp") {
		return s.setupInCamp(c, pages)
	}
	return render(c, http.StatusOK, newgame.Page(pages, nil, newgame.TeamList{}, nil))
}

func (s *server) setupSubmit(c echo.Context) error {
	ctx := c.Request().Context()
	pages, err := s.pagesOf(c.Param("kind"))
	if err != nil {
		return err
	}
	if c.QueryParams().Has("camp") {
		return s.setupInCamp(c, pages)
	}
	values, file, err := readSetupForm(c)
	if err != nil {
		return err
	}
	var oneTeam string
	if pages.OneTeam != nil {
		oneTeam = pages.OneTeam(ctx)
	}
	list, err := readTeamList(values, file, oneTeam)
	refuse := func(err error) error { return s.renderFailure(c, err, newgame.Page(pages, values, list, err)) }
	if err != nil {
		return refuse(err)
	}
	// A list is used only once the organiser has seen the very teams that it now gives.
	if redraws(c) || values.Has("preview") || list.Digest != "" && list.Digest != values.Get("seen") {
		return render(c, http.StatusOK, newgame.Page(pages, values, list, nil))
	}

	setup := rules.Setup{Kind: pages.Kind.Name, Name: values.Get("name"), Teams: views.Lines(values.Get("teams"))}
	if list.Digest != "" {
		setup = list.Fill(setup)
	} else if oneTeam != "" {
		setup.Teams, setup.Members = []string{oneTeam}, [][]string{setup.Teams}
	}
	game, err := s.create(ctx, pages, values, setup)
	if err != nil {
		return refuse(err)
	}
	return seeOther(c, views.TabPrepare.Path(game.ID))
}

// create makes a game of a setup that has its name and teams, with the settings that a form gives.
func (s *server) create(ctx context.Context, pages views.Pages, values url.Values, setup rules.Setup) (game referee.Game, err error) {
	if pages.ReadSettings != nil {
		if setup, err = pages.ReadSettings(ctx, values, setup); err != nil {
			return game, err
		}
	}
	// The teams that a game has added have no members.
	for setup.Members != nil && len(setup.Members) < len(setup.Teams) {
		setup.Members = append(setup.Members, nil)
	}
	return s.Referee.Create(ctx, setup)
}

// readTeamList reads the file, or else a table that was pasted. Typed names give the zero list.
func readTeamList(values url.Values, file newgame.ListFile, oneTeam string) (list newgame.TeamList, err error) {
	data := file.Data
	if file.Name == "" {
		if !roster.IsTable(values.Get("teams")) {
			return list, nil
		}
		data = []byte(values.Get("teams"))
	}
	list.Source = digest(bytes.TrimSpace(data))
	// What was chosen for another list says nothing about this one.
	if list.Source == values.Get("source") {
		list.Options = roster.Options{
			Encoding: values.Get("encoding"),
			Sheet:    values.Get("sheet"),
			Column:   values.Get("column"),
			Members:  values.Get("members"),
			Headed:   values.Has("headed"),
		}
	}
	if len(data) <= roster.MaxSize {
		list.File = file
	}
	options := list.Options
	options.OneTeam = oneTeam
	if list.Reading, err = roster.Read(data, options); err == nil {
		list.Digest = digest(rules.Encode(list.Teams))
	}
	return list, err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
