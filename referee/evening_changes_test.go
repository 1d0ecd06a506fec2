package referee_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"campref/referee"
	"campref/rules"
	"campref/rules/breach/evening"
)

func (h hosted) atTable(number int, record string) referee.Result {
	h.t.Helper()
	results, err := h.r.Submit(h.t.Context(), organiser, batchOf(h.table(number).Game, record))
	must(h.t, err)
	return results[0]
}

// expectAbsent takes the seats of the absent players, such as "1-2".
func (h hosted) expectAbsent(want ...string) {
	h.t.Helper()
	var got []string
	for _, table := range h.snapshot(h.host.ID).State.(*evening.State).Tables {
		for i, seat := range table.Seats {
			if seat.Absent {
				got = append(got, fmt.Sprint(table.Number, "-", i+1))
			}
		}
	}
	if !slices.Equal(got, want) {
		h.t.Errorf("the absent: got %v, want %v", got, want)
	}
}

func TestASeatThatIsHandedToABotAtItsTableIsAbsentUntilItIsTakenBack(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	h.write(`{"id":"1","type":"absent","table":2,"seat":1}`)
	h.atTable(1, `{"id":"a","type":"bot","team":2,"style":"standard"}`)
	h.expectAbsent("1-2", "2-1")
	h.atTable(2, `{"id":"b","type":"bot","team":1,"style":"person"}`)
	h.atTable(1, `{"id":"c","type":"bot","team":2,"style":"person"}`)
	h.expectAbsent()
	h.atTable(1, `{"id":"d","type":"bot","team":2,"style":"standard"}`)
	h.write(`{"id":"2","type":"swap","table":1,"seat":2,"withTable":2,"withSeat":2}`)
	h.expectAbsent("2-2")
	h.expectTables("paused Foxes 1 Owls 2; paused Foxes 2 Owls 1*")

	// A paper table's game has ended, so it does not hear of the last two, and must not contradict them.
	h.write(`{"id":"3","type":"start"}`, `{"id":"4","type":"end"}`)
	h.write(`{"id":"5","type":"present","table":2,"seat":2}`, `{"id":"6","type":"absent","table":1,"seat":1}`)
	h.expectAbsent("1-1")
}

func TestAHandOverThatAStopCutShortReachesTheEveningAfterTheRestart(t *testing.T) {
	dir := t.TempDir()
	var host Game
	t.Run("before", func(t *testing.T) {
		h := drawnEvening(t, open(t, dir))
		host = h.host
		must(t, h.r.SubmitUnheard(t.Context(), organiser, batchOf(h.table(1).Game, `{"id":"a","type":"bot","team":1,"style":"standard"}`)))
	})
	h := hosted{t, open(t, dir), host}
	eventually(t, "the player is absent", func() bool { return h.snapshot(host.ID).State.(*evening.State).Tables[0].Seats[0].Absent })
}

func TestATableWaitsForItsEveningAndIsEndedByATypedResult(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	if result := h.atTable(1, `{"id":"a","type":"resume"}`); result.Status != referee.Refused {
		t.Errorf("a resume before the start is %s", result.Status)
	}
	h.expectTables("paused Foxes 1 Owls 1; paused Foxes 2 Owls 2")
	h.write(`{"id":"1","type":"start"}`, `{"id":"2","type":"pause"}`)
	h.atTable(1, `{"id":"a","type":"resume"}`)
	h.write(`{"id":"3","type":"result","table":2,"ranks":[2,1]}`, `{"id":"4","type":"absent","table":2,"seat":1}`)
	h.expectTables("running Foxes 1 Owls 1; ended Foxes 2* Owls 2")
	h.write(`{"id":"5","type":"void","record":"3"}`)
	if h.awaited() != 2 {
		t.Error("a game that was ended in its first round has a result")
	}
}

func TestASeatThatIsAddedBeforeTheStartGetsAKeyAndIsExported(t *testing.T) {
	h := drawnEvening(t, open(t, t.TempDir()))
	key := h.firstKey()
	h.write(`{"id":"1","type":"members","team":2,"names":["Nora"]}`, `{"id":"2","type":"present","table":1,"seat":3,"child":1}`)
	keys, err := h.r.Keys(t.Context(), h.table(1).Game)
	if err != nil || len(keys) != 3 || keys[0].Secret != key {
		t.Fatalf("the table has the keys %v, %v; want three, from %s", keys, err, key)
	}
	h.write(`{"id":"3","type":"start"}`)
	h.finish(1, h.submit)
	h.atTable(2, `{"id":"a","type":"pause"}`)
	h.atTable(2, `{"id":"b","type":"bot","team":1,"style":"standard"}`)
	file, err := h.r.app.Export(t.Context(), h.host.ID)
	must(t, err)
	standings := fmt.Sprint(h.snapshot(h.host.ID).State.Standings(rules.Public, 0))
	h.host, err = h.r.app.Import(t.Context(), file)
	must(t, err)
	h.expectTables("ended Foxes 1 Owls 1 Owls 3; paused Foxes 2* Owls 2")
	h.expectAbsent("2-1")
	if got := fmt.Sprint(h.snapshot(h.host.ID).State.Standings(rules.Public, 0)); got != standings || h.awaited() != 1 {
		t.Errorf("the import has %s, want %s", got, standings)
	}
}

func TestAnEveningFollowsItsCampsChildrenUntilItsResultIsFinal(t *testing.T) {
	r := open(t, t.TempDir())
	parent, err := r.app.Create(t.Context(), rules.Setup{
		Kind: "camp", Teams: []string{"Bears", "Foxes", "Owls"}, Members: [][]string{{"Tom"}, {"Anna", "Anna"}, {"Ola", "Pet"}},
	})
	must(t, err)
	host, err := r.app.Create(t.Context(), rules.Setup{Kind: "evening", Camp: parent.ID, Teams: []string{"Foxes", "Owls"}})
	must(t, err)
	camp, h := hosted{t, r, parent}, hosted{t, r, host}
	expectChildren := func(want string) {
		t.Helper()
		if got := fmt.Sprint(h.snapshot(host.ID).State.(*evening.State).Children()); got != want {
			t.Errorf("the evening's children: got %s, want %s", got, want)
		}
	}
	h.write(`{"id":"draw","type":"draw"}`, `{"id":"start","type":"start"}`, `{"id":"late","type":"members","team":1,"names":["Anna","Anna","Nora"]}`)
	camp.write(`{"id":"1","type":"freeze"}`, `{"id":"2","type":"child","child":3,"team":3}`, `{"id":"3","type":"child","child":5,"name":"Petr"}`)
	expectChildren("[{1 Anna 1} {2 Anna 2} {3 Ola 2} {4 Petr 2} {5 Nora 1}]")
	camp.write(`{"id":"4","type":"members","team":3,"names":["Petr","Anna"]}`)
	camp.write(`{"id":"5","type":"members","team":2,"names":["Anna","Ola","Nora","Zoe"]}`, `{"id":"6","type":"child","child":1,"team":3}`)
	const settled = "[{1 Anna 1} {2 Anna 2} {3 Ola 1} {4 Petr 2} {5 Nora 1} {6 Tom 2} {7 Zoe 1}]"
	expectChildren(settled)
	h.write(`{"id":"result","type":"result","table":1,"ranks":[1,2,3,4]}`)
	camp.write(`{"id":"7","type":"child","child":2,"team":3}`)
	expectChildren(settled)
}

func TestARestoreTakesATableAndItsEveningBackTogether(t *testing.T) {
	l := newLaptop(t, "")
	h := drawnEvening(t, l.server)
	h.atTable(1, `{"id":"a","type":"bot","team":2,"style":"standard"}`)
	var backup []byte
	l.whileOff(func([]rules.Kind) (err error) {
		backup, err = os.ReadFile(l.database())
		return err
	})
	h.r = l.server
	latecomer := []string{`{"id":"1","type":"members","team":2,"names":["Nora"]}`, `{"id":"2","type":"present","table":2,"seat":3,"child":1}`}
	for range 2 {
		h.atTable(1, `{"id":"b","type":"bot","team":2,"style":"person"}`)
		h.write(latecomer...)
		h.expectTables("paused Foxes 1 Owls 1; paused Foxes 2 Owls 2 Owls 3")
		h.expectAbsent()
		l.restoreOnThePage(backup)
		h.expectTables("paused Foxes 1 Owls 1*; paused Foxes 2 Owls 2")
		h.expectAbsent("1-2")
	}
}

// An earlier release gave a child the points of a bot that had their seat only at the table.
func TestAStoredResultStaysAlthoughABotHadASeatAtItsTable(t *testing.T) {
	r := open(t, t.TempDir())
	host, err := r.app.Create(t.Context(), rules.Setup{Version: 2, Kind: "evening", Teams: []string{"Foxes", "Owls"}})
	must(t, err)
	h := hosted{t, r, host}
	h.write(twoTables, `{"id":"start","type":"start"}`)
	must(t, r.SubmitUnheard(t.Context(), organiser, batchOf(h.table(1).Game, `{"id":"a","type":"bot","team":1,"style":"standard"}`, `{"id":"b","type":"end"}`)))
	h.write(`{"id":"collected-1","type":"result","table":1,"ranks":[1,2],"collected":true}`)
	h.expectAbsent()
	if first := h.snapshot(host.ID).State.(*evening.State).Teams[0]; first.Name != "Foxes" || first.Points != 12*rules.OnePoint {
		t.Errorf("the first team is %v", first)
	}
}

func TestAnEveningKnowsWhichOfItsChildrenTheCampMeans(t *testing.T) {
	for name, test := range map[string]struct {
		inEvening, inCamp []string
		want              string
	}{
		"namesakes who are told apart in one edit": {
			inCamp: []string{`"type":"members","team":1,"names":["Anna K","Anna M"]`, `"type":"child","child":2,"team":2`},
			want:   "[{1 Anna K 1} {2 Anna M 2} {3 Pet 2}]",
		},
		"a namesake who has gone to a team that does not play": {
			inCamp: []string{`"type":"child","child":1,"team":3`, `"type":"child","child":2,"team":2`},
			want:   "[{1 Anna 1} {2 Anna 2} {3 Pet 2}]",
		},
		"a name that was mended in the evening": {
			inEvening: []string{`"type":"child","child":3,"name":"Petr"`}, inCamp: []string{`"type":"child","child":4,"team":1`},
			want: "[{1 Anna 1} {2 Anna 1} {3 Petr 1}]",
		},
		"a child who was moved in the evening": {
			inEvening: []string{`"type":"child","child":1,"team":2`}, inCamp: []string{`"type":"child","child":1,"name":"Anna K"`},
			want: "[{1 Anna K 2} {2 Anna 1} {3 Pet 2}]",
		},
		"a move by way of no list": {
			inCamp: []string{`"type":"members","team":1,"names":["Anna"]`, `"type":"members","team":2,"names":["Pet","Anna"]`},
			want:   "[{1 Anna 1} {2 Anna 2} {3 Pet 2}]",
		},
		"a move to the wrong team, which does not play": {
			inCamp: []string{`"type":"child","child":4,"team":3`, `"type":"child","child":4,"team":1`},
			want:   "[{1 Anna 1} {2 Anna 1} {3 Pet 1}]",
		},
		"namesakes who came later": {
			inCamp: []string{`"type":"members","team":2,"names":["Pet","Jo","Jo"]`, `"type":"members","team":2,"names":["Pet","Jo A","Jo B"]`},
			want:   "[{1 Anna 1} {2 Anna 1} {3 Pet 2} {4 Jo A 2} {5 Jo B 2}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, t.TempDir())
			parent, err := r.app.Create(t.Context(), rules.Setup{
				Kind: "camp", Teams: []string{"Foxes", "Owls", "Bears"}, Members: [][]string{{"Anna", "Anna"}, {}, {"Tom"}},
			})
			must(t, err)
			camp := hosted{t, r, parent}
			camp.write(`{"id":"early","type":"members","team":2,"names":["Pet"]}`)
			waitPast := func(at rules.Stamp) { eventually(t, "time has passed", func() bool { return r.Now() > at }) }
			waitPast(r.Stamp())
			host, err := r.app.Create(t.Context(), rules.Setup{Kind: "evening", Camp: parent.ID, Teams: []string{"Foxes", "Owls"}})
			must(t, err)
			waitPast(host.CreatedAt)
			h := hosted{t, r, host}
			for i, fields := range test.inEvening {
				h.write(fmt.Sprintf(`{"id":"%d",%s}`, i, fields))
			}
			for i, fields := range test.inCamp {
				camp.write(fmt.Sprintf(`{"id":"%d",%s}`, i, fields))
			}
			if got := fmt.Sprint(h.snapshot(host.ID).State.(*evening.State).Children()); got != test.want {
				t.Errorf("the evening's children: got %s, want %s", got, test.want)
			}
		})
	}
}
