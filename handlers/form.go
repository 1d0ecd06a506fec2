package handlers

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/desk"
	"campref/views/layout"
)

func (s *server) formOf(c echo.Context) (rules.GameInfo, views.Form, error) {
	game, err := s.snapshot(c)
	if err != nil {
		return rules.GameInfo{}, views.Form{}, err
	}
	pages := s.open(game)
	var form views.Form
	open, exists := pages.Forms().With(desk.TeamForms(gameOf(game), pages.Drops))[c.Param("form")]
	if exists {
		form, exists = open(c.Request().Context(), c.Param("subject"))
	}
	if !exists {
		return rules.GameInfo{}, form, errNoPage
	}
	form.Next = cmp.Or(form.Next, views.GamePath(game.Game.ID))
	return game.ViewContext.Game, form, nil
}

func (s *server) formShow(c echo.Context) error {
	game, form, err := s.formOf(c)
	if err != nil {
		return err
	}
	state := views.FormState{Values: url.Values{"step": {rand.Text()}}}
	maps.Copy(state.Values, form.Values)
	state.HeldStep = s.heldStepBefore(form, state.Values)
	if form.ReviewsAtOnce {
		if _, state.Err = s.reviewForm(c, form, &state); state.Err != nil {
			s.logFailure(c, state.Err)
		}
	}
	return render(c, http.StatusOK, desk.FormPage(game, form, state))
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
	consent, edit := values.Get("consent"), values.Has("edit")
	values.Del("consent")
	values.Del("edit")
	state := views.FormState{Values: values, Posted: true}
	if redraws(c) {
		return s.formRedraw(c, game, form, state)
	}
	if edit {
		return render(c, http.StatusOK, desk.FormPage(game, form, state))
	}

	ctx := c.Request().Context()
	// A form that is sent again is not checked again: its own records have changed the game, so it might now be
	// refused.
	sentBefore, err := s.Referee.HasRecord(ctx, game.ID, formRecordID(c, values, 0))
	if err != nil {
		return err
	}
	if sentBefore {
		return seeOther(c, form.Next)
	}
	if state.HeldStep = s.heldStepBefore(form, values); state.HeldStep > 0 {
		return render(c, http.StatusOK, desk.FormPage(game, form, state))
	}
	batch, err := s.reviewForm(c, form, &state)
	if err == nil && state.Review != nil && state.Consent != consent {
		return render(c, http.StatusOK, desk.ReviewPage(game, form, state))
	}
	if err == nil && len(batch.Drafts) > 0 {
		_, err = s.Referee.Submit(ctx, callerOf(c), batch)
	}
	if err != nil && rules.CodeOf(err) != rules.IDInUse {
		return s.renderFailure(c, err, desk.FormPage(game, form, views.FormState{Values: values, Posted: true, Err: err}))
	}
	return seeOther(c, form.Next)
}

// heldStepBefore returns the held step of camp time if a form's records have to wait for it, and otherwise 0.
func (s *server) heldStepBefore(form views.Form, values url.Values) rules.Millis {
	held := rules.Millis(s.Referee.Time().Held)
	if held == 0 {
		return 0
	}
	// A form that cannot be read writes nothing, and its review reports the problem.
	if drafts, _ := form.Records(values); !slices.ContainsFunc(drafts, layout.AwaitsHeldStep) {
		return 0
	}
	return held
}

// formRedraw shows a form as the browser had it, with its review or its problem, and writes nothing.
func (s *server) formRedraw(c echo.Context, game rules.GameInfo, form views.Form, state views.FormState) error {
	shown := views.Draft(c.QueryParam("shown"))
	if shown != views.DraftFields || form.ReviewsAtOnce {
		_, state.Err = s.reviewForm(c, form, &state)
	}
	if shown == views.DraftReview && state.Review != nil {
		return render(c, http.StatusOK, desk.ReviewPage(game, form, state))
	}
	if !form.ReviewsAtOnce {
		state.Review, state.Consent = nil, ""
	}
	return render(c, http.StatusOK, desk.FormPage(game, form, state))
}

// reviewForm returns the records of a filled form. If the organiser must first agree to their effect, it
// stores the review in state.
func (s *server) reviewForm(c echo.Context, form views.Form, state *views.FormState) (referee.Batch, error) {
	batch := referee.Batch{Game: gameID(c)}
	if state.Values.Get("step") == "" {
		return batch, rules.Errorf(rules.Invalid, "the form is incomplete; send it again").Because("body.cut")
	}
	drafts, err := form.Records(state.Values)
	if err != nil {
		return batch, err
	}
	for i, draft := range drafts {
		draft.ID = cmp.Or(draft.ID, formRecordID(c, state.Values, i))
		batch.Drafts = append(batch.Drafts, draft)
	}
	if form.Review == nil {
		return batch, nil
	}
	preview, err := s.Referee.Preview(c.Request().Context(), callerOf(c), batch)
	if err != nil {
		return batch, err
	}
	if review := form.Review(gameOf(s.Describe(preview.Before)), gameOf(s.Describe(preview.After))); review.Needed {
		state.Review, state.Confirm = review.Content, review.Confirm
		state.Consent = fmt.Sprintf("%x", sha256.Sum256(append(rules.Encode(drafts), review.Outcome...)))
	}
	return batch, nil
}

// formRecordID derives a record's id from the form and all its values, so only an identical form counts as a
// repeat.
func formRecordID(c echo.Context, values url.Values, index int) rules.RecordID {
	digest := sha256.Sum256([]byte(c.Request().URL.Path + "?" + values.Encode()))
	return rules.RecordID(fmt.Sprintf("%x-%d", digest[:10], index))
}
