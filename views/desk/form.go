package desk

import (
	"cmp"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/views"
	"campref/views/layout"
)

func tabOf(form views.Form) views.Tab { return cmp.Or(form.Tab, views.TabPlay) }

func backFrom(game rules.GameInfo, form views.Form) string {
	return cmp.Or(form.Back, tabOf(form).Path(game.ID))
}

func pageAround(game rules.GameInfo, form views.Form) templ.Component {
	head := layout.Head{Title: form.Title, Tab: tabOf(form)}
	if form.SettingsOf != nil {
		head.Script, head.Says = form.SettingsOf.SetupScript, []string{"say.setup."}
	}
	if game.ID == "" {
		return layout.OrganiserPage(head, nil)
	}
	return layout.GamePage(game, head, nil)
}
