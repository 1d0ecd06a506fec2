package projector

import (
	"github.com/a-h/templ"

	"campref/rules"
	"campref/views/i18n"
)

// Board is the page of a scoreboard.
type Board struct {
	Game    rules.GameID    // "" if there is none yet
	Content templ.Component // the live part
	Follows bool            // it turns to whichever game is current
	Waits   bool            // it begins to follow only once its own game is the current one
	AsksKey bool
}

func (b Board) attributes(language *i18n.Language) templ.Attributes {
	attributes := templ.Attributes{"class": "night", "data-follows": b.Follows}
	if b.Game != "" {
		attributes["data-live"] = "/api/games/" + string(b.Game) + "/live?page=board&lang=" + language.Code
	}
	if b.Waits {
		attributes["data-waits-for"] = string(b.Game)
	}
	return attributes
}
