package firewall_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

// stationCase is what one base must make of its own records. The phone's JavaScript is tested against
// the same file. Outcomes are those given on arrival, whatever is corrected later.
type stationCase struct {
	Name      string
	Settings  json.RawMessage
	Records   []json.RawMessage
	Outcomes  map[rules.RecordID]rules.Outcome
	Row       []rules.RecordID
	Turned    []rules.RecordID
	BonusLeft int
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
			outcomes := map[rules.RecordID]rules.Outcome{}
			for i, record := range want.Records {
				if outcome := g.store(rules.Base(foxes), string(record)); outcome.Hit.Set {
					outcomes[g.records[i].ID] = outcome
				}
			}
			view := g.state().View(rules.Base(foxes), g.scene).(firewall.BaseView)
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
			expect(t, "bonus left", view.BonusLeft, want.BonusLeft)
		})
	}
}
