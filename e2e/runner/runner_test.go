package runner

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func TestARunnerCarriesABasesRecordsInAPhotograph(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone, board := g.PhoneOnWiFi(g.Game.Base(1), rig.Dark()), g.Board()
	phone.WaitRunnerScript()
	phone.LeaveRange()
	phone.Close()
	phone.Scan()

	runner := pages.NewRunner(t, g.Server)
	expect.Equal(t, "an empty code", runner.Deliver(phone.PhotographCodes()[0]), "Base: Foxes Delivered, with no new records.")

	phone.NewCard("blue", 5)
	phone.NextCard("red", 9)
	phone.NextCard("yellow", 7)
	phone.Correct("Card 3 arrived", "number")
	phone.Number(2)
	hit := g.During(func() { phone.Guess(2, "Owls", 5) })
	phone.CloseBase(2)
	links := phone.PhotographCodes()
	expect.Equal(t, "the number of codes", len(links), 1)

	link := links[0]
	expect.Contains(t, runner.Deliver(link[:len(link)-10]), "Not delivered", "cut short")
	g.ExpectCount("card", 0)
	expect.Equal(t, "the delivery", runner.Deliver(link), "Base: Foxes 6 records have arrived.")
	board.WaitRanking("1 Foxes 2", "– Owls ?")
	rig.Eventually(t, func() error {
		var view struct{ Behind []struct{ Team, AsOf int64 } }
		g.Server.Public().Get(g.Game.Path("view")).Decode(&view)
		if base := view.Behind[0]; base.Team != 1 || base.AsOf < hit.To-g.Stamps("start")[0] {
			return fmt.Errorf("the board is behind on %+v, want the Foxes as of after their hit", view.Behind)
		}
		return nil
	})
	fixture.ExpectStamps(t, g.Stamps("guess"), hit)

	phone.WaitWaiting(6)
	phone.ComeBack()
	expect.Equal(t, "a delivery after the phone's own", pages.NewRunner(t, g.Server).Deliver(link), "Base: Foxes 6 records have arrived.")
	for kind, count := range map[string]int{"card": 3, "fix": 1, "guess": 1, "count": 1} {
		g.ExpectCount(kind, count)
	}
}

func TestAPhoneWhoseClockWasSetBackSendsASpanByRunnerAndVouchesForNoTime(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	var view struct {
		Behind  []struct{ Team, AsOf int64 }
		Records []struct{ Earliest, At int64 }
	}
	waitFoxesBehind := func(want bool) {
		rig.Eventually(t, func() error {
			g.Server.Organiser().Get(g.Game.Path("view")).Decode(&view)
			if behind := view.Behind[0].Team == 1; behind != want {
				return fmt.Errorf("the desk is behind on %+v", view.Behind)
			}
			return nil
		})
	}
	phone := g.PhoneOnWiFi(g.Game.Base(1), pages.SettableClock(0))
	waitFoxesBehind(false)
	g.Deal(1, "yellow 3", "blue 5")
	phone.WaitRow("yellow", "blue")
	phone.WaitRunnerScript()
	left := g.During(phone.LeaveRange)
	// The cached /join page can reach the storage, and watches no clock.
	phone.Open(phone.WiFi.Link(g.Server.URL + "/join#?"))
	phone.WaitVisible("#key")
	phone.MoveClock(-10 * time.Minute)
	phone.Scan()
	hit := g.During(func() { phone.Reveal(2) })
	link, runner := phone.PhotographCodes()[0], pages.NewRunner(t, g.Server)
	arrival := g.During(func() { expect.Equal(t, "the delivery", runner.Deliver(link), "Base: Foxes 1 record has arrived.") })

	waitFoxesBehind(true)
	if got := view.Records[len(view.Records)-1]; got.Earliest == 0 || got.Earliest > hit.To || got.At < arrival.From {
		t.Errorf("the hit is %+v, want a span from before %v until %v", got, hit, arrival)
	}
	if asOf, heard := view.Behind[0].AsOf, left.To-g.Stamps("start")[0]; asOf > heard {
		t.Errorf("the Foxes are known as of %d ms, but were last heard by %d ms", asOf, heard)
	}
}

func TestARunnersPageNeedsNoSecondRequestToLoad(t *testing.T) {
	t.Parallel()
	expect.Lacks(t, string(rig.Start(t).Public().Get("/r").Expect(http.StatusOK).Body), "src=", `rel="stylesheet"`)
}

func TestAVendorsManySalesTakeSeveralCodesThatArriveInAnyOrder(t *testing.T) {
	t.Parallel()
	g := fixture.StartedGame(t, "Foxes", "Owls")
	phone := g.PhoneOnWiFi(g.Game.Vendor())
	phone.WaitRunnerScript()
	phone.LeaveRange()
	pages.Vendor{Station: phone.Station}.Sell("Foxes", "red")
	// Tapping 59 more would be slow, so they are copies of that sale.
	phone.Eval(`{
		const name = Object.keys(localStorage).find((name) => name.includes(":slip:"));
		for (let i = 1; i < 60; i++) {
			const item = JSON.parse(localStorage[name]);
			const id = String(i).padStart(14, "x") + "-0";
			const copy = name.replace(item.value.record.id, id);
			item.value.record.id = id;
			localStorage[copy] = JSON.stringify(item);
		}
	}`, nil)
	phone.Scan()
	phone.WaitWaiting(60)

	links := phone.PhotographCodes()
	expect.Equal(t, "the number of codes", len(links), 2)
	expect.Equal(t, "the first code is full", len(links[0]) > 950 && len(links[0]) <= 1000, true)
	runner := pages.NewRunner(t, g.Server)
	for _, link := range []string{links[1], links[0], links[1]} {
		expect.Contains(t, runner.Deliver(link), "Vendor", "records have arrived")
	}
	g.ExpectCount("sale", 60)
}

func TestALeadersPointsContestsAndStopwatchTravelByRunner(t *testing.T) {
	t.Parallel()
	camp := fixture.NewGame(t, rig.Fields{"kind": "camp", "members": [][]string{{"Eva"}, {"Jan", "Ola"}, {}}}, "Foxes", "Owls", "Wolves")
	camp.Record(
		rig.Fields{"type": "activity", "name": "Berries", "perChild": true, "daily": true},
		rig.Fields{"type": "activity", "name": "Rafts", "scoring": "lowest", "unit": "seconds", "results": "single"},
	)
	start, finish := camp.PhoneOnWiFi(camp.Game.Stations[0]), camp.PhoneOnWiFi(camp.Game.Stations[1], pages.SettableClock(-time.Hour))
	for _, phone := range []*fixture.Phone{start, finish} {
		phone.WaitRunnerScript()
		phone.LeaveRange()
	}
	ada, ben := pages.Points{Station: start.Station}, pages.Points{Station: finish.Station}
	ada.Choose("Rafts")
	ben.Choose("Rafts")
	departure := camp.During(func() { ada.Start() })
	ben.WaitPastStampOf(ada.Station)
	owls := camp.During(func() { ben.TapTeams("Owls") })
	foxes := camp.During(func() { ben.TapTeams("Foxes") })
	ben.ByHand("Wolves")
	ben.Key("0:00")
	ben.Pick("unfinished")
	ada.ByHand("Owls")
	ada.Tap("#adjust")
	ada.Key("2:30")
	ada.Back()
	ada.NewContest("Tug of war", "order")
	ada.TapTeams("Wolves", "Foxes")
	ben.Back()
	ben.Choose("Berries")
	ben.TapTeams("Owls")
	ben.Give("Ola", 7)

	runner := pages.NewRunner(t, camp.Server)
	for _, link := range append(finish.PhotographCodes(), start.PhotographCodes()...) {
		expect.Contains(t, runner.Deliver(link), "records have arrived")
	}
	departs, arrives := camp.Stamps("depart"), camp.Stamps("arrive")
	fixture.ExpectStamps(t, departs, departure)
	fixture.ExpectStamps(t, arrives, owls, foxes)
	var view struct {
		Activities []struct {
			Name           string
			Totals, Points []float64
			Rounds         []struct{ Day string }
		}
		Children []struct {
			Name   string
			Points int
		}
	}
	camp.Server.Organiser().Get(camp.Game.Path("view")).Expect(http.StatusOK).Decode(&view)
	points := map[string][]float64{}
	for _, activity := range view.Activities {
		points[activity.Name] = activity.Points
	}
	expect.Equal(t, "the points", points, map[string][]float64{"Berries": {0, 7, 0}, "Rafts": {3, 2, 1}, "Tug of war": {2, 0, 3}})
	seconds := func(milliseconds int64) float64 { return float64(milliseconds/10) / 100 }
	expect.Equal(t, "the times", view.Activities[1].Totals, []float64{seconds(arrives[1] - departs[0]), seconds(arrives[0] - departs[0] + 150_000), 0})
	expect.Equal(t, "the best child", fmt.Sprint(view.Children[0]), "{Ola 7}")
	_, err := time.Parse(time.DateOnly, view.Activities[0].Rounds[0].Day)
	expect.NoError(t, err)
}
