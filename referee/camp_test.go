package referee_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
)

type summer struct {
	*server
	t       *testing.T
	camp    Game
	leaders []Caller
	written int
}

func newSummer(t *testing.T) *summer {
	s := &summer{server: open(t, t.TempDir()), t: t}
	s.camp = s.create(`"kind":"camp","teams":["Foxes","Owls","Wolves"],"members":[["Ada"],["Bo"],["Cy"]],"leaders":["Ann","Ben","Cat"]`)
	s.leaders = s.keysOf(s.camp)
	return s
}

func (s *summer) create(fields string) Game {
	s.t.Helper()
	setup, err := rules.ParseSetup([]byte("{" + fields + "}"))
	must(s.t, err)
	game, err := s.app.Create(s.t.Context(), setup)
	must(s.t, err)
	return game
}

func (s *summer) game(fields string) Game {
	s.t.Helper()
	return s.create(fmt.Sprintf(`"kind":"firewall","camp":%q%s`, s.camp.ID, fields))
}

func (s *summer) look(game Game) Snapshot {
	s.t.Helper()
	snapshot, err := s.Snapshot(s.t.Context(), organiser, game.ID)
	must(s.t, err)
	return snapshot
}

func (s *summer) keysOf(game Game) []Caller {
	s.t.Helper()
	keys, err := s.Keys(s.t.Context(), s.look(game).Game)
	must(s.t, err)
	for _, key := range keys {
		_, err := s.Identify(s.t.Context(), key.Secret)
		must(s.t, err)
	}
	return keys
}

func (s *summer) try(caller Caller, game Game, fields string) rules.Code {
	s.written++
	results, err := s.Submit(s.t.Context(), caller, batchOf(game, fmt.Sprintf(`{"id":"r%d",%s}`, s.written, fields)))
	if err == nil && results[0].Error != nil {
		err = results[0].Error
	}
	return rules.CodeOf(err)
}

func (s *summer) write(caller Caller, game Game, records ...string) {
	s.t.Helper()
	for _, fields := range records {
		s.expect(fields, s.try(caller, game, fields), rules.Code(""))
	}
}

func (s *summer) opens(caller Caller) rules.GameID {
	s.t.Helper()
	found, err := s.app.Camps.DestinationsOf(s.t.Context(), caller)
	must(s.t, err)
	return found.Games[0]
}

func (s *summer) expect(what string, got, want any) {
	s.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

const redCard = `"type":"card","colour":"red","number":1,"team":`

func TestLeadersKeyOpensTheirStationFromTheStartUntilTheGameIsFinal(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	ann, ben, cat := s.leaders[0], s.leaders[1], s.leaders[2]
	s.expect("before any game", s.opens(ben), s.camp.ID)

	game := s.game(`,"leaders":[2,1]`)
	keys := s.keysOf(game)
	s.expect("keys", []bool{keys[0] == ben, keys[1] == ann, slices.Contains(keys, cat)}, "[true true false]")
	s.expect("made", []rules.GameID{s.opens(ben), s.app.Projector.Current()}, []rules.GameID{s.camp.ID, s.camp.ID})
	s.expect("name", s.look(game).Stations[0].LeaderName, "Ben")

	s.write(organiser, game, `"type":"start"`)
	s.expect("started", []rules.GameID{s.opens(ben), s.opens(cat)}, []rules.GameID{game.ID, s.camp.ID})
	s.write(ben, game, redCard+"1")
	s.expect("another's base", s.try(ben, game, redCard+"2"), rules.Forbidden)
	s.expect("no station", s.try(cat, game, redCard+"3"), rules.Forbidden)
	s.expect("a station's own key in the camp", s.try(keys[2], s.camp, `"type":"end"`), rules.Forbidden)
	s.write(organiser, game, `"type":"end"`)
	s.expect("provisional", []rules.GameID{s.opens(ben), s.app.Projector.Current()}, []rules.GameID{game.ID, game.ID})
	s.write(organiser, game, `"type":"final"`)
	s.expect("final", s.opens(ben), s.camp.ID)

	replaced, err := s.ReplaceKey(t.Context(), keys[0])
	must(t, err)
	s.expect("replaced in the camp too", s.keysOf(s.camp)[1], replaced)
	must(t, s.app.Delete(t.Context(), game.ID))
	s.expect("after deleting the game", s.opens(replaced), s.camp.ID)
}

func TestResultIsEnteredByTheCampsTeamsAndFollowedAfterwards(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	s.write(organiser, s.camp, `"type":"dropTeam","team":1`)
	game := s.game(``)
	s.expect("teams", fmt.Sprint(game.Setup.Teams, game.Setup.Members), "[Owls Wolves] [[Bo] [Cy]]")
	s.write(organiser, game, `"type":"rename","team":2,"name":"Pack"`, `"type":"start"`, `"type":"freeze"`, redCard+"2", `"type":"end"`, `"type":"final"`)
	listed := func() camp.ListedGame { return s.app.Camps.Overview(s.camp).Games[0] }
	s.expect("frozen", listed().Ready(), false)
	s.write(organiser, game, `"type":"unfreeze"`)

	enter := func() {
		drafts, err := s.look(s.camp).State.(*camp.State).EnterGame(listed(), nil, "activity", nil)
		must(t, err)
		s.written++
		drafts[len(drafts)-1].ID = rules.RecordID(fmt.Sprint("r", s.written))
		_, err = s.Submit(t.Context(), organiser, Batch{Game: s.camp.ID, Drafts: drafts})
		must(t, err)
	}
	points := func() any { return s.look(s.camp).State.(*camp.State).Table.Activities[0].Points }
	enter()
	s.expect("entered", fmt.Sprint(points(), listed().Changed(), s.app.Projector.Current() == s.camp.ID), "[0 1 2] false true")

	s.write(organiser, game, `"type":"ruling","team":1,"unrevealed":5,"reason":"recount"`, `"type":"final"`)
	s.expect("the game's desk is told", s.app.Camps.Overview(game).Games[0].Changed(), true)
	enter()
	s.expect("entered again", fmt.Sprint(points(), listed().Changed()), "[0 2 1] false")
}

func TestTeamThatIsDroppedDuringAFreezeIsInTheNextGameUntilTheFreezeIsLifted(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	s.write(organiser, s.camp, `"type":"addTeam","name":"Bears"`, `"type":"dropTeam","team":4,"at":10`, `"type":"freeze","at":20`)
	s.write(organiser, s.camp, `"type":"dropTeam","team":1`)
	game := s.game(``)
	s.expect("a game of the camp", game.Setup.Teams, "[Foxes Owls Wolves]")
	s.write(organiser, s.camp, `"type":"unfreeze"`)
	s.expect("once the freeze is lifted", s.game(``).Setup.Teams, "[Owls Wolves]")

	s.write(organiser, game, `"type":"start","at":10`, `"type":"freeze","at":20`, `"type":"dropTeam","team":2`, `"type":"end"`)
	again, err := s.app.PlayAgain(t.Context(), game.ID, "Again", nil)
	must(t, err)
	s.expect("played again: the camp has lost the Foxes, and the game hides its drop of the Owls", again.Setup.Teams, "[Owls Wolves]")
}

func TestKeysFollowTheirTeamsThroughPlayAgain(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	first := s.create(`"kind":"firewall","teams":["Foxes","Owls","Wolves"]`)
	old := s.keysOf(first)
	s.write(organiser, first, `"type":"dropTeam","team":1`)
	second, err := s.app.PlayAgain(t.Context(), first.ID, "Second", []byte(`{"minutes":7}`))
	must(t, err)
	s.expect("too late in the first", s.try(organiser, first, `"type":"addTeam","name":"Bears"`), rules.Invalid)
	s.write(organiser, second, `"type":"addTeam","name":"Bears"`)

	keys := s.keysOf(second)
	s.expect("teams", s.look(second).Setup.Teams, "[Owls Wolves Bears]")
	s.expect("keys", []bool{keys[0] == old[1], keys[1] == old[2], slices.Contains(old, keys[2]), keys[3] == old[3]}, "[true true false true]")
	s.write(old[2], second, redCard+"2")
	s.write(old[2], first, redCard+"3")
	s.expect("the dropped team's key", s.try(old[0], second, redCard+"1"), rules.Forbidden)

	s.EvictAll()
	s.expect("read again", s.keysOf(second), keys)
}

func TestLeadersAndSettingsChangeOnlyWhileNoPhoneGoesByThem(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	ctx, game := t.Context(), s.game(``)
	must(t, s.app.Camps.AssignLeaders(ctx, game.ID, []int{3, 0, 0, 1}))
	keys := s.keysOf(game)
	s.expect("keys", []bool{keys[0] == s.leaders[2], slices.Contains(s.leaders, keys[1]), keys[3] == s.leaders[0]}, "[true false true]")
	s.expect("one leader twice", rules.CodeOf(s.app.Camps.AssignLeaders(ctx, game.ID, []int{1, 1})), rules.Invalid)

	must(t, s.ChangeSettings(ctx, game.ID, []byte(`{"colours":["pink","blue"]}`)))
	s.expect("the old colour", s.try(keys[0], game, redCard+"1"), rules.Invalid)
	s.Heartbeat(ctx, keys[0], s.look(game).Stations[0].Station, Report{Device: "phone", Game: game.ID})
	s.expect("opened", rules.CodeOf(s.ChangeSettings(ctx, game.ID, []byte(`{}`))), rules.Invalid)
	s.write(organiser, game, `"type":"start"`)
	s.expect("started", rules.CodeOf(s.app.Camps.AssignLeaders(ctx, game.ID, nil)), rules.Invalid)
}

func TestGameKeepsItsLeadersKeysWhenTheCampIsDeleted(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	game := s.game(``)
	must(t, s.app.Delete(t.Context(), s.camp.ID))
	s.write(s.keysOf(game)[0], game, redCard+"1")
	s.expect("opens", s.opens(s.leaders[0]), game.ID)
	must(t, s.app.Delete(t.Context(), game.ID))
	_, err := s.Identify(t.Context(), s.leaders[0].Secret)
	s.expect("with neither", rules.CodeOf(err), rules.Unauthorised)
}

func TestKeyCannotFollowAStationThatItLostWhileItConnected(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	game, topic := s.game(``), wholeView
	topic.Viewer = s.look(game).Stations[0].Station
	must(t, s.app.Camps.AssignLeaders(t.Context(), game.ID, []int{2, 1}))
	_, err := s.Subscribe(t.Context(), s.leaders[0], game.ID, topic)
	s.expect("the former leader", err, referee.ErrFormerStation)
	subscription, err := s.Subscribe(t.Context(), s.leaders[1], game.ID, topic)
	must(t, err)
	subscription.Close()
}

func TestDatabaseErrorIsNotTakenForAMissingCamp(t *testing.T) {
	t.Parallel()
	s := newSummer(t)
	game := s.game(``)
	s.look(game)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.app.Camps.AssignLeaders(cancelled, game.ID, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a read that failed gave %v", err)
	}
	must(t, s.app.Delete(t.Context(), s.camp.ID))
	s.expect("without the camp", s.app.Camps.AssignLeaders(t.Context(), game.ID, nil), referee.ErrNoGame)
}
