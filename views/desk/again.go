package desk

import (
	"context"
	"encoding/json"
	"maps"
	"net/url"

	"campref/rules"
	"campref/views"
)

// Again is a game that is to be played again, with the same teams and keys.
type Again struct {
	Game     rules.GameInfo
	Name     string // of the next game, unless another is typed
	Settings Settings
	// CampTeams has the next game's teams, if they come from a camp.
	CampTeams []string
	// Left is the unfinished game that the stations would leave, if there is one.
	Left      rules.GameInfo
	LeftStage rules.Stage
}

var againWarnings = map[rules.Stage]string{
	rules.Ready: "again.ready", rules.Running: "again.running", rules.Paused: "again.paused", rules.Ended: "again.unsettled",
}

// Form asks for the next game's name and settings. Create is given nil if the settings stay as they are.
func (a Again) Form(ctx context.Context, create func(name string, settings json.RawMessage) (rules.GameID, error)) views.Form {
	form := views.Form{
		Title: t(ctx, "again.title"), Tab: views.TabResults, Back: views.GamePath(a.Game.ID),
		Values: url.Values{"name": {a.Name}}, Fields: a.fields, Others: a.buttons(),
		SettingsOf: &a.Settings.Pages, ReviewsAtOnce: true,
	}
	maps.Copy(form.Values, a.Settings.Present)
	form.Change = func(values url.Values) (views.Change, error) {
		// The warning may have arisen since the page was opened. A request that comes from no page is not warned.
		review := views.Review{Needed: a.Left.ID != "" && values.Has(views.TokenField), Outcome: string(a.Left.ID) + string(a.LeftStage)}
		return views.Change{Review: review, Save: func() (_ string, err error) {
			var settings json.RawMessage
			if values.Has(settingsField) {
				if settings, err = a.Settings.changed(ctx, values); err != nil {
					return "", err
				}
			}
			next, err := create(values.Get("name"), settings)
			return views.GamePath(next), err
		}}, nil
	}
	return form
}
