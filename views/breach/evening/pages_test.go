package evening

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"campref/referee"
	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
)

// after returns the pages of an evening at which Ada, Ben and Cyril have started at one table, after more records.
func after(t *testing.T, records ...string) pages {
	t.Helper()
	setup, err := game.Kind.Prepare(rules.Setup{Kind: game.Kind.Name, Teams: []string{"Foxes"}, Members: [][]string{{"Ada", "Ben", "Cyril"}}})
	if err != nil {
		t.Fatal(err)
	}
	log, err := game.Kind.Open(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	draw := `"type":"draw","tables":` + string(rules.Encode([][]game.Player{game.Members(setup)}))
	for i, fields := range append([]string{draw, `"type":"start"`, `"type":"showNames","shown":true`}, records...) {
		sent, err := rules.ParseSubmission(fmt.Appendf(nil, `{"id":"r%d",%s}`, i, fields), rules.Organiser)
		if err == nil {
			_, _, err = log.Append(sent, rules.Stamp(i+1))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return pages{views.Game{Snapshot: referee.Snapshot{Game: referee.Game{Setup: setup}}}, log.State().(*game.State)}
}

func TestTheScoreboardNamesNoWinnerWhoDidNotPlay(t *testing.T) {
	for ranks, want := range map[string]string{"1,2,3": "Bot", "1,1,3": "Bot", "3,1,2": "Ben", "null,null,null": "Did not play"} {
		var board strings.Builder
		p := after(t, `"type":"absent","table":1,"seat":1`, `"type":"result","table":1,"ranks":[`+ranks+`]`)
		err := open(p.Game, p.state).Board.Regions(nil)[0].Content.Render(t.Context(), &board)
		if shown := board.String(); err != nil || !strings.Contains(shown, want) || strings.Contains(shown, "Ada") {
			t.Errorf("ranks %s: want %q and no Ada, got %s, %v", ranks, want, shown, err)
		}
	}
}

func TestAFormFromBeforeASwapGivesNobodyAnothersPlace(t *testing.T) {
	swapped := after(t, `"type":"swap","table":1,"seat":1,"withTable":1,"withSeat":2`)
	for name, subject := range map[string]string{"result": "1", "player": "1-3", "draw": ""} {
		form, _ := swapped.forms()[name](t.Context(), subject)
		values := url.Values{"rank-1": {"1"}, "rank-2": {"2"}, "rank-3": {"3"}, "with": {"1-1"}, "here": {"1 1 Ada", "1 2 Ben"}}
		values.Set("seating", after(t).state.Seating())
		if _, err := form.Records(values); !errors.Is(err, errReseated) {
			t.Errorf("a stale %s form: got %v", name, err)
		}
		values.Set("seating", swapped.state.Seating())
		if _, err := form.Records(values); err != nil {
			t.Errorf("a fresh %s form: got %v", name, err)
		}
	}
}

func TestATableWithPlacesCannotBeSaidNotToHavePlayed(t *testing.T) {
	table := after(t).view().Tables[0]
	if _, err := readResult(table, url.Values{"do": {"unplayed"}, "rank-2": {"1"}}); err == nil {
		t.Error("the place that was typed is thrown away")
	}
	if drafts, err := readResult(table, url.Values{"do": {"unplayed"}}); len(drafts) != 1 || err != nil {
		t.Errorf("without places: got %v, %v", drafts, err)
	}
}

func TestPlacesAndSumsAreReadAsTheyAreWrittenOnASheet(t *testing.T) {
	for _, typed := range []string{"7200", "$7,200", "7.200", "7 200 $", "7\u00a0200"} {
		if got, err := readSum(typed); got.Value != 7200 || err != nil {
			t.Errorf("%q is read as %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"7200,50", "7,2", "7.2k"} {
		if got, err := readSum(typed); err == nil {
			t.Errorf("%q is read as %v, want a refusal", typed, got)
		}
	}
	if got, err := readPlace("2. "); got.Value != 2 || err != nil {
		t.Errorf(`"2. " is read as %v, %v`, got, err)
	}
}

func TestACorrectionThatChangesOnlyTheBestPlayersAsksFirst(t *testing.T) {
	const first = `"type":"result","table":1,"ranks":[1,2,3]`
	shown := func(records ...string) pages {
		p := after(t, records...)
		p.State = p.state
		return p
	}
	if review(shown(), shown(first)).Needed || review(shown(first), shown(first, first+`,"money":[3,2,1]`)).Needed {
		t.Error("a first result, or one that moves nobody, asks")
	}
	var page strings.Builder
	asked := review(shown(first), shown(first, `"type":"result","table":1,"ranks":[2,1,3]`))
	if err := asked.Content.Render(t.Context(), &page); err != nil || !asked.Needed || !strings.Contains(page.String(), "1. Ben (Foxes 2)</li><li>2. Ada (Foxes 1)") {
		t.Errorf("needed: %v, got %s, %v", asked.Needed, &page, err)
	}
}
