package rules

import (
	"slices"
	"strconv"
)

// CampContext is what a camp and the games in it know of each other. Only the organiser may see its ranks.
type CampContext struct {
	ID   GameID
	Name string
	// Leaders has the name of each of the camp's stations, whose keys its games may use too.
	Leaders []string
	Games   []CampGame // newest first
}

// CampGame is one of a camp's games.
type CampGame struct {
	ID         GameID
	Kind, Name string
	CreatedAt  Stamp
	// Stage says how far it has come at some moment.
	Stage func(now Stamp) Stage
	Times PlayTimes
	// Stations has the station that each leader was given, by the leader's number.
	Stations map[int]Station
	// Final and Public are those of its Ranking.
	Final, Public bool
	// Ranks has the game's rank for each of the camp's teams, and none for one that took no part.
	Ranks []Optional[int]
	// Entered has the ranks with which the camp's table counts the game. It is nil until it does.
	Entered []Optional[int]
}

// Ready reports whether the result may be entered in the camp's table.
func (g CampGame) Ready() bool { return g.Final && g.Public }

// Changed reports whether the result differs from the one that was entered, or is no longer final.
func (g CampGame) Changed() bool {
	entered := make([]Optional[int], len(g.Ranks)) // the camp may have gained teams since
	copy(entered, g.Entered)
	return g.Entered != nil && (!g.Final || !slices.Equal(entered, g.Ranks))
}

// Game finds one of the camp's games.
func (c *CampContext) Game(id GameID) (CampGame, bool) {
	if c != nil {
		if i := slices.IndexFunc(c.Games, func(game CampGame) bool { return game.ID == id }); i >= 0 {
			return c.Games[i], true
		}
	}
	return CampGame{}, false
}

// Winners lists the camp's teams that came first in the game.
func (g CampGame) Winners() (winners []TeamID) {
	for i, rank := range g.Ranks {
		if rank == Some(1) {
			winners = append(winners, TeamID(i+1))
		}
	}
	return winners
}

// UnusedName returns a title, with a number if one of the camp's games is called so already.
func (c *CampContext) UnusedName(title string) string {
	name := title
	for number := 2; c != nil && slices.ContainsFunc(c.Games, func(game CampGame) bool { return game.Name == name }); number++ {
		name = title + " " + strconv.Itoa(number)
	}
	return name
}
