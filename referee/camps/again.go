package camps

import (
	"context"
	"errors"
	"maps"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/gamelog"
	"campref/store"
)

// WithPresentTeams returns a game as Play again takes it. In a camp, the teams have the camp's present names and
// members, and those that have left the camp are dropped. Teams that have joined the camp are added, unless the game
// was for only a part of the camp.
func (c *Camps) WithPresentTeams(ctx context.Context, earlier referee.Snapshot) (referee.Game, error) {
	game := earlier.Game
	if game.Setup = earlier.PublicSetup(); game.Camp == "" {
		return game, nil
	}
	parent, err := c.referee.Snapshot(ctx, referee.Caller{}, game.Camp)
	if errors.Is(err, referee.ErrNoGame) {
		return game, nil
	} else if err != nil {
		return game, err
	}
	game.CampTeams = campTeams(game, parent.Game)
	_, teamsChange := earlier.State.(gamelog.Drops)
	present := parent.PublicSetup()
	if teamsChange {
		dropLeavers(&game, present)
		addJoiners(&game, earlier.Kind, parent.Game, joiners(game, parent.First, present))
	}
	takeNames(&game, present)
	return game, nil
}

func dropLeavers(game *referee.Game, present rules.Setup) {
	game.Setup.Dropped = slices.Clone(game.Setup.Dropped)
	for i, team := range game.CampTeams {
		if own := rules.TeamID(i + 1); slices.Contains(present.Dropped, team) && !slices.Contains(game.Setup.Dropped, own) {
			game.Setup.Dropped = append(game.Setup.Dropped, own)
		}
	}
}

// joiners lists the camp's late teams that a game lacks. There are none if one of the camp's first teams sat the game out.
func joiners(game referee.Game, first, present rules.Setup) (teams []rules.Team) {
	for _, team := range present.TeamList() {
		switch {
		case team.Dropped || slices.Contains(game.CampTeams, team.ID):
		case team.ID.Index() < len(first.Teams):
			return nil
		default:
			teams = append(teams, team)
		}
	}
	return teams
}

// addJoiners adds as many teams as there is room for. Their stations go to leaders who have none, and then get new keys.
func addJoiners(game *referee.Game, kind rules.Kind, parent referee.Game, teams []rules.Team) {
	free := freeLeaders(*game, kind, parent)
	staying, known := len(game.Setup.Teams)-len(game.Setup.Dropped), kind.Stations(game.Setup)
	for _, team := range teams[:min(len(teams), kind.MaxTeams-staying)] {
		game.Setup.Teams, game.CampTeams = append(slices.Clip(game.Setup.Teams), team.Name), append(game.CampTeams, team.ID)
	}
	keys := map[rules.Station]store.KeyName{}
	maps.Copy(keys, game.Keys)
	for _, station := range kind.Stations(game.Setup) {
		switch {
		case slices.Contains(known, station):
		case len(free) > 0:
			keys[station], free = parent.KeyOf(camp.Leader(free[0])), free[1:]
		default:
			keys[station] = store.KeyName{} // the referee makes a key
		}
	}
	game.Keys = keys
}

// freeLeaders lists the numbers of the leaders who have no station in a game, or only a dropped team's.
func freeLeaders(game referee.Game, kind rules.Kind, parent referee.Game) (free []int) {
	stations := kind.DescribeStations(game.Setup)
	for i := range camp.Leaders(parent.Setup) {
		leads := func(info rules.StationInfo) bool { return !info.Dropped && game.LeaderOf(info.Station) == i+1 }
		if !slices.ContainsFunc(stations, leads) {
			free = append(free, i+1)
		}
	}
	return free
}

// takeNames leaves a team that is not the camp's as it is, and so the members of a game whose camp lists none.
func takeNames(game *referee.Game, present rules.Setup) {
	names, members := slices.Clone(game.Setup.Teams), make([][]string, len(game.Setup.Teams))
	copy(members, game.Setup.Members)
	for i, team := range game.CampTeams {
		if team == 0 || team.Index() >= len(present.Teams) {
			continue
		}
		if names[i] = present.Teams[team.Index()]; present.Members != nil {
			members[i] = present.MembersOf(team)
		}
	}
	if game.Setup.Teams = rules.Numbered(names); game.Setup.Members != nil || present.Members != nil {
		game.Setup.Members = members
	}
}
