package handlers_test

import (
	"testing"

	"campref/e2e/rig"
)

func TestEveryKindOfGameAsksWhereAListsTeamsAreAndShowsWhoIsSetAside(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, kind := range []string{"firewall", "breach", "camp", "evening"} {
		for answer, list := range map[string]string{
			"Each column is a team":          "Otters\tHawks\nLeader: Sam\t\nMia\tEve\nTom\tAl",
			"Each team is above its members": "Otters\nLeader: Sam\nMia\nTom\n\nHawks\nEve\nAl",
		} {
			desk := openAsOrganiser(t, server, "/new/"+kind)
			desk.Fill("teams", list)
			desk.Tap("#create")
			desk.ExpectText("#problem", "where the teams are")
			desk.Choose(`[name="column"]`, answer)
			desk.Tap("#create")
			desk.ExpectTexts("#roster-teams li", "Otters Mia Tom", "Hawks Eve Al")
			desk.ExpectTexts(`[data-why="leading"] bdi`, "Sam")
			desk.Tap("#create")
			desk.ExpectNo("#setup")
		}
	}
}

func TestAClassListThatLooksLikeTeamsCanBeOneTeam(t *testing.T) {
	t.Parallel()
	desk := openAsOrganiser(t, rig.Start(t), "/new/evening")
	desk.Fill("teams", "Mia\nTom\nJo\n\nEve\nAl\nTom")
	desk.Tap("#create")
	desk.Choose(`[name="column"]`, "There are no teams")
	desk.Tap("#create")
	desk.ExpectTexts("#roster-teams [data-in]", "Mia", "Tom", "Jo", "Eve", "Al", "Tom")
}

func TestAnEditThatOnlySetsSomeoneAsideIsShownBeforeTheListIsUsed(t *testing.T) {
	t.Parallel()
	const list = "Name,Team\nMia,Otters\nTom,Otters\nEve,Hawks\nAl,Hawks\n"
	desk := openAsOrganiser(t, rig.Start(t), "/new/camp")
	desk.Fill("teams", list)
	desk.Tap("#create")
	desk.Fill("teams", list+"Tom,Otters\nKit,\n")
	desk.Tap("#create")
	desk.ExpectTexts("#roster-notes bdi", "Kit", "Tom")
	desk.Tap("#create")
	desk.ExpectNo("#setup")
}

func TestTheHeadingAndTheNumbersOfAPastedClassListAreNoNames(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, list := range []string{"Jméno a příjmení\nJan Malý\nEva Nová", "1. Jan Malý\n2. Eva Nová"} {
		desk := openAsOrganiser(t, server, "/new/evening")
		desk.Fill("teams", list)
		desk.Tap("#create")
		desk.ExpectTexts("#roster-teams [data-in]", "Jan Malý", "Eva Nová")
	}
}

func TestAListThatIsShownTwiceKeepsItsAnswersAndOneButtonThenUsesIt(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, kind := range []string{"firewall", "camp"} {
		desk := openAsOrganiser(t, server, "/new/"+kind)
		desk.Fill("teams", "\n\n\n\n\nFor tonight\nOtters: Amy Bo Cal\nHawks: Eve Al Jo")
		desk.Tap("#create")
		desk.ExpectText("#problem", "“Amy Bo Cal” could be one name or several")
		desk.Choose(`[name="words"]`, "Amy / Bo / Cal")
		desk.Tap("#create")
		first := desk.Texts("#setup")
		desk.submit(desk.page.Find("#roster-reread"))
		desk.ExpectTexts("#setup", first...)
		desk.ExpectTexts("#roster-teams li", "Otters Amy Bo Cal", "Hawks Eve Al Jo")
		desk.ExpectTexts("#setup .primary:not(dialog *)", desk.Text("#create"))
		desk.Tap("#create")
		desk.ExpectNo("#setup")
	}
}
