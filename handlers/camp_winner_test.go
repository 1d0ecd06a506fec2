package handlers_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// tiedCamp has Foxes and Owls level on 10 points, Owls with the more wins, and Wolves on 4.
type tiedCamp struct {
	*fixture.GameServer
	beforeEnd int64
}

func newTiedCamp(t *testing.T) tiedCamp {
	t.Helper()
	g := newWallCamp(t)
	recordRaftRace(g)
	g.Record(campScore("bonus", 1, 8), campScore("bonus", 2, 7), campScore("bonus", 3, 3),
		rig.Fields{"id": "tug", "type": "activity", "name": "Tug of war", "prizes": []int{0}},
		rig.Fields{"type": "placing", "activity": "tug", "ranks": []int{2, 1, 3}})
	return tiedCamp{g, g.Server.Organiser().Now() - 1}
}

// scoreLate has a leader's phone deliver points that were given before the end.
func (c tiedCamp) scoreLate(team, points int) {
	c.RecordAs(c.Game.Stations[0].Key, campScore("bonus", team, points, "at", c.beforeEnd))
}

// settleTie fills in the form that ends the camp or declares its result.
func (c tiedCamp) settleTie(action, answer string) {
	desk := openDesk(c.GameServer)
	desk.Do(action)
	desk.Tap(fmt.Sprintf("[name=tie][value=%q]", answer))
	desk.SaveAndConfirm()
}

// expectWinners looks wherever a winner is named, and holds the ceremony for that.
func (c tiedCamp) expectWinners(winners ...string) {
	t := c.T
	t.Helper()
	open := func(page string) *browser { return openAsOrganiser(t, c.Server, "/games/"+c.Game.ID+page) }
	results := open("/results")
	results.ExpectStage("final")
	expect.Equal(t, "declared", c.Server.Public().View(c.Game)["final"], any(true))
	results.ExpectText("#winner", ": "+strings.Join(winners, ", "))
	results.ExpectTexts(".marked .name", winners...)
	openBoard(c.GameServer).ExpectTexts(".leads .name", winners...)
	for _, sheet := range []string{"poster", "summary"} {
		open("/print/"+sheet).ExpectTexts(".winner strong", winners...)
	}
	open("/print/diplomas").ExpectTexts(`.diploma:has(.diploma-place:contains("1st")) h2`, winners...)
	expect.Equal(t, "children with a winner's diploma", len(open("/print/members").Texts(`.diploma-place:contains("1st")`)), len(winners))

	book, err := excelize.OpenReader(bytes.NewReader(c.Server.Organiser().Get(c.Game.Path("export.xlsx")).Body))
	expect.NoError(t, err)
	for _, sheet := range []string{"Standings", "Points by activity", "Points by day"} {
		rows, err := book.GetRows(sheet)
		expect.NoError(t, err)
		var first []string
		for _, row := range slices.DeleteFunc(rows, func(row []string) bool { return row[0] != "1" }) {
			first = append(first, row[1])
		}
		expect.Equal(t, "first in "+sheet, first, winners)
	}

	c.Record(rig.Fields{"type": "ceremony", "step": 4})
	openBoard(c.GameServer).ExpectTexts(".podium li:first-child .name", winners...)
	c.Record(rig.Fields{"type": "ceremony", "step": 0})
}

func TestEveryScreenAndSheetNamesTheWinnerOfATieAsTheOrganiserSettledIt(t *testing.T) {
	t.Parallel()
	for answer, winners := range map[string][]string{"share": {"Foxes", "Owls"}, "wins": {"Owls"}, "1": {"Foxes"}, "2": {"Owls"}} {
		c := newTiedCamp(t)
		c.settleTie("end", answer)
		c.expectWinners(winners...)
	}
}

func TestEndDoesNotPassOverATieForFirstPlace(t *testing.T) {
	t.Parallel()
	c := newTiedCamp(t)
	desk := openDesk(c.GameServer)
	desk.Do("end")
	desk.Tap("#save")
	desk.ExpectText("[role=alert]", "First place is tied")
	expect.Equal(t, "the stage", c.Server.Public().View(c.Game)["state"], any("running"))
}

func TestALateScoreOutweighsAPlayoffWhichThenDecidesNoOtherTie(t *testing.T) {
	t.Parallel()
	c := newTiedCamp(t)
	c.settleTie("end", "1")
	c.scoreLate(2, 1)
	c.scoreLate(3, 6)
	desk := openDesk(c.GameServer)
	desk.GoTo("results")
	desk.ExpectStage("provisional")
	desk.ExpectNo(`[data-action="ceremony"]`)
	desk.Do("declare")
	desk.Save()
	desk.ExpectRanking("1 Owls 11", "2 Foxes 10", "2 Wolves 10")
	c.expectWinners("Owls")
}

func TestDeclaringAnewOffersTheEarlierAnswerOnlyForTheSameTie(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{"wins", "1"} {
		c := newTiedCamp(t)
		c.settleTie("end", answer)
		form := "/games/" + c.Game.ID + "/forms/final"
		desk := openAsOrganiser(t, c.Server, form)
		desk.Expect(fmt.Sprintf("[name=tie][value=%q][checked]", answer))

		c.scoreLate(3, 6)
		expect.Equal(t, "final, with a third team level", c.Server.Public().View(c.Game)["final"], any(false))
		desk.Open(form)
		desk.ExpectNo("[name=tie][checked]")
		c.settleTie("declare", "3")
		c.expectWinners("Wolves")
	}
}

func TestEndThatIsSentTwiceEndsOnceAndReopeningForgetsThePlayoff(t *testing.T) {
	t.Parallel()
	c := newTiedCamp(t)
	values, send := openForm(c.GameServer, "end")
	values.Set("tie", "1")
	consent := inputsOf(send(values).Expect(http.StatusOK))
	send(consent).Expect(http.StatusSeeOther)
	send(consent).Expect(http.StatusSeeOther)
	for _, record := range []string{"end", "ruling", "final"} {
		c.ExpectCount(record, 1)
	}

	values.Set("tie", "2") // after Back
	send(inputsOf(send(values).Expect(http.StatusOK))).Expect(http.StatusSeeOther)
	c.ExpectCount("end", 1)
	c.expectWinners("Owls")

	desk := openAsOrganiser(t, c.Server, "/games/"+c.Game.ID+"/forms/reopen")
	desk.SaveAndConfirm()
	openBoard(c.GameServer).ExpectRanking("1 Foxes 10", "1 Owls 10", "3 Wolves 4")
	c.settleTie("end", "share")
	c.expectWinners("Foxes", "Owls")
}

func TestALateScoreIsDeclaredFromTheCeremonyWithoutShowingTheWinner(t *testing.T) {
	t.Parallel()
	c := newTiedCamp(t)
	c.settleTie("end", "1")
	presenter := openAsOrganiser(t, c.Server, "/games/"+c.Game.ID+"/stage/ceremony")
	presenter.Do("next")
	c.scoreLate(2, 1)
	presenter.Do("declare")
	presenter.ExpectNo(".to-declare")
	presenter.Tap("#save")
	presenter.Expect(".opening")
	presenter.ExpectNo(`[data-action="declare"]`)
	presenter.Do("close")
	c.expectWinners("Owls")
}
