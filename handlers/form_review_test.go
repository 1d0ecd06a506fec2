package handlers_test

import (
	"html"
	"net/url"
	"regexp"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var inputPattern = regexp.MustCompile(`<input (?:type="\w+" )?name="([^"]+)" value="([^"]*)"`)

// inputsOf reads the hidden and text fields of a page as a browser would send them.
func inputsOf(page rig.Answer) url.Values {
	values := url.Values{}
	for _, input := range inputPattern.FindAllStringSubmatch(string(page.Body), -1) {
		values.Set(input[1], html.UnescapeString(input[2]))
	}
	return values
}

// openForm returns the fields of one of the desk's forms, and a way to send them.
func openForm(g *fixture.GameServer, name string) (url.Values, func(url.Values) rig.Answer) {
	g.T.Helper()
	browser := fixture.CookieClient(g.T, g.Server, rig.OrganiserKey).WithHeader("Origin", "http://"+g.Server.Addr)
	path := "/games/" + g.Game.ID + "/forms/" + name
	return inputsOf(browser.Get(path).Expect(200)), func(values url.Values) rig.Answer { return browser.Post(path, values.Encode()) }
}

func TestPreviewAnswersWhatWouldFollowAndStoresNothing(t *testing.T) {
	t.Parallel()
	g := fixture.NewGame(t, nil, "Foxes", "Owls")
	g.Record(fixture.Record("start", "start", 0), fixture.Card("f", 5, 1, "red", 1))
	body := rig.Fields{"records": []rig.Fields{fixture.Guess("g", 60, 1, 2, "f", 1), fixture.Record("end", "end", 50), fixture.Record("x", "dance", 1)}}
	before := g.Server.Organiser().Get(g.Game.Path("view")).Body
	expect.Contains(t, string(g.Server.Organiser().Post(g.Game.Path("preview"), body).Expect(200).Body),
		`{"id":"g","status":"stored","hit":true,"paid":2}`, `"status":"refused"`, `"state":"ended"`, `"code":"after_end"`)
	expect.SameJSON(t, g.Server.Organiser().Get(g.Game.Path("view")).Body, string(before))

	g.Server.Client(g.Game.Base(1).Key).Post(g.Game.Path("preview"), body).Expect(403)
	breach := g.Server.Organiser().CreateGame(rig.Fields{"kind": "breach", "teams": []string{"Ada", "Bea"}})
	g.Server.Organiser().Post(breach.Path("preview"), body).Expect(404)
}

func TestALengthThatHasPassedAsksAndAsksAgainIfTheRanksChangeMeanwhile(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 720, nil)
	values, send := openForm(g, "length")
	values.Set("minutes", "5")
	review := send(values).Expect(200)
	expect.Contains(t, string(review.Body), "The game ends at 5:00.")
	expect.Equal(t, "the state while it asks", g.Server.Public().Standings(g.Game).State, "running")

	g.Record(recent(fixture.Card("o", 5, 2, "red", 1)))
	consent := inputsOf(send(inputsOf(review)).Expect(200))
	send(consent).Expect(303)
	send(consent).Expect(303)
	expect.Equal(t, "the state", g.Server.Public().Standings(g.Game).State, "ended")
	expect.Equal(t, "the records, with the consent sent twice", len(fixture.Log(g.Server, g.Game)), 3)
}

func TestAnOpenCorrectionDoesNotUndoWhatTheLeaderFixedMeanwhile(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	g.Deal(1, "red 7")
	values, send := openForm(g, "record/red-7")
	g.RecordAs(g.Game.Base(1).Key, rig.Fields{"type": "fix", "record": "red-7", "colour": "blue"})
	values.Set("colour", "red")
	values.Set("number", "8")
	send(values).Expect(303)
	expect.Contains(t, string(g.Server.Organiser().Get(g.Game.Path("view")).Body), `{"id":"red-7","colour":"blue","number":8,`)
}

func TestFreezingTheLastMinutesOfAGameWithoutALengthIsRefused(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	values := url.Values{"teams": {"Foxes\nOwls"}, "freezeMinutes": {"5"}}
	refusal := fixture.DeskClient(t, server).WithHeader("Origin", "http://"+server.Addr).Post("/new/firewall", values.Encode())
	expect.Contains(t, string(refusal.Expect(400).Body), "no last minutes")
}

func TestACorrectionNamesTheNewWinnerAndResultsAndTheFirstPageFollow(t *testing.T) {
	t.Parallel()
	g, recent := fixture.BegunAgo(t, 60, nil)
	g.Record(recent(fixture.Card("f", 5, 1, "red", 1)), recent(fixture.Card("o", 5, 2, "blue", 2)),
		recent(fixture.Card("o2", 6, 2, "blue", 3)), recent(fixture.Guess("first", 10, 1, 2, "f", 1)),
		recent(fixture.Guess("second", 20, 2, 1, "o", 2)), recent(fixture.Guess("third", 30, 2, 1, "o2", 9)),
		recent(fixture.Record("end", "end", 40)))
	desk := openDesk(g)
	desk.GoTo("results")
	desk.ExpectTexts("#winner", "First for now: Owls")

	desk.Open("/games/" + g.Game.ID + "/forms/record/first")
	desk.Tap("#void")
	desk.ExpectEffect("Foxes: 2 → 1", "Owls: 1 → 1")
	desk.ExpectTexts(".consequence", "This makes joint winners of Foxes, Owls")
	desk.Confirm()
	desk.Open("/games/" + g.Game.ID + "/forms/record/third")
	desk.Fill("number", "3")
	desk.Choose("[name=hit]", "HIT")
	desk.Tap("#save")
	desk.ExpectText(".rewording ins", "3, hit")
	desk.ExpectTexts("#confirm", "Save, with Foxes as the winner")
	desk.Confirm()

	desk.DeclareWithoutCounts()
	desk.Do("results")
	desk.ExpectTexts("#winner", "Winner: Foxes")
	desk.Tap(".home")
	desk.ExpectTexts(".games .winners", "Winner: Foxes")
}
