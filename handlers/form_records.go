package handlers

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/desk"
)

// namedForm returns the form of records that the address names.
func (s *server) namedForm(c echo.Context, game views.Game) (views.Form, error) {
	pages := s.open(game)
	if open, exists := pages.Forms().With(desk.TeamForms(game, pages.Drops))[c.Param("form")]; exists {
		if form, exists := open(c.Request().Context(), c.Param("subject")); exists {
			return form, nil
		}
	}
	return views.Form{}, errNoPage
}

// recordsChange writes the records of a filled form, after the form's review of their effect.
func (s *server) recordsChange(c echo.Context, form views.Form, values url.Values) (views.Change, error) {
	if values.Get(views.TokenField) == "" {
		return views.Change{}, rules.Errorf(rules.Invalid, "the form is incomplete; send it again").Because("body.cut")
	}
	drafts, err := form.Records(values)
	if err != nil {
		return views.Change{}, err
	}
	// The ids follow from the token and the values, so the log takes a repeat once even after a restart.
	ctx, batch := c.Request().Context(), referee.Batch{Game: gameID(c)}
	sum := sha256.Sum256([]byte(c.Request().URL.Path + "?" + values.Encode()))
	for i, draft := range drafts {
		draft.ID = cmp.Or(draft.ID, rules.RecordID(fmt.Sprintf("%x-%d", sum[:10], i)))
		batch.Drafts = append(batch.Drafts, draft)
	}
	if form.NextAfter != nil {
		form.Next = form.NextAfter(values)
	}
	change := views.Change{Save: func() (_ string, err error) {
		if len(batch.Drafts) > 0 {
			_, err = s.Referee.Submit(ctx, callerOf(c), batch)
		}
		return cmp.Or(form.Next, views.GamePath(batch.Game)), unlessRepeated(err)
	}}
	if form.Review == nil {
		return change, nil
	}
	preview, err := s.Referee.Preview(ctx, callerOf(c), batch)
	if err == nil {
		change.Review = form.Review(s.gameOf(preview.Before), s.gameOf(preview.After))
		change.Review.Outcome += string(rules.Encode(drafts))
	}
	return change, unlessRepeated(err)
}

// unlessRepeated drops the refusal of a form whose ids are in the log, because the form was saved before.
func unlessRepeated(err error) error {
	if rules.CodeOf(err) == rules.IDInUse {
		return nil
	}
	return err
}

// heldStepBefore returns the held step of camp time if a form's records have to wait for it, and otherwise 0.
func (s *server) heldStepBefore(form views.Form, values url.Values) rules.Millis {
	held := rules.Millis(s.Referee.Time().Held)
	if held == 0 || form.Records == nil {
		return 0
	}
	// A form that cannot be read writes nothing, and its review reports the problem.
	drafts, _ := form.Records(values)
	if !slices.ContainsFunc(drafts, func(draft rules.Draft) bool { return slices.Contains(rules.ClockTypes, draft.Type) }) {
		return 0
	}
	return held
}
