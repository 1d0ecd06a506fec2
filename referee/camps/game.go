package camps

import (
	"context"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
)

// NewGame returns a game for the camp that a setup names, ready for Referee.Add. It has the camp's teams unless the
// setup has its own, and its stations have the leaders' keys.
func (c *Camps) NewGame(ctx context.Context, kind rules.Kind, setup rules.Setup) (referee.Game, error) {
	parent, err := c.referee.Snapshot(ctx, referee.Caller{}, setup.Camp)
	if err != nil {
		return referee.Game{}, err
	}
	if camp.Is(kind.Name) || !camp.Is(parent.Kind.Name) {
		return referee.Game{}, rules.Errorf(rules.Invalid, `"camp" must be the id of a camp, and a camp cannot be in another`)
	}
	if setup.Teams == nil {
		present, _ := parent.PublicSetup().WithoutDropped()
		if setup.Teams = present.Teams; len(setup.Teams) > kind.MaxTeams {
			return referee.Game{}, rules.Errorf(rules.Invalid, `the camp has %d teams and %s takes %d, so name those that play in "teams"`,
				len(setup.Teams), kind.Title, kind.MaxTeams).Because("range.playing", "Low", kind.MinTeams, "High", kind.MaxTeams)
		}
	}
	if setup.Members == nil && parent.Setup.Members != nil {
		setup.Members = make([][]string, len(setup.Teams))
		for i, team := range campTeams(referee.Game{Setup: setup}, parent.Game) {
			if team > 0 {
				setup.Members[i] = parent.Setup.MembersOf(team)
			}
		}
	}
	if setup, err = kind.Prepare(setup); err != nil {
		return referee.Game{}, err
	}
	game := c.referee.NewGame(setup)
	err = Join(&game, kind, parent.Game, rules.Link{Leaders: setup.Leaders})
	return game, err
}

// Join ties a new game to the teams and the leaders of a camp. Where the link says nothing, teams are matched by name
// and the leaders take the stations in turn.
func Join(game *referee.Game, kind rules.Kind, parent referee.Game, link rules.Link) (err error) {
	if game.Camp, game.CampTeams = parent.ID, link.CampTeams; game.CampTeams == nil {
		game.CampTeams = campTeams(*game, parent)
	}
	game.Keys, err = leaderKeys(kind, game.Setup, parent, link.Leaders)
	return err
}

// campTeams returns the camp's id for each of a game's teams. A team that was not the camp's when the game was
// created is known by its name.
func campTeams(game, parent referee.Game) []rules.TeamID {
	teams := make([]rules.TeamID, len(game.Setup.Teams))
	copy(teams, game.CampTeams)
	for i, name := range game.Setup.Teams {
		named := rules.TeamID(1 + slices.IndexFunc(parent.Setup.Teams, func(other string) bool {
			return rules.NameKey(other) == rules.NameKey(name)
		}))
		if teams[i] == 0 && !slices.Contains(teams, named) {
			teams[i] = named
		}
	}
	return teams
}
