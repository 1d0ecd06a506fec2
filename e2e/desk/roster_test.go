package desk

import (
	"fmt"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func openSetupPage(t *testing.T) (*rig.Server, pages.Desk) {
	t.Helper()
	server := rig.Start(t)
	desk := pages.OpenDesk(t, server, "/new/firewall")
	return server, desk
}

func pasteTeams(d pages.Desk, text string) {
	d.Eval(fmt.Sprintf(`document.querySelector('[name="teams"]').value = %q`, text), new(string))
}

// createFromSetup presses Create, and returns the export of the one game that there then is.
func createFromSetup(t *testing.T, server *rig.Server, desk pages.Desk) string {
	t.Helper()
	desk.Tap("#create")
	desk.WaitFor(`location.pathname.startsWith("/games/")`)
	var list struct{ Games []rig.Game }
	server.Organiser().Get("/api/games").Decode(&list)
	if len(list.Games) != 1 {
		t.Fatalf("there are %d games, want 1", len(list.Games))
	}
	export := server.Organiser().Get(list.Games[0].Path("export.json"))
	return strings.Join(strings.Fields(string(export.Body)), "")
}

func TestTypedNamesWithCommasCreateTheGameInOneStep(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Type(`[name="teams"]`, "Go,Otters\nFly,Hawks")
	expect.Contains(t, createFromSetup(t, server, desk), `"teams":["Go,Otters","Fly,Hawks"]`)
}

func TestPastedTableIsShownBeforeItIsUsedAndAgainWhenItChanges(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Tap("summary")
	desk.Type(`[name="maxNumber"]`, "7")
	desk.Type(`[name="credits"]`, "4")
	pasteTeams(desk, "Team\tName\n"+strings.Repeat("Otters\tMia\n", 30)+"Hawks\tEve\n")
	desk.Tap("#create")
	desk.WaitTexts("#roster-teams strong", "Otters", "Hawks")
	desk.WaitFor(`document.readyState === "complete"`)
	if warnings := desk.Texts("#deck-warning"); len(warnings) > 0 {
		t.Errorf("members were counted as teams: %q", warnings)
	}

	pasteTeams(desk, "Team\tName\nOtters\t<b>x</b>\nMoles\tEve\n")
	desk.Tap("#create")
	desk.WaitTexts("#roster-teams li", "Otters <b>x</b>", "Moles Eve")
	expect.Contains(t, createFromSetup(t, server, desk), `"teams":["Otters","Moles"]`, `["Eve"]]`, `"maxNumber":7`, `"credits":4`)
}

func TestUploadInDoubtAsksForEncodingAndColumnAndKeepsTheSettings(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Resize(rig.Phone)
	desk.Type(`[name="name"]`, "Dusk")
	desk.Upload("#roster-file", fixture.RosterFile(t, fixture.AmbiguousRoster))
	desk.WaitText("#problem", "encoding")
	desk.WaitFor(`document.readyState === "complete"`)
	desk.WaitText(`button[value="windows-1250"]`, "Věra")
	desk.Tap(`button[value="windows-1250"]`)
	desk.WaitText("#problem", "Name, Tent")
	desk.WaitFor(`document.readyState === "complete"`)
	desk.Choose(`[name="column"]`, "Tent")
	desk.WaitTexts("#roster-teams li", "Sovy Věra", "Vydry Ota")
	expect.ShowsAsTyped(t, desk.Tab, "the preview")
	expect.Contains(t, createFromSetup(t, server, desk), `"name":"Dusk"`, `"members":[["Věra"],["Ota"]]`)
}

func TestRefusedOrRemovedFileCostsNothingThatWasTyped(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	desk.Type(`[name="teams"]`, "Otters\nHawks")
	desk.Upload("#roster-file", fixture.RosterFile(t, strings.Repeat("Moles\n", 1<<19)))
	desk.WaitText("#problem", "1 MB")
	desk.WaitFor(`document.readyState === "complete"`)
	desk.Upload("#roster-file", fixture.RosterFile(t, "Moles\nVoles\n"))
	desk.WaitTexts("#roster-teams li", "Moles", "Voles")
	desk.Tap("#roster-remove")
	desk.WaitTexts(`[name="teams"]`, "Otters Hawks")
	expect.Contains(t, createFromSetup(t, server, desk), `"teams":["Otters","Hawks"]`)
}

func mend(desk pages.Desk, name, answer string) {
	desk.TapText("#roster [data-who]", name)
	desk.TapText("#mend button", answer)
	desk.WaitGone("#mend")
}

func TestListIsMendedInItsPreview(t *testing.T) {
	t.Parallel()
	const list = "Name,Patrol\nMia,Otters\nTom,Otters\nTom,Otters\nEve,Hawks\nZed,Hawks\nAl,Haws\nKit,\nSam,Kitchen\n"
	server := rig.Start(t)
	desk := pages.OpenDesk(t, server, "/new/camp")
	desk.Resize(rig.Phone)
	pasteTeams(desk, list)
	desk.Tap("#create")
	desk.WaitTexts("#roster-notes button", "Kit", "Tom Otters")
	desk.WaitFor(`document.readyState === "complete"`)

	mend(desk, "Kit", "Otters")
	mend(desk, "Kit", "Hawks")
	mend(desk, "Tom Otters", "Otters")
	mend(desk, "Zed", "Leave out")
	mend(desk, "Mia", "Cancel")
	mend(desk, "Haws", "Otters")
	mend(desk, "Haws", "Bring the team back")
	mend(desk, "Haws", "Hawks")
	mend(desk, "Kitchen", "Leave out")
	desk.WaitTexts("#roster-teams li", "Otters Mia Tom Tom", "Hawks Eve Al Kit")
	desk.WaitText("#roster-count", "Teams: 2. Members: 6.")

	// Too few teams are refused until one comes back.
	mend(desk, "Otters", "Leave out")
	desk.WaitText("#problem", "the list has 1")
	desk.TapText(`[data-why="removedTeam"] button`, "Otters")
	desk.Tap("#mend-back")
	desk.WaitGone("#problem")

	// The mends outlast a change of the list, which is shown again.
	pasteTeams(desk, list+"Jo,Otters\n")
	desk.Tap("#create")
	desk.WaitTexts("#roster-teams li", "Otters Mia Tom Tom Jo", "Hawks Eve Al Kit")
	desk.WaitFor(`document.readyState === "complete"`)
	desk.DoubleTap(`[data-name="Jo"]`)
	desk.TapText("#mend button", "Hawks")
	desk.WaitGone("#mend")
	expect.Contains(t, createFromSetup(t, server, desk), `"teams":["Otters","Hawks"]`, `"members":[["Mia","Tom","Tom"],["Eve","Al","Kit","Jo"]]`)
}

func TestMendsOutlastBackButNotANewForm(t *testing.T) {
	t.Parallel()
	server, desk := openSetupPage(t)
	preview := func(teams ...string) {
		t.Helper()
		desk.WaitFor(`document.readyState === "complete" && !document.querySelector("#roster")`)
		pasteTeams(desk, "Team,Name\nOtters,Mia\nOtters,Tom\nHawks,Eve\n")
		desk.Tap("#create")
		desk.WaitTexts("#roster-teams li", teams...)
		desk.WaitFor(`document.readyState === "complete"`)
	}
	preview("Otters Mia Tom", "Hawks Eve")
	mend(desk, "Tom", "Hawks")
	desk.Eval("setTimeout(() => history.back())", nil)
	preview("Otters Mia", "Hawks Tom Eve")
	desk.Reload()
	preview("Otters Mia", "Hawks Tom Eve")
	desk.Open(server.URL + "/new/firewall")
	preview("Otters Mia Tom", "Hawks Eve")
}

func TestRosterCommandPrintsTheTeamsOrNamesTheFlagThatItNeeds(t *testing.T) {
	t.Parallel()
	file := fixture.RosterFile(t, fixture.AmbiguousRoster)
	expect.CommandFailed(t, rig.Run(t, "roster", file), "Věra", "--encoding")
	expect.CommandFailed(t, rig.Run(t, "roster", file, "--encoding", "windows-1250"), "Name, Tent", "--column")
	got := rig.Run(t, "roster", file, "--encoding", "windows-1250", "--column", "Tent", "--members", "none")
	if want := `{"teams":[{"name":"Sovy","members":[]},{"name":"Vydry","members":[]}]}` + "\n"; got.Stdout != want {
		t.Errorf("got %+v, want %s", got, want)
	}
}
