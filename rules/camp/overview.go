package camp

import (
	"regexp"
	"slices"
	"strconv"

	"campref/rules"
)

// Overview is what a camp and the games in it know of each other. Only the organiser may see its ranks.
type Overview struct {
	ID   rules.GameID
	Name string
	// Leaders has the name of each of the camp's stations, whose keys its games may use too.
	Leaders []string
	Games   []ListedGame // newest first
}

// ListedGame is one of a camp's games.
type ListedGame struct {
	ID         rules.GameID
	Kind, Name string
	CreatedAt  rules.Stamp
	// Stage says how far it has come at some moment.
	Stage func(now rules.Stamp) rules.Stage
	Times rules.PlayTimes
	// Stations has the station that each leader was given, by the leader's number.
	Stations map[int]rules.Station
	// Final and Public are those of its Ranking.
	Final, Public bool
	// Ranks has the game's rank for each of the camp's teams, and none for one that took no part.
	Ranks []rules.Optional[int]
	// Entered has the game's ranks as the organiser last entered or overruled them. It is nil until the game is in the
	// camp's table.
	Entered []rules.Optional[int]
}

// Ready reports whether the result may be entered in the camp's table.
func (g ListedGame) Ready() bool { return g.Final && g.Public }

// Changed reports whether the result differs from the one that was entered, or is no longer final.
func (g ListedGame) Changed() bool {
	entered := make([]rules.Optional[int], len(g.Ranks)) // the camp may have gained teams since
	copy(entered, g.Entered)
	return g.Entered != nil && (!g.Final || !slices.Equal(entered, g.Ranks))
}

// Game finds one of the camp's games.
func (o *Overview) Game(id rules.GameID) (ListedGame, bool) {
	if o != nil {
		if i := slices.IndexFunc(o.Games, func(game ListedGame) bool { return game.ID == id }); i >= 0 {
			return o.Games[i], true
		}
	}
	return ListedGame{}, false
}

// Winners lists the camp's teams that came first in the game.
func (g ListedGame) Winners() (winners []rules.TeamID) {
	for i, rank := range g.Ranks {
		if rank == rules.Some(1) {
			winners = append(winners, rules.TeamID(i+1))
		}
	}
	return winners
}

// UnusedName returns a title, with a number if one of the camp's games is called so already.
func (o *Overview) UnusedName(title string) string { return o.numberedFrom(title, title, 2) }

var numberAtEnd = regexp.MustCompile(` \d\d?$`)

// NameAfter names the game that follows one of the camp's games: "Firewall 3" after "Firewall 2".
func (o *Overview) NameAfter(name string) string {
	title, number := name, 2
	if ending := numberAtEnd.FindString(name); ending != "" {
		title = name[:len(name)-len(ending)]
		number, _ = strconv.Atoi(ending[1:]) // the pattern has only digits
	}
	return o.numberedFrom(name, title, number)
}

// numberedFrom returns a name if no game has it, and otherwise a title with the first number that makes it new.
func (o *Overview) numberedFrom(name, title string, number int) string {
	for ; o != nil && slices.ContainsFunc(o.Games, func(game ListedGame) bool { return game.Name == name }); number++ {
		suffix := " " + strconv.Itoa(number)
		name = rules.CutName(title, rules.MaxNameLength-len(suffix)) + suffix
	}
	return name
}
