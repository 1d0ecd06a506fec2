package newgame

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
	"campref/views/desk"
)

// Create makes a game of a setup.
type Create func(rules.Setup) (rules.GameID, error)

// Form is the form for a new game, whose teams are typed, pasted or uploaded.
func Form(ctx context.Context, pages views.Pages, create Create) views.Form {
	var oneTeam string
	if pages.OneTeam != nil {
		oneTeam = pages.OneTeam(ctx)
	}
	var list TeamList // as it was read from the values that were sent
	form := formFor(ctx, pages)
	form.Back = "/"
	form.Fields = func(values url.Values) templ.Component {
		return templ.Join(teamFields(pages.Kind, values, list), nameAndSettings(pages, values, views.KindTitle(ctx, pages.Kind)))
	}
	form.Change = func(values url.Values) (change views.Change, err error) {
		if list, err = readTeamList(values, oneTeam); list.Digest != "" {
			err = list.checkSize(ctx, pages.Kind)
		}
		// A list is used only once the organiser has seen the very teams that it now gives.
		change.Review = views.Review{Needed: list.Digest != "", Outcome: list.Digest}
		if values.Has("preview") {
			return change, err
		}
		setup := rules.Setup{Kind: pages.Kind.Name, Name: values.Get("name"), Teams: views.Lines(values.Get("teams"))}
		if list.Digest != "" {
			setup = list.Fill(setup)
		} else if oneTeam != "" {
			setup.Teams, setup.Members = []string{oneTeam}, [][]string{setup.Teams}
		}
		change.Save = func() (string, error) { return create.withSettings(ctx, pages, values, setup) }
		return change, err
	}
	return form
}

func formFor(ctx context.Context, pages views.Pages) views.Form {
	kind := pages.Kind
	return views.Form{Title: views.ForKind(ctx, kind.Name, "setup.title", "Game", kind.Title), Others: desk.CreateButton(kind.Name), SettingsOf: &pages}
}

// withSettings makes a game of a setup that has its name and teams, with the settings that a form gives. It returns
// the address of the game's Prepare tab.
func (create Create) withSettings(ctx context.Context, pages views.Pages, values url.Values, setup rules.Setup) (_ string, err error) {
	if pages.ReadSettings != nil {
		if setup, err = pages.ReadSettings(ctx, values, setup); err != nil {
			return "", err
		}
	}
	// The teams that a game has added have no members.
	for setup.Members != nil && len(setup.Members) < len(setup.Teams) {
		setup.Members = append(setup.Members, nil)
	}
	id, err := create(setup)
	return views.TabPrepare.Path(id), err
}
