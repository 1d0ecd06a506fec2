package e2e

import (
	"html"
	"net/url"
	"regexp"
	"testing"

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
func (p *playground) openForm(name string) (url.Values, func(url.Values) rig.Answer) {
	p.t.Helper()
	browser := apiBrowser(p.t, p.server, rig.OrganiserKey).WithHeader("Origin", "http://"+p.server.Addr)
	path := "/games/" + p.game.ID + "/forms/" + name
	return inputsOf(browser.Get(path).Expect(200)), func(values url.Values) rig.Answer { return browser.Post(path, values.Encode()) }
}

func TestPreviewAnswersWhatWouldFollowAndStoresNothing(t *testing.T) {
	t.Parallel()
	p := newPlayground(t, nil, "Foxes", "Owls")
	p.Record(apiRecord("start", "start", 0), apiCard("f", 5, 1, "red", 1))
	body := rig.Fields{"records": []rig.Fields{apiGuess("g", 60, 1, 2, "f", 1), apiRecord("end", "end", 50), apiRecord("x", "dance", 1)}}
	before := p.server.Organiser().Get(p.game.Path("view")).Body
	apiContains(t, string(p.server.Organiser().Post(p.game.Path("preview"), body).Expect(200).Body),
		`{"id":"g","status":"stored","hit":true,"paid":2}`, `"status":"refused"`, `"state":"ended"`, `"code":"after_end"`)
	apiSameJSON(t, p.server.Organiser().Get(p.game.Path("view")).Body, string(before))

	p.server.Client(p.game.Base(1).Key).Post(p.game.Path("preview"), body).Expect(403)
	breach := p.server.Organiser().CreateGame(rig.Fields{"kind": "breach", "teams": []string{"Ada", "Bea"}})
	p.server.Organiser().Post(breach.Path("preview"), body).Expect(404)
}

func TestALengthThatHasPassedAsksAndAsksAgainIfTheRanksChangeMeanwhile(t *testing.T) {
	t.Parallel()
	p, recent := begunAgo(t, 720, nil)
	values, send := p.openForm("length")
	values.Set("minutes", "5")
	review := send(values).Expect(200)
	apiContains(t, string(review.Body), "The game ends at 5:00.")
	apiEqual(t, "the state while it asks", p.server.Public().Standings(p.game).State, "running")

	p.Record(recent(apiCard("o", 5, 2, "red", 1)))
	consent := inputsOf(send(inputsOf(review)).Expect(200))
	send(consent).Expect(303)
	send(consent).Expect(303)
	apiEqual(t, "the state", p.server.Public().Standings(p.game).State, "ended")
	apiEqual(t, "the records, with the consent sent twice", len(apiLog(p.server, p.game)), 3)
}

func TestAnOpenCorrectionDoesNotUndoWhatTheLeaderFixedMeanwhile(t *testing.T) {
	t.Parallel()
	p := startedPlayground(t, "Foxes", "Owls")
	p.Deal(1, "red 7")
	values, send := p.openForm("record/red-7")
	p.RecordAs(p.game.Base(1).Key, rig.Fields{"type": "fix", "record": "red-7", "colour": "blue"})
	values.Set("colour", "red")
	values.Set("number", "8")
	send(values).Expect(303)
	apiContains(t, string(p.server.Organiser().Get(p.game.Path("view")).Body), `{"id":"red-7","colour":"blue","number":8,`)
}

func TestFreezingTheLastMinutesOfAGameWithoutALengthIsRefused(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	values := url.Values{"teams": {"Foxes\nOwls"}, "freezeMinutes": {"5"}}
	refusal := dataDesk(t, server).WithHeader("Origin", "http://"+server.Addr).Post("/new/firewall", values.Encode())
	apiContains(t, string(refusal.Expect(400).Body), "no last minutes")
}
