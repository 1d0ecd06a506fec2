package desk

import (
	"bytes"
	"context"
	"encoding/json"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
)

// Settings are the settings of an existing game, as the game's part of the setup form holds them.
type Settings struct {
	Pages views.Pages
	// Setup is the game's own, and Teams how many of its teams still take part.
	Setup   rules.Setup
	Teams   int
	Present url.Values
}

// settingsField is sent by a form that has the settings.
const settingsField = "settings"

// changed reads the settings that were sent, and returns nil if they were left as they are. The game then keeps its
// settings exactly, including any that only the API can give.
func (s Settings) changed(ctx context.Context, sent url.Values) (json.RawMessage, error) {
	was, wasErr := s.Pages.ReadSettings(ctx, s.Present, s.Setup)
	will, err := s.Pages.ReadSettings(ctx, sent, s.Setup)
	if bytes.Equal(was.Settings, will.Settings) && (wasErr == nil) == (err == nil) {
		return nil, nil
	}
	return will.Settings, err
}

// SettingsForm changes a game's settings while they are open. Once they are fixed, it leads to Play again.
func SettingsForm(ctx context.Context, game rules.GameID, settings Settings, open bool, save func(json.RawMessage) error) views.Form {
	form := views.Form{Title: t(ctx, "settings.title"), Tab: views.TabPrepare, Back: TeamsPath(game)}
	form.Change = views.SavedBy(func(values url.Values) (string, error) {
		changed, err := settings.changed(ctx, values)
		if err == nil && changed != nil {
			err = save(changed)
		}
		return TeamsPath(game), err
	})
	if !open {
		form.Fields, form.Others, form.Leave = settings.fixed, againLink(game), t(ctx, "back")
		return form
	}
	form.Button, form.Values, form.SettingsOf = t(ctx, "save"), settings.Present, &settings.Pages
	form.Fields = func(values url.Values) templ.Component {
		values.Set(views.SettingsInView, "true")
		return openSettings(settings, values)
	}
	return form
}
