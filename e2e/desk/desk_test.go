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

func TestTheDeskRunsTheClockAndCanUndoTheEnd(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"minutes": 20})
	desk, board := g.Desk(), g.Board()
	board.WaitStage("ready")
	for _, step := range [][2]string{{"start", "running"}, {"pause", "paused"}, {"resume", "running"}} {
		desk.Do(step[0])
		board.WaitStage(step[1])
	}
	desk.Do("add-time")
	board.WaitTexts(".clock small", "/ 25:00")
	desk.End()
	board.WaitStage("provisional")
	desk.Do("undo-end")
	desk.Answer("went-on")
	desk.Confirm()
	board.WaitStage("running")
}

func TestTheOrganiserStandsInForADeadPhone(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(2, "blue 5", "red 7")
	leader := pages.Base{Station: g.Desk().StandIn("base-2")}
	leader.WaitVisible("#banner-stand-in")
	leader.Guess(1, "Foxes", 5)
	leader.WaitSaved()
	g.Base(2).WaitRow("blue 5", "red")
}

func TestPhonesAndTheProjectorMoveOnWhenAGameIsPlayedAgain(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(2, "blue 5", "red 7")
	leader, desk, board := g.Base(2), g.Desk(), g.Board()
	leader.WaitRow("blue", "red")
	desk.End()
	desk.GoTo("results")
	desk.Do("again")
	desk.Fill("name", "Second run")
	desk.Save()

	leader.WaitRow()
	desk.Do("start")
	leader.NewCard("green", 1)
	board.WaitTexts("h1", "Second run")
	board.WaitRanking("1 Owls 1", "– Foxes ?")
	desk.Open(g.Server.URL + "/games/" + g.Game.ID)
	desk.WaitRanking("1 Owls 2", "– Foxes ?")
	desk.Tap(`[data-alert="project"] button`)
	board.WaitTexts("h1", "Night run")
}

func TestAPracticeGameIsMarkedAndTellsALeaderWhatTheChildrenDo(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	desk := pages.OpenHome(t, server)
	desk.Tap(`[action^="/practice/firewall"] button`)
	desk.WaitDesk()
	desk.WaitVisible(".practice")
	link, _ := desk.ScanCode("base-1")

	// The bots pick teams at random. Holding the vendor's table leaves them little but this card to deliver.
	vendor := pages.Vendor{Station: desk.StandIn("vendor")}
	vendor.WaitVisible(".practice")
	leader := pages.Base{Station: pages.OpenStation(t, link)}
	leader.WaitVisible(".practice")
	vendor.Sell("Foxes", "red")
	recordCue(t, leader)
	pages.OpenBoard(t, server).WaitVisible(".practice")

	desk.Open(server.URL)
	desk.Tap(".games .practice")
	desk.GoTo("history")
	desk.WaitVisible(".trail .practice")
}

// recordCue enters what the children of a practice game do next at a base, and sees it saved.
func recordCue(t *testing.T, leader pages.Base) {
	t.Helper()
	cue := leader.Text("#banner-cue")
	var colour, team, ending string
	var number, position int
	reads := func(format string, into ...any) bool {
		_, err := fmt.Sscanf(cue, format, into...)
		return err == nil
	}
	switch {
	case reads("A buyer brings a card: %s %d.", &colour, &number):
		leader.NewCard(colour, number)
		leader.WaitText("#answer-lines", colour)
	case reads("%s point at the %d%s card and say %d.", &team, &position, &ending, &number):
		leader.Guess(position, team, number)
		leader.WaitText("#answer-lines", team)
	default:
		t.Fatalf("the leader is told %q", cue)
	}
	leader.WaitSaved()
	leader.WaitGone("#banner-refused")
}

func TestPagesSpeakTheBrowsersLanguageWithItsPlurals(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, rig.Fields{"credits": 5}, "Sovy", "Lišky", "Vlci")
	sale := func(team int) rig.Fields { return rig.Fields{"type": "sale", "team": team, "colour": "red"} }
	g.Record(rig.Fields{"type": "start"}, sale(1), sale(1), sale(1), sale(1), sale(2))
	czech := []string{"1 kredit", "4 kredity", "5 kreditů"}
	russian := []string{"1 кредит", "4 кредита", "5 кредитов"}

	desk := g.Desk(rig.Language("cs-CZ"))
	desk.WaitTexts(`[data-fact="credits"]`, czech...)
	desk.ChooseLanguage("ru")
	desk.WaitTexts(`[data-fact="credits"]`, russian...)

	vendor := g.Vendor(rig.Language("ru-RU"))
	credits := func() []string {
		notes := vendor.Texts("#teams small")
		for i, note := range notes {
			notes[i] = strings.TrimPrefix(note, "≈ ")
		}
		return notes
	}
	expect.EventuallyEqual(t, "the credits", credits, russian)
	vendor.Tap("#menu")
	vendor.Tap(`#choices [lang="cs"]`)
	vendor.WaitText("#teams", "kredit")
	expect.EventuallyEqual(t, "the credits", credits, czech)

	board := g.Board(rig.Language("ru"))
	board.WaitText("[data-stage]", "Идёт игра")
	board.Tap(`.languages [lang="cs"]`)
	board.WaitText("[data-stage]", "Hraje se")
}

func TestARowLongerThanAnyDeckIsCountedWholeAndDrawnInPart(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	records := []rig.Fields{{"type": "show", "rows": true}}
	for range 201 {
		records = append(records, rig.Fields{"type": "card", "team": 1, "colour": "blue", "number": 5})
	}
	g.Record(records...)
	desk, board := g.Desk(), g.Board()
	desk.WaitRanking("1 Foxes 201", "– Owls ?")
	desk.WaitFor(`document.querySelectorAll("#standings .card").length === 200`)
	board.WaitRanking("1 Foxes 201", "– Owls ?")
	board.WaitFor(`document.querySelectorAll(".place:first-child .card").length === 200`)
}
