package handlers

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
)

func (s *server) formOf(c echo.Context) (rules.Heading, views.Form, error) {
	game, pages, err := s.lookWithPages(c)
	if err != nil {
		return rules.Heading{}, nil, err
	}
	form, exists := pages.Form(gameOf(game), c.Param("form"), c.Param("subject"))
	if !exists {
		return rules.Heading{}, nil, errNoPage
	}
	return game.Scene.Game, form, nil
}

func (s *server) formShow(c echo.Context) error {
	game, form, err := s.formOf(c)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.FormPage(game, form, form.Values(), rand.Text(), nil))
}

func (s *server) formSubmit(c echo.Context) error {
	game, form, err := s.formOf(c)
	if err != nil {
		return err
	}
	values, err := readForm(c)
	if err != nil {
		return err
	}
	if err := s.writeForm(c, form, values); err != nil {
		return render(c, statusOf(err), views.FormPage(game, form, values, rand.Text(), err))
	}
	return seeOther(c, views.GamePath(game.ID))
}

func (s *server) writeForm(c echo.Context, form views.Form, values url.Values) error {
	records, err := form.Records(values)
	if err != nil {
		return err
	}
	if values.Get("step") == "" {
		return rules.Errorf(rules.Invalid, "the form is incomplete; send it again").Because("body.cut")
	}
	// The ids follow from all that was typed, so only the very same form counts as sent before.
	step := sha256.Sum256([]byte(values.Encode()))
	batch := referee.Batch{Game: gameID(c), Whole: true}
	for i, record := range records {
		if record["id"] == nil {
			record["id"] = rules.Encode(fmt.Sprintf("%x-%d", step[:10], i))
		}
		batch.Records = append(batch.Records, rules.Encode(record))
	}
	_, err = s.Referee.Submit(c.Request().Context(), callerOf(c), batch)
	if rules.CodeOf(err) == rules.IDInUse {
		// This very form was sent before, and the game has changed through it.
		return nil
	}
	return err
}
