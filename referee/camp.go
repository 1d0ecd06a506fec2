package referee

import (
	"context"
	"errors"
	"slices"
	"sync"

	"campref/rules"
	"campref/store"
)

// campCache holds what each camp and its games know of each other, so that rendering a page reads no other game.
type campCache struct {
	refreshing sync.Mutex // held from reading the store until the result is in place
	contexts   sync.Map   // camp → *rules.CampContext, nil for one that was deleted
}

func (c *campCache) of(camp rules.GameID) *rules.CampContext {
	cached, _ := c.contexts.Load(camp)
	camps, _ := cached.(*rules.CampContext)
	return camps
}

// campOf returns the id of the camp that a game is or belongs to, or "".
func (r *Referee) campOf(game Game) rules.GameID {
	if r.KindOf(game).IsCamp {
		return game.ID
	}
	return game.Camp
}

// refreshCamp follows a change to a game or its camp. The pages of the others show it at the next tick.
func (r *Referee) refreshCamp(ctx context.Context, changed Game) error {
	id := r.campOf(changed)
	if id == "" {
		return nil
	}
	r.camps.refreshing.Lock()
	defer r.camps.refreshing.Unlock()
	games, err := r.gamesOfSeries(context.WithoutCancel(ctx), id)
	if err != nil {
		return err
	}
	var described *rules.CampContext
	if i := slices.IndexFunc(games, func(game Game) bool { return game.ID == id }); i >= 0 {
		camp := games[i]
		described = r.describeCamp(camp, slices.Delete(games, i, i+1))
	}
	r.camps.contexts.Store(id, described)
	return nil
}

// gamesOfSeries lists a series or a camp with its games, newest first, each with its outcome.
func (r *Referee) gamesOfSeries(ctx context.Context, id rules.GameID) ([]Game, error) {
	games, err := r.store.GamesOfSeries(ctx, id)
	r.fillOutcomes(ctx, games)
	return games, err
}

func (r *Referee) describeCamp(camp Game, games []Game) *rules.CampContext {
	described := &rules.CampContext{ID: camp.ID, Name: camp.Setup.Name}
	for _, leader := range r.KindOf(camp).DescribeStations(camp.Setup) {
		described.Leaders = append(described.Leaders, leader.Name)
	}
	for _, game := range games {
		listed := describePlay(game)
		listed.Ranks = make([]rules.Optional[int], len(camp.Setup.Teams))
		if camp.Outcome != nil {
			listed.Entered = camp.Outcome.Entered[game.ID]
		}
		if outcome := game.Outcome; outcome != nil {
			for i, team := range campTeams(game, camp)[:len(outcome.Ranks)] {
				if team > 0 && team.Index() < len(listed.Ranks) {
					listed.Ranks[team.Index()] = outcome.Ranks[i]
				}
			}
		}
		described.Games = append(described.Games, listed)
	}
	return described
}

// describePlay says how far one of a camp's games has come, and which leaders have its stations.
func describePlay(game Game) rules.CampGame {
	listed := rules.CampGame{
		ID: game.ID, Kind: game.Setup.Kind, Name: game.Setup.Name, CreatedAt: game.CreatedAt, Stage: game.Stage,
		Stations: map[int]rules.Station{},
	}
	for station := range game.Keys {
		if leader := game.LeaderOf(station); leader > 0 {
			listed.Stations[leader] = station
		}
	}
	if outcome := game.Outcome; outcome != nil {
		listed.Final, listed.Public, listed.Times = outcome.Final, outcome.Public, outcome.Times
	}
	return listed
}

// campTeams returns the camp's id for each of a game's teams. One that was not the camp's when the game was
// created is known by its name.
func campTeams(game, camp Game) []rules.TeamID {
	teams := make([]rules.TeamID, len(game.Setup.Teams))
	copy(teams, game.CampTeams)
	for i, name := range game.Setup.Teams {
		named := rules.TeamID(1 + slices.IndexFunc(camp.Setup.Teams, func(other string) bool {
			return rules.NameKey(other) == rules.NameKey(name)
		}))
		if teams[i] == 0 && !slices.Contains(teams, named) {
			teams[i] = named
		}
	}
	return teams
}

// campFor returns the camp that a new game asks for, and gives the game its teams unless it has its own.
func (r *Referee) campFor(ctx context.Context, kind rules.Kind, setup *rules.Setup) (Game, error) {
	camp, err := r.Snapshot(ctx, Caller{}, setup.Camp)
	if err != nil {
		return Game{}, err
	}
	if kind.IsCamp || !camp.Kind.IsCamp {
		return Game{}, rules.Errorf(rules.Invalid, `"camp" must be the id of a camp, and a camp cannot be in another`)
	}
	if setup.Teams == nil {
		present, _ := camp.PublicSetup().WithoutDropped()
		setup.Teams = present.Teams
	}
	if setup.Members == nil && camp.Game.Setup.Members != nil {
		setup.Members = make([][]string, len(setup.Teams))
		for i, team := range campTeams(Game{Setup: *setup}, camp.Game) {
			if team > 0 {
				setup.Members[i] = camp.Game.Setup.MembersOf(team)
			}
		}
	}
	return camp.Game, nil
}

// leaderKeys gives stations the keys of a camp's leaders: one number for each station in order, or 0 for none.
// Without a list, the leaders take the stations in turn.
func (r *Referee) leaderKeys(game, camp Game, numbers []int) (map[rules.Station]store.KeyName, error) {
	kind, keys := r.KindOf(game), map[rules.Station]store.KeyName{}
	stations, leaders := kind.Stations(game.Setup), r.KindOf(camp).Stations(camp.Setup)
	switch {
	case !kind.TakesLeaders && numbers != nil:
		return nil, rules.Errorf(rules.Invalid, `%s has no leaders, so the field "leaders" does not belong here`, kind.Title)
	case len(numbers) > len(stations):
		return nil, rules.Errorf(rules.Invalid, `"leaders" has more numbers than the game's %d stations`, len(stations))
	case kind.TakesLeaders && numbers == nil:
		for number := range min(len(stations), len(leaders)) {
			numbers = append(numbers, number+1)
		}
	}
	for i, number := range numbers {
		switch {
		case number < 0 || number > len(leaders):
			return nil, rules.Errorf(rules.Invalid, `"leaders" needs numbers from 1 to %d`, len(leaders))
		case number > 0 && slices.Contains(numbers[:i], number):
			return nil, rules.Errorf(rules.Invalid, "leader %d is given two stations", number).
				Because("leader.twice", "Name", r.KindOf(camp).DescribeStations(camp.Setup)[number-1].Name)
		case number > 0:
			keys[stations[i]] = camp.KeyOf(leaders[number-1])
		}
	}
	return keys, nil
}

// AssignLeaders gives the stations of a game in a camp to its leaders: a number for each station in order, or 0
// for a key of its own. A key that loses a station can still send what its phone records there.
func (r *Referee) AssignLeaders(ctx context.Context, id rules.GameID, numbers []int) error {
	return r.edit(ctx, id, func(g *loadedGame, game *Game) error {
		if g.latest.Load().State.PlayedAt().Or(rules.Forever) <= r.Now() {
			return rules.Errorf(rules.Invalid, "leaders cannot change stations after the start").Because("leader.late")
		}
		camp, err := r.store.Game(ctx, game.Camp)
		if errors.Is(err, store.ErrNotFound) {
			return ErrNoGame
		} else if err != nil {
			return err
		}
		keys, err := r.leaderKeys(*game, camp, append([]int{}, numbers...))
		for _, station := range g.kind.Stations(game.Setup) {
			if _, led := keys[station]; err == nil && !led && game.LeaderOf(station) == 0 {
				keys[station] = game.KeyOf(station)
			} else if err == nil && !led {
				keys[station] = store.KeyName{} // newKeys makes one
			}
		}
		game.Keys = keys
		return err
	})
}
