package handlers_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

const breachSeed = 8_123_456_789

func breachGame(server *rig.Server, settings rig.Fields) rig.Game {
	setup := rig.Fields{"kind": "breach", "name": "Table", "teams": []string{"Foxes", "Owls"}, "rounds": 3, "seed": breachSeed}
	maps.Copy(setup, settings)
	return server.Organiser().CreateGame(setup)
}

type breachView struct {
	Round       int
	Phase       string
	Hand, Moves []rig.Fields
	Seats       []struct{ Cards int }
}

func breachSeen(client *rig.Client, game rig.Game) (view breachView) {
	client.Get(game.Path("view")).Expect(200).Decode(&view)
	return view
}

// breachPlay makes the moves with some numbers, or as many as the game lasts. The number alone decides
// which of the listed moves is made.
func breachPlay(t *testing.T, server *rig.Server, game rig.Game, from, to int) {
	t.Helper()
	for number := from; number < to; {
		before := number
		for _, station := range game.Stations {
			seat := server.Client(station.Key)
			view := breachSeen(seat, game)
			expect.Equal(t, "the size of the hand", len(view.Hand), view.Seats[station.Team-1].Cards)
			if len(view.Moves) > 0 && number < to {
				move := view.Moves[rand.New(rand.NewPCG(uint64(number), 7)).IntN(len(view.Moves))]
				move["id"] = fmt.Sprint("m", number)
				seat.Store(game, move)
				number++
			}
		}
		if number == before {
			expect.Equal(t, "the state when no seat has a move", server.Public().Standings(game).State, "ended")
			return
		}
	}
}

// breachTable is the organiser's view, without the game's identity.
func breachTable(server *rig.Server, game rig.Game) rig.Fields {
	view := server.Organiser().View(game)
	delete(view, "game")
	return view
}

func TestBreachBeginsWhenItIsCreatedWithASeatForEachTeam(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := breachGame(server, nil)
	expect.Equal(t, "the stations", game.Stations, []rig.Station{game.Seat(1), game.Seat(2)})
	expect.SameJSON(t, server.Public().Get(game.Path("standings")).Body, `{"state":"running","clock":0,"frozen":false,"provisional":false,
		"teams":[{"id":1,"name":"Foxes","rank":1,"organisation":null,"money":7000,"out":false},
		         {"id":2,"name":"Owls","rank":1,"organisation":null,"money":7000,"out":false}]}`)
	public := string(server.Public().Get(game.Path("view")).Body)
	expect.Lacks(t, public, `"hand`, `"moves"`)
	expect.Contains(t, public, `"money":7000,"cards":0,"out":false,"attack":{"physical":0,"technical":0,"organisational":0},"defence":{`)

	for number := 0; breachSeen(server.Public(), game).Round < 2; number++ {
		breachPlay(t, server, game, number, number+1)
	}
	hands := string(server.Client(game.Seat(1).Key).Get(game.Path("view")).Body)
	expect.Contains(t, hands, `"hand":[{"id":`, `"deck":`, `"category":`, `"value":`, `"moves":[`)
}

func TestBreachMoveCountsOnceAndOnlyInTurn(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := breachGame(server, nil)
	first, second := server.Client(game.Seat(1).Key), server.Client(game.Seat(2).Key)
	if len(breachSeen(first, game).Moves) == 0 {
		first, second = second, first
	}
	move := rig.Fields{"id": "c", "type": "choose", "organisation": "ROT"}
	expect.Equal(t, "out of turn", second.Send(game, move)[0].Error.Code, "illegal_move")
	first.Store(game, move)
	expect.Equal(t, "sent again", first.Send(game, move)[0].Status, "duplicate")
	expect.Equal(t, "sent by another", second.Send(game, move)[0].Error.Code, "id_in_use")
	expect.Equal(t, "a seat's end", first.Send(game, rig.Fields{"id": "e", "type": "end"})[0].Error.Code, "forbidden")
}

func TestSameSeedAndMovesGiveTheSameBreachGameAcrossARestartAndAnImport(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	straight, broken := breachGame(server, nil), breachGame(server, nil)
	breachPlay(t, server, broken, 0, 45)
	server.Restart()
	imported := server.Organiser().Post("/api/games/import", server.Organiser().Get(broken.Path("export.json")).Body).Expect(201).Game()

	breachPlay(t, server, straight, 0, 1000)
	expect.Equal(t, "the state", server.Public().Standings(straight).State, "ended")
	for _, game := range []rig.Game{broken, imported} {
		breachPlay(t, server, game, 45, 1000)
		expect.Equal(t, "the table", breachTable(server, game), breachTable(server, straight))
	}
}

func TestBreachSeedIsInNoViewBeforeTheEndAndPlayAgainGetsANewOne(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, organiser := breachGame(server, nil), server.Organiser()
	breachPlay(t, server, game, 0, 10)
	for _, client := range []*rig.Client{server.Public(), server.Client(game.Seat(1).Key), organiser} {
		seen := fmt.Sprintf("%s %s %s", client.Get(game.Path("view")).Body, client.Get(game.Path("standings")).Body, client.Live(game).Next())
		expect.Lacks(t, seen, fmt.Sprint(breachSeed))
	}
	organiser.Store(game, rig.Fields{"id": "e", "type": "end"})
	expect.Equal[any](t, "the seed at the end", organiser.View(game)["seed"], float64(breachSeed))

	browser := fixture.CookieClient(t, server, rig.OrganiserKey).WithHeader("Content-Type", "application/x-www-form-urlencoded")
	browser.Post("/games/"+game.ID+"/again", "name=Again").Expect(http.StatusSeeOther)
	var list struct{ Games []rig.Game }
	organiser.Get("/api/games").Decode(&list)
	var export struct{ Setup struct{ Seed int64 } }
	organiser.Get(list.Games[0].Path("export.json")).Decode(&export)
	if export.Setup.Seed == breachSeed || export.Setup.Seed == 0 {
		t.Errorf("the next game has the seed %d", export.Setup.Seed)
	}
}

func TestBreachBotPlaysItsSeatOfARealGameByItselfAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game := breachGame(server, rig.Fields{"bots": []string{"person", "standard"}})
	server.Restart()
	person := server.Client(game.Seat(1).Key)
	rig.Eventually(t, func() error {
		view := breachSeen(person, game)
		if view.Round == 2 {
			return nil
		}
		if len(view.Moves) > 0 {
			move := view.Moves[len(view.Moves)-1]
			move["id"] = view.Phase
			person.Store(game, move)
		}
		return errors.New("the bot has not played round 1")
	})
}
