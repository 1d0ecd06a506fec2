package camp

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/gamelog"
)

// withModules opens a blank page that has some of the phone's modules.
func withModules(t *testing.T, modules ...string) *rig.Tab {
	t.Helper()
	tab := rig.NewDevice(t, rig.Phone).NewTab()
	tab.Import(modules...)
	return tab
}

func TestThePhoneReadsEveryValueOfTheSharedCases(t *testing.T) {
	t.Parallel()
	var cases struct{ Values []map[string]any }
	if err := json.Unmarshal(fixture.ReadFile(t, rig.RepoPath(t, "rules/camp/testdata/value_cases.json")), &cases); err != nil || len(cases.Values) == 0 {
		t.Fatal("no cases:", err)
	}
	var read []map[string]any
	withModules(t, "camp/value-text.js").Eval(
		fmt.Sprintf(`%s.map(({text, unit}) => ({text, unit, ...imported.readValue(text, unit)}))`, rules.Encode(cases.Values)), &read)
	for i, want := range cases.Values {
		expect.Equal(t, "the reading", read[i], want)
	}
}

// randomRound is an activity of any kind, with up to forty records from two leaders and the organiser.
func randomRound(t *testing.T, dice *rand.Rand) *camp.State {
	t.Helper()
	setup, err := camp.Kind.Prepare(rules.Setup{Kind: "camp", Teams: []string{"A", "B", "C"}, Members: [][]string{{"a", "b"}, {"c", "d"}, {"e", "f"}}})
	if err != nil {
		t.Fatal(err)
	}
	log, _ := camp.Kind.Open(setup, nil)
	var at rules.Stamp
	store := func(sender rules.Station, kind rules.Type, fields camp.Fields) {
		draft := rules.Draft{ID: rules.RecordID(fmt.Sprint("r", at)), Type: kind, Fields: fields}
		if _, _, err := log.Append(rules.Submission{Draft: draft, Sender: sender}, at); err != nil {
			t.Fatal(err)
		}
		at += rules.Stamp(1 + dice.IntN(9000))
	}
	perChild := dice.IntN(2) == 0
	store(rules.Organiser, camp.TypeActivity, camp.Fields{
		Name: rules.Some("Round"), PerChild: rules.Some(perChild), Unit: rules.Some([]camp.Unit{camp.Number, camp.Seconds}[dice.IntN(2)]),
		Scoring: rules.Some([]camp.Scoring{camp.AsGiven, camp.HighestWins, camp.LowestWins}[dice.IntN(3)]),
		Results: rules.Some([]camp.Results{camp.Sum, camp.Single, camp.Best, camp.Parts}[dice.IntN(4)]),
	})
	for range dice.IntN(40) {
		child := dice.IntN(6)
		kind, fields := camp.TypeScore, camp.Fields{Activity: rules.Some[rules.RecordID]("r0"), Team: rules.Some(rules.TeamID(child/2 + 1))}
		if perChild {
			fields.Child = rules.Some(gamelog.ChildID(child + 1))
		}
		switch roll := dice.IntN(12); {
		case roll == 0:
			kind, fields = camp.TypeDepart, camp.Fields{Activity: fields.Activity}
		case roll == 1:
			kind, fields = camp.TypeDepart, camp.Fields{Activity: fields.Activity, Team: fields.Team}
		case roll == 2:
			kind = camp.TypeDepart
		case roll < 6:
			kind = camp.TypeArrive
		case roll == 6:
			fields.Unfinished = rules.Some(true)
		default:
			fields.Value, fields.Adjustment = rules.Some(rules.Points(dice.IntN(5000)-500)), rules.Some(roll == 7)
		}
		store([]rules.Station{camp.Leader(1), camp.Leader(2), rules.Organiser}[dice.IntN(3)], kind, fields)
	}
	return log.State().(*camp.State)
}

func TestThePhoneAndTheServerAgreeOnTotalsAndOddValuesInRandomRounds(t *testing.T) {
	t.Parallel()
	tab := withModules(t, "camp/camp.js", "camp/odd.js")
	for seed := range uint64(150) {
		dice := rand.New(rand.NewPCG(seed, 0))
		state, probe := randomRound(t, dice), rules.Points(dice.IntN(1<<dice.IntN(17)))
		round := state.Table.Activities[0].LastRound()
		var entrants [][2]int
		var results []rules.Points
		want := []any{}
		for _, entrant := range round.Entrants {
			for _, result := range entrant.Results {
				results = append(results, result.Value)
			}
			// A phone cannot know that a team will stay short of checkpoints, so it shows the sum so far.
			if isShort := entrant.Unfinished && entrant.GaveUp == nil; !isShort {
				entrants, want = append(entrants, [2]int{int(entrant.Team), int(entrant.Child)}), append(want, entrant.Total)
			}
		}
		var got string
		tab.Eval(fmt.Sprintf(`((snapshot, entrants, probe) => {
			const camp = new imported.Camp(snapshot, snapshot.records, 0);
			const round = camp.round(camp.activities[0], camp.today);
			const totals = (entrants ?? []).map(([team, child]) => round.totalOf({ team, child }));
			return JSON.stringify([...totals, imported.isOdd(round.activity, probe, round.values())]);
		})(%s, %s, %s)`, rules.Encode(state.StationSnapshot(camp.Leader(1), rules.ViewContext{})), rules.Encode(entrants), rules.Encode(probe)), &got)
		expect.Equal(t, fmt.Sprint("seed ", seed), got, string(rules.Encode(append(want, round.Activity.IsOdd(probe, results)))))
	}
}
