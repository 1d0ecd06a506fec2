package handlers

import (
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/rules"
	"campref/views"
	"campref/views/desk"
)

// gameForm returns the handler of a form about the game in the address.
func (s *server) gameForm(open func(echo.Context, views.Game) (views.Form, error)) echo.HandlerFunc {
	return s.inGame(func(c echo.Context, game views.Game) error {
		form, err := open(c, game)
		if err != nil {
			return err
		}
		return s.serveForm(c, game.Info, form)
	})
}

// serveForm shows and takes every views.Form. The game is blank for a form that belongs to no game.
func (s *server) serveForm(c echo.Context, game rules.GameInfo, form views.Form) error {
	if form.Records != nil {
		form.Change = func(values url.Values) (views.Change, error) { return s.recordsChange(c, form, values) }
	}
	if c.Request().Method == http.MethodPost {
		return s.formSubmit(c, game, form)
	}
	return s.formShow(c, game, form)
}

func (s *server) formShow(c echo.Context, game rules.GameInfo, form views.Form) error {
	state := views.FormState{Values: url.Values{views.TokenField: {rand.Text()}}}
	maps.Copy(state.Values, form.Values)
	state.HeldStep = s.heldStepBefore(form, state.Values)
	if form.ReviewsAtOnce {
		change, err := form.Change(state.Values)
		if state.Review, state.Err = change.Review, err; err != nil {
			s.logFailure(c, err)
		}
	}
	return render(c, http.StatusOK, desk.FormPage(game, form, state))
}

func (s *server) formSubmit(c echo.Context, game rules.GameInfo, form views.Form) error {
	read := readForm
	if form.SettingsOf != nil {
		read = readSetupForm
	}
	values, err := read(c)
	if err != nil {
		return err
	}
	consent, edit := values.Get("consent"), values.Has("edit")
	values.Del("consent")
	values.Del("edit")
	state := views.FormState{Values: values, Posted: true, HeldStep: s.heldStepBefore(form, values)}
	if edit || state.HeldStep > 0 {
		return render(c, http.StatusOK, desk.FormPage(game, form, state))
	}

	change, err := form.Change(values)
	state.Review = change.Review
	agreed := !change.Review.Needed || change.Review.Consent() == consent
	switch {
	case err != nil:
	case !agreed && change.Review.Content != nil:
		return render(c, http.StatusOK, desk.ReviewPage(game, form, state))
	case !agreed || change.Save == nil:
		return render(c, http.StatusOK, desk.FormPage(game, form, state))
	default:
		var next string
		if next, err = change.Save(); err == nil {
			return seeOther(c, next)
		}
	}
	if state.Err = err; state.Review.Content != nil {
		state.Review = views.Review{}
	}
	return s.renderFailure(c, err, desk.FormPage(game, form, state))
}
