package referee_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/camp"
)

func exportOf(t *testing.T, r *server, game Game) string {
	t.Helper()
	file, err := r.app.Export(t.Context(), game.ID)
	must(t, err)
	return string(file)
}

// moved imports a camp's file on another server.
func moved(t *testing.T, file string) *summer {
	t.Helper()
	s := &summer{server: open(t, t.TempDir()), t: t, written: 1000}
	var err error
	s.camp, err = s.app.Import(t.Context(), []byte(file))
	must(t, err)
	s.leaders = s.keysOf(s.camp)
	return s
}

func (s *summer) listed(name string) camp.ListedGame {
	s.t.Helper()
	games := s.app.Camps.Overview(s.camp).Games
	return games[slices.IndexFunc(games, func(game camp.ListedGame) bool { return game.Name == name })]
}

func withoutGames(t *testing.T, file string) string {
	t.Helper()
	var fields rules.Object
	must(t, json.Unmarshal([]byte(file), &fields))
	delete(fields, "games")
	return string(rules.Encode(fields))
}

func TestImportedCampHasItsGamesWithTheirTeamsLeadersAndEnteredResults(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	s.write(organiser, s.camp, `"type":"addLeader","name":"Dan"`)
	monday := s.game(`,"name":"Monday","teams":["Wolves","Owls"]`)
	s.write(organiser, monday, `"type":"rename","team":1,"name":"Pack"`, `"type":"start"`, redCard+"1", `"type":"end"`, `"type":"final"`)
	s.write(organiser, s.camp, `"type":"rename","team":2,"name":"Eagles"`)
	drafts, err := s.look(s.camp).State.(*camp.State).EnterGame(s.listed("Monday"), nil, "activity", nil)
	must(t, err)
	drafts[1].ID = "placing"
	_, err = s.Submit(t.Context(), organiser, Batch{Game: s.camp.ID, Drafts: drafts})
	must(t, err)
	s.write(organiser, s.game(`,"name":"Tuesday","leaders":[4,0,1]`), `"type":"start"`)
	evening := s.create(fmt.Sprintf(`"kind":"evening","name":"Evening","camp":%q`, s.camp.ID))
	hosted{t, s.server, evening}.write(twoTables)

	file := exportOf(t, s.server, s.camp)
	s.expect("a leader's key in the file", strings.Contains(file, s.leaders[0].Secret), false)
	m := moved(t, file)
	var names []string
	for _, game := range m.app.Camps.Overview(m.camp).Games {
		names = append(names, game.Name)
	}
	m.expect("games", names, "[Evening Tuesday Monday]")
	entered, ranks := m.listed("Monday"), "[null,2,1]"
	m.expect("Monday's ranks", string(rules.Encode(entered.Ranks)), ranks)
	m.expect("as the table has them", string(rules.Encode(entered.Entered)), ranks)
	m.expect("tables", hosted{t, m.server, Game{ID: m.listed("Evening").ID}}.awaited(), 2)

	tuesday := Game{ID: m.listed("Tuesday").ID}
	keys := m.keysOf(tuesday)
	m.expect("keys", []bool{keys[0] == m.leaders[3], slices.Contains(m.leaders, keys[1]), keys[2] == m.leaders[0]}, "[true false true]")
	m.expect("Dan's code", m.opens(m.leaders[3]), tuesday.ID)
	m.write(m.leaders[3], tuesday, redCard+"1")
}

func TestImportedEveningGoesOnFromItsTablesMoves(t *testing.T) {
	t.Parallel()
	h := drawnEvening(t, open(t, t.TempDir()))
	h.write(`{"id":"start","type":"start"}`)
	h.finish(1, h.submit)
	table := h.table(2)
	choice := `{"id":"move","type":"choose","organisation":"ROT"}`
	hosted{t, h.r, table.Game}.write(choice)
	file := exportOf(t, h.r, h.host)

	// The same server, where the first tables' ids are taken.
	imported, err := h.r.app.Import(t.Context(), []byte(file))
	must(t, err)
	again := hosted{t, h.r, imported}
	again.expectTables("ended Foxes 1 Owls 1; running Foxes 2 Owls 2")
	for number := 1; number <= 2; number++ {
		was, is := h.table(number).Game, again.table(number).Game
		sameLog := string(rules.Encode(onDisk(t, h.r, was))) == string(rules.Encode(onDisk(t, h.r, is)))
		if is.ID == was.ID || is.First.Seed != was.First.Seed || !sameLog {
			t.Errorf("table %d is no copy with the same seed and moves", number)
		}
	}
	again.finish(2, again.submit)
	if again.awaited() != 0 || h.awaited() != 1 {
		t.Errorf("the copy awaits %d results and the original %d, want 0 and 1", again.awaited(), h.awaited())
	}
}

func TestExportWithoutGamesStillImports(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	s.game(``)
	m := moved(t, withoutGames(t, exportOf(t, s.server, s.camp)))
	m.expect("the camp's teams", m.camp.Setup.Teams, "[Foxes Owls Wolves]")
	m.expect("its games", len(m.app.Camps.Overview(m.camp).Games), 0)

	h := drawnEvening(t, s.server)
	imported, err := m.app.Import(t.Context(), []byte(withoutGames(t, exportOf(t, h.r, h.host))))
	must(t, err)
	hosted{t, m.server, imported}.expectTables("paused Foxes 1 Owls 1; paused Foxes 2 Owls 2")
}

func TestOnlyACampAndAnEveningHaveGamesInTheirExportEvenIfEmpty(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	for kind, want := range map[string]bool{"camp": true, "evening": true, "firewall": false, "breach": false} {
		game := s.create(fmt.Sprintf(`"kind":%q,"teams":["Foxes","Owls"]`, kind))
		s.expect(kind, strings.Contains(exportOf(t, s.server, game), `"games":[]`), want)
	}
}

func TestFaultInOneOfACampsGamesIsNamedAndImportsNothing(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	first, second := s.game(`,"leaders":[0]`), s.game(`,"teams":["Wolves","Owls"],"leaders":[2,1]`)
	s.write(organiser, second, redCard+"1")
	file := exportOf(t, s.server, s.camp)
	for _, c := range []struct{ from, to, says string }{
		{`"colour":"red"`, `"colour":"mauve"`, "mauve"},
		{`"leaders":[2,1,0]`, `"leaders":[2,9,0]`, "from 1 to 3"},
		{`"leaders":[2,1,0]`, `"leaders":[2,2,0]`, "two stations"},
		{`"campTeams":[3,2]`, `"campTeams":[4,2]`, "campTeams"},
		{`"campTeams":[3,2]`, `"campTeams":[2,2]`, "campTeams"},
		{`"campTeams":[3,2]`, `"campTeams":[3,2,1]`, "campTeams"},
		{string(second.ID), string(first.ID), "used twice"},
	} {
		_, err := s.app.Import(t.Context(), []byte(strings.Replace(file, c.from, c.to, 1)))
		if rules.CodeOf(err) != rules.Invalid || !strings.Contains(err.Error(), "game 2 of") || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want a refusal of game 2 that says %s", c.to, err, c.says)
		}
	}
	games, err := s.Games(t.Context())
	must(t, err)
	s.expect("games", len(games), 3)
}
