package firewall_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func TestStationSeesItsOwnRecordsAndTheOrganisersCorrectionsOfThem(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s", foxes, "red")
	g.card(2, "a", foxes, "red", 1)
	g.card(3, "b", owls, "red", 2)
	g.fix(4, "f", rules.Organiser, "a", `"number":3`)
	for station, want := range map[rules.Station]string{firewall.Base(foxes): "af", firewall.Base(owls): "b", firewall.Vendor: "s"} {
		var got strings.Builder
		for _, entry := range g.state().StationSnapshot(station, g.viewContext).Records {
			got.WriteString(string(entry.ID))
		}
		expect(t, "records of "+station.String(), got.String(), want)
		var encoded, plain any
		expect(t, "the JSON", json.Unmarshal(g.state().EncodedSnapshot(station, g.viewContext), &encoded), nil)
		expect(t, "the JSON", json.Unmarshal(rules.Encode(g.state().StationSnapshot(station, g.viewContext)), &plain), nil)
		expect(t, "the snapshot is encoded whole", reflect.DeepEqual(encoded, plain), true)
	}
}

func TestRecheckReachesOnlyItsBase(t *testing.T) {
	g := startedGame(t)
	g.organise(1, "check", "recheck", `"team":2`)
	expect(t, "Owls", g.state().StationSnapshot(firewall.Base(owls), g.viewContext).Recheck, "check")
	expect(t, "Foxes", g.state().StationSnapshot(firewall.Base(foxes), g.viewContext).Recheck, "")
}

func TestPurseIsSureOnlyWhileTheOtherBasesAreUpToDate(t *testing.T) {
	g := startedGame(t)
	g.sale(1, "s", foxes, "red")
	g.viewContext.UpToDate = map[rules.Station]bool{firewall.Base(owls): true, firewall.Base(wolves): true, firewall.Base(bears): true}
	teamCredits := g.state().StationSnapshot(firewall.Vendor, g.viewContext).Credits
	expect(t, "Foxes", teamCredits[0], firewall.TeamCredits{Team: foxes, Funds: 3, Credits: 2, Sure: true})
	expect(t, "Owls", teamCredits[1], firewall.TeamCredits{Team: owls, Funds: 3, Credits: 3})
}

func TestSilentBaseIsShownUntilTheResultIsFinal(t *testing.T) {
	g := startedGame(t)
	g.viewContext.Silent = map[rules.Station]bool{firewall.Base(owls): true, firewall.Vendor: true}
	g.organise(60, "end", "end", ``)
	expect(t, "provisional", string(rules.Encode(g.state().PublicView(g.viewContext).Silent)), "[2]")
	g.organise(70, "final", "final", ``)
	expect(t, "final", string(rules.Encode(g.state().PublicView(g.viewContext).Silent)), "[]")
}

func TestViewDoesNotChangeAsTheClockRuns(t *testing.T) {
	g := startedGame(t)
	before := g.view(rules.Public)
	g.viewContext.Now = g.viewContext.Now.Add(rules.Minute)
	expect(t, "view", g.view(rules.Public), before)
}
