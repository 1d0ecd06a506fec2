package camp_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

type valueCases struct {
	Values []struct {
		Text                string
		Unit                camp.Unit
		Value               rules.Points
		Ask                 []rules.Points
		Unfinished, Invalid bool
	}
	Prizes []struct {
		Text    string
		Prizes  []rules.Points
		Ask     [][]rules.Points
		Invalid bool
	}
}

func readValueCases(t *testing.T) (cases valueCases) {
	t.Helper()
	data, err := os.ReadFile("testdata/value_cases.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases.Values) == 0 || len(cases.Prizes) == 0 {
		t.Fatalf("the cases cannot be read: %v", err)
	}
	return cases
}

func TestValuesAreReadAsTheSharedCasesSay(t *testing.T) {
	for _, c := range readValueCases(t).Values {
		want := c.Ask
		if want == nil && !c.Invalid {
			want = []rules.Points{c.Value}
		}
		got, err := camp.ReadValue(c.Text, c.Unit)
		what := fmt.Sprintf("%q as %s", c.Text, c.Unit)
		expect(t, what, fmt.Sprint(got), fmt.Sprint(want))
		expect(t, what+" is refused", err != nil, c.Invalid)
		expect(t, what+" suggests giving up", len(got) == 1 && c.Unit.SuggestsUnfinished(got[0]), c.Unfinished)
	}
}

func TestPrizesAreReadAsTheSharedCasesSay(t *testing.T) {
	for _, c := range readValueCases(t).Prizes {
		want := c.Ask
		if want == nil && !c.Invalid {
			want = [][]rules.Points{c.Prizes}
		}
		got, err := camp.ReadPrizes(c.Text)
		expect(t, c.Text, fmt.Sprint(got), fmt.Sprint(want))
		expect(t, c.Text+" is refused", err != nil, c.Invalid)
	}
}

func TestTheLastPrizesAreTheLatestThatSomebodyChose(t *testing.T) {
	s := newSummer(t)
	s.organise("default", "activity", `"name":"Relay","typed":true,"prizes":[3,2,1]`)
	expect(t, "after a stored default", fmt.Sprint(s.state().LastPrizes()), "[]")
	s.organise("first", "activity", `"name":"Stage 1","typed":true,"prizes":[10,5]`)
	s.organise("second", "activity", `"name":"Stage 2","typed":true,"prizes":[50,45,40]`)
	s.organise("bonus", "activity", `"name":"Bonus"`)
	expect(t, "after two stages", fmt.Sprint(s.state().LastPrizes()), "[50 45 40]")
	s.store(ada, "tug", "activity", `"name":"Tug","typed":true,"prizes":[10,5]`)
	expect(t, "after a leader's contest", fmt.Sprint(s.state().LastPrizes()), "[50 45 40]")
	expect(t, "the default, to store", s.state().PrizesToStore(camp.DefaultPrizes(3)) == nil, true)
}
