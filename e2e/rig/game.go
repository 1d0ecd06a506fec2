package rig

import (
	"net/http"
	"slices"
	"testing"
)

// Game is a game as the organiser's API describes it.
type Game struct {
	ID, Kind, Name string
	Teams          []Team
	Scoreboard     string
	Stations       []Station

	t testing.TB
}

// Team is one team of a game.
type Team struct {
	ID   int
	Name string
}

// Station is one base, vendor or seat.
type Station struct {
	Role      string
	Team      int
	Key, Link string
}

// CreateGame creates a game from its setup, and fails if it is refused.
func (c *Client) CreateGame(setup Fields) Game {
	c.t.Helper()
	return c.Post("/api/games", setup).Game()
}

// Games lists the server's games.
func (c *Client) Games() []Game {
	c.t.Helper()
	var list struct{ Games []Game }
	c.Get("/api/games").Expect(http.StatusOK).Decode(&list)
	for i := range list.Games {
		list.Games[i].t = c.t
	}
	return list.Games
}

// Game reads the answer to a game's creation or import.
func (a Answer) Game() Game {
	a.t.Helper()
	game := Game{t: a.t}
	a.Expect(http.StatusCreated).Decode(&game)
	return game
}

// Path is the API path of something in this game, such as "records" or "export.json".
func (g Game) Path(name string) string { return "/api/games/" + g.ID + "/" + name }

// Base is a team's Firewall base.
func (g Game) Base(team int) Station {
	g.t.Helper()
	return g.station("base", team)
}

// Vendor is the Firewall vendor.
func (g Game) Vendor() Station {
	g.t.Helper()
	return g.station("vendor", 0)
}

// Seat is a team's Breach seat.
func (g Game) Seat(team int) Station {
	g.t.Helper()
	return g.station("seat", team)
}

func (g Game) station(role string, team int) Station {
	g.t.Helper()
	found := slices.IndexFunc(g.Stations, func(s Station) bool { return s.Role == role && s.Team == team })
	if found < 0 {
		g.t.Fatalf("game %s has no %s for team %d", g.ID, role, team)
	}
	return g.Stations[found]
}
