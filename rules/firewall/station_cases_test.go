package firewall_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// stationCase is what one base must make of its own records. The phone's JavaScript is tested against
// the same file. Outcomes are those given on arrival, whatever is corrected later.
type stationCase struct {
	Name      string
	Settings  json.RawMessage
	Ends      []firewall.EndView
	Records   []map[string]any // those of the organiser have a "sender"
	Outcomes  map[rules.RecordID]firewall.Outcome
	Row       []rules.RecordID
	Turned    []rules.RecordID
	BonusLeft int
	Late      []rules.RecordID // the play after an end, sorted
	Counted   bool             // a count at or after the last end agrees
}

// endGame gives a game the ends of a case.
func (c stationCase) endGame(g *game) {
	store := func(kind string, at rules.Stamp, fields string) {
		g.store(rules.Organiser, fmt.Sprintf(`{"id":"%s%d","type":%[1]q,"at":%[2]d%s}`, kind, at, fields))
	}
	store("start", 1, ``)
	for _, end := range c.Ends {
		store("end", end.At, ``)
		if end.ReopenedAt.Set {
			store("reopen", end.ReopenedAt.Value, `,"minutes":0`)
		}
	}
}

// countConfirms reports whether the Foxes' count would settle the result, were all else settled.
func countConfirms(g *game) bool {
	for _, team := range []rules.TeamID{owls, wolves, bears} {
		g.count(0, fmt.Sprint("count", team), team, 0)
	}
	g.organise(0, "dismiss", "dismiss", `"notice":"after_end"`)
	standings := g.standings(rules.Organiser)
	return standings.State == rules.Ended && !standings.Provisional
}

func TestServerAgreesWithTheCasesThatItSharesWithThePhones(t *testing.T) {
	data, err := os.ReadFile("testdata/station_cases.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Cases []stationCase }
	if err := json.Unmarshal(data, &file); err != nil || len(file.Cases) == 0 {
		t.Fatalf("read %d cases: %v", len(file.Cases), err)
	}
	for _, want := range file.Cases {
		t.Run(want.Name, func(t *testing.T) {
			g := newGame(t, string(want.Settings))
			outcomes := map[rules.RecordID]firewall.Outcome{}
			want.endGame(g)
			for _, record := range want.Records {
				sender := firewall.Base(foxes)
				if record["sender"] != nil {
					sender = rules.Organiser
				}
				delete(record, "sender")
				if outcome := g.store(sender, string(rules.Encode(record))); outcome != nil {
					outcomes[g.records[len(g.records)-1].ID] = outcome.(firewall.Outcome)
				}
			}
			view := g.state().View(firewall.Base(foxes), g.viewContext).(firewall.StationView)
			var row, turned []rules.RecordID
			for _, slot := range view.Row {
				row = append(row, slot.ID)
				if slot.Turned() {
					turned = append(turned, slot.ID)
				}
			}
			expect(t, "outcomes", string(rules.Encode(outcomes)), string(rules.Encode(want.Outcomes)))
			expect(t, "row", fmt.Sprint(row), fmt.Sprint(want.Row))
			expect(t, "turned", fmt.Sprint(turned), fmt.Sprint(want.Turned))
			expect(t, "bonus left", view.BonusLeft.Value, want.BonusLeft)
			var late []rules.RecordID
			for _, entry := range g.state().Tally.Late {
				late = append(late, entry.ID)
			}
			slices.Sort(late)
			expect(t, "late", fmt.Sprint(late), fmt.Sprint(want.Late))
			expect(t, "counted", countConfirms(g), want.Counted)
		})
	}
}
