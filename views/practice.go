package views

import (
	"strconv"
	"strings"

	"campref/rules"
	"campref/views/i18n"
)

// BotSetup returns a game for bots to play, with teams named in the given language.
func BotSetup(language *i18n.Language, kind rules.Kind, teams int) rules.Setup {
	setup := rules.Setup{Kind: kind.Name, Teams: strings.Split(language.T("practice.teams"), ", ")}
	for len(setup.Teams) < teams {
		setup.Teams = append(setup.Teams, strconv.Itoa(len(setup.Teams)+1))
	}
	setup.Teams = setup.Teams[:min(teams, kind.MaxTeams)]
	return setup
}
