package network

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

const rescanList = `[data-alert="rescan"]`

// leaderOfTidyTents is a camp whose leader Ada has scored twice while the server was off.
func leaderOfTidyTents(t *testing.T, options ...rig.DeviceOption) (*fixture.GameServer, *rig.Device, pages.Points) {
	t.Helper()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "name": "Summer", "leaders": []string{"Ada", "Ben", "Cat"}}, "Foxes", "Owls")
	camp.Record(rig.Fields{"type": "activity", "name": "Tidy tents"})
	ben := pages.OpenStation(t, camp.Game.Stations[1].Link)
	phone := rig.NewDevice(t, rig.Phone, options...)
	points := pages.Points{Station: scan(t, phone, camp.Game.Stations[0].Link)}
	desk := camp.Desk()
	desk.GoTo("prepare")
	for _, leader := range []string{"leader-1", "leader-2"} {
		desk.WaitText(`[data-station="`+leader+`"] .tag`, "joined")
	}
	desk.Close()
	ben.Close()
	camp.Server.Stop()
	points.Choose("Tidy tents")
	points.Give("Foxes", 3)
	points.Give("Owls", 5)
	points.WaitWaiting(2)
	return camp, phone, points
}

func scan(t *testing.T, phone *rig.Device, link string) pages.Station {
	t.Helper()
	station := pages.Station{Tab: phone.Open(link), T: t}
	station.WaitVisible(`.joined #link[data-state="live"]`)
	return station
}

func TestARescannedPageFetchesWhatWaitsAtTheOldAddressInOneTap(t *testing.T) {
	t.Parallel()
	camp, phone, old := leaderOfTidyTents(t, rig.OwnBrowser())
	old.Close()
	phone.Quit()
	camp.MoveServer()
	desk := camp.Desk()
	desk.WaitTexts(rescanList, "Yet to scan a code with the new address: Ada, Ben")

	leader := scan(t, phone, camp.Game.Stations[0].Link)
	leader.WaitTexts("#link", "Not all here")
	desk.WaitTexts(rescanList, "Yet to scan a code with the new address: Ben")
	desk.GoTo("prepare")
	desk.WaitText(`[data-station="leader-1"] .tag`, "has yet to fetch")
	camp.ExpectCount("score", 0)

	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")
	expect.Equal(t, "taps", leader.Taps(), 1)
	camp.ExpectCount("score", 2)
	desk.WaitTexts(`[data-station="leader-1"] .tag`, "in contact", "joined, not rehearsed")
	leader.Reload()
	leader.WaitTexts("#link", "All saved")
	leader.WaitGone("#banner-elsewhere")
}

func TestARunnerDoesNotVouchForAPhoneThatHasYetToFetchItsRecords(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone := rig.NewDevice(t, rig.Phone)
	scan(t, phone, g.Game.Base(1).Link).Close()
	g.MoveServer()
	leader := scan(t, phone, g.Game.Base(1).Link)
	leader.WaitTexts("#link", "Not all here")
	leader.WaitRunnerScript()
	behind := func() string {
		return expect.Submatch(t, string(g.Server.Public().Get(g.Game.Path("view")).Body), `"behind":(\[[^\]]*\])`)
	}
	before := behind()
	expect.Contains(t, before, `"team":1`)

	pages.NewRunner(t, g.Server).Deliver(leader.PhotographCodes()[0])
	expect.Equal(t, "the bases that are behind", behind(), before)
}

func TestFetchedPlayCountsAtTheTimeOfItsTapAndAnOldCodeLeadsToTheNewAddress(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, oldLink := rig.NewDevice(t, rig.Phone), g.Game.Base(1).Link
	leader := pages.Base{Station: scan(t, phone, oldLink)}
	leader.NewCard("blue", 5)
	leader.WaitSaved()
	g.MoveServer()
	hit := g.During(func() { leader.Guess(1, "Owls", 5) })
	leader.Close()

	leader.Station = scan(t, phone, g.Game.Base(1).Link)
	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")
	leader.WaitRow("blue 5")
	fixture.ExpectStamps(t, g.Stamps("guess"), hit)
	leader.Close()

	leader.Tab = phone.Open(oldLink)
	leader.WaitFor(`location.origin === "` + g.Server.URL + `"`)
	leader.WaitTexts("#link", "All saved")
	g.ExpectCount("card", 1)
	g.ExpectCount("guess", 1)
}

func TestRecordsMadeAtTheNewAddressAreFetchedWhenTheOldOneIsPutBack(t *testing.T) {
	t.Parallel()
	camp, phone, old := leaderOfTidyTents(t)
	old.Close()
	first := camp.Server.Addr
	camp.MoveServer()
	leader := pages.Points{Station: scan(t, phone, camp.Game.Stations[0].Link)}
	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")

	camp.MoveServer(rig.At(first))
	leader.Choose("Tidy tents")
	leader.Give("Owls", 1)
	leader.WaitWaiting(1)
	leader.Close()
	leader.Station = scan(t, phone, camp.Game.Stations[0].Link)
	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")
	camp.ExpectCount("score", 3)
}

func TestAnotherPhoneComesBackFromTheOldAddressAndSaysThatItWasNotThere(t *testing.T) {
	t.Parallel()
	camp, phone, old := leaderOfTidyTents(t)
	old.Close()
	camp.MoveServer()
	spare := pages.OpenStation(t, camp.Game.Stations[0].Link)
	spare.Tap("#banner-elsewhere")
	spare.WaitFor(`location.protocol === "chrome-error:"`)
	spare.Eval("history.back()", nil)
	spare.TapText("#banner-elsewhere", "Nothing has come")
	spare.Pick("other-phone")
	spare.WaitTexts("#link", "All saved")

	// The word of one phone does not speak for the one that has the records.
	leader := scan(t, phone, camp.Game.Stations[0].Link)
	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")
	camp.ExpectCount("score", 2)
}

func TestAPageHandsNothingOverWithoutItsSecretAndTakesNothingUnsigned(t *testing.T) {
	t.Parallel()
	camp, phone, old := leaderOfTidyTents(t)
	var oldPage, newPage, items string
	old.Eval("location.href", &oldPage)
	old.Eval(`JSON.stringify(Object.keys(localStorage).filter((name) => name.includes(":slip:"))
		.map((name) => [name.replace("campref:v1:", ""), JSON.parse(localStorage[name]).value]))`, &items)
	old.Close()
	camp.MoveServer()
	leader := scan(t, phone, camp.Game.Stations[0].Link)
	leader.WaitVisible("#banner-elsewhere")
	leader.Eval("location.href", &newPage)

	asking := phone.Open(camp.Server.URL + "/healthz")
	request := `{"requests":["","wrong"],"to":"` + camp.Server.URL + `/healthz","from":0}`
	var visits int
	asking.Eval("history.length", &visits)
	asking.Eval(`location.assign("`+oldPage+"#hand-over="+url.PathEscape(request)+`")`, nil)
	asking.WaitFor(fmt.Sprintf(`history.length > %d && location.href === "%s/healthz"`, visits, camp.Server.URL))

	parcel := `{"signature":"wrong","handedOver":1,"items":` + items + `}`
	expect.Equal(t, "records in the parcel", strings.Count(items, `"waiting"`), 2)
	leader = pages.Station{Tab: phone.Open(newPage + "#handed=" + url.PathEscape(parcel)), T: t}
	leader.WaitVisible(`.joined #link[data-state="live"]`)
	leader.WaitTexts("#link", "Not all here")
	camp.ExpectCount("score", 0)
}

func TestMoreRecordsThanFitInOneAddressAreAllFetched(t *testing.T) {
	t.Parallel()
	const copies = 400
	camp, phone, old := leaderOfTidyTents(t)
	var size int
	old.Eval(fmt.Sprintf(`((name) => Array.from({ length: %d }, (_, number) => {
		const item = JSON.parse(localStorage[name]);
		Object.assign(item.value.record, { id: item.value.record.id + number, note: "🏕".repeat(100) });
		return encodeURIComponent(localStorage[name + number] = JSON.stringify(item)).length;
	}).reduce((sum, length) => sum + length))(Object.keys(localStorage).find((name) => name.includes(":slip:")))`, copies), &size)
	if size < 600_000 {
		t.Fatalf("%d characters fit in one address", size)
	}
	old.Close()
	camp.MoveServer()
	leader := scan(t, phone, camp.Game.Stations[0].Link)
	leader.Tap("#banner-elsewhere")
	leader.WaitTexts("#link", "All saved")
	camp.ExpectCount("score", 2+copies)
}

func TestScoresAreFetchedByABasesPageWhenAGameHasStartedSinceTheMove(t *testing.T) {
	t.Parallel()
	camp, phone, old := leaderOfTidyTents(t)
	old.Close()
	camp.MoveServer()
	camp.FirewallInCamp("Night run", 1, 2, 3).Record(rig.Fields{"type": "start"})
	base := scan(t, phone, camp.Game.Stations[0].Link)
	base.WaitVisible("#new-card")
	base.Tap("#banner-elsewhere")
	base.WaitTexts("#link", "All saved")
	base.WaitVisible("#new-card")
	camp.ExpectCount("score", 2)
}
