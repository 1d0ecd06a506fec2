package camps

import (
	"context"
	"errors"
	"slices"

	"campref/referee"
	"campref/rules"
	"campref/rules/camp"
	"campref/rules/gamelog"
)

// passOnChildren repeats what a write has done to a camp's children in those of its games that number their own, until
// their result is final. A child who leaves the camp stays in the game, with the points that they earn there.
func (c *Camps) passOnChildren(ctx context.Context, event referee.Event) {
	if event.Type != referee.Changed || !camp.Is(event.Setup.Kind) || slices.EqualFunc(event.Before.Setup.Members, event.Setup.Members, slices.Equal) {
		return
	}
	changes := gamelog.ChildChanges(event.Before.State.(gamelog.Lists), event.State.(gamelog.Lists))
	games, err := c.referee.GamesOfSeries(ctx, event.ID)
	for _, game := range games {
		if game.Camp == event.ID && c.referee.KindOf(game).FollowsChildren && !game.Status.Final {
			err = errors.Join(err, c.changeChildren(ctx, game.ID, event.Snapshot, changes))
		}
	}
	if err != nil {
		c.log.Error("cannot change the children in the camp's games", "camp", event.ID, "error", err)
	}
}

// changeChildren passes over a child whose new team the game lacks.
func (c *Camps) changeChildren(ctx context.Context, id rules.GameID, parent referee.Snapshot, changes []gamelog.ChildChange) error {
	game, err := c.referee.Snapshot(ctx, referee.Caller{}, id)
	// Each child is looked for in the lists as they were before the first change, which may rename a namesake.
	before, has := game.State.(gamelog.Lists)
	if err != nil || !has || !before.NumbersChildren() {
		return err
	}
	copied := parent.State.(*camp.State).ListsAt(game.CreatedAt)
	teams := campTeams(game.Game, parent.Game)
	pairs := gamelog.CounterpartsOf(game.First, teams, copied)
	for _, change := range changes {
		if change.Was.Team > 0 {
			if change.Was.Team = rules.TeamID(slices.Index(teams, change.Was.Team) + 1); change.Was.Team == 0 {
				change.Was.Name, change.Namesakes = "", 0 // to this game the child may be new
			}
		}
		if change.Now.Team = rules.TeamID(slices.Index(teams, change.Now.Team) + 1); change.Now.Team == 0 {
			continue
		}
		if game, err = c.referee.Snapshot(ctx, referee.Caller{}, id); err != nil {
			return err
		}
		drafts := game.State.(gamelog.Lists).Follow(change, before.Counterpart(change, pairs))
		for i := range drafts {
			drafts[i].ID = rules.RecordID("camp-" + referee.NewSecret())
		}
		if _, err := c.referee.Submit(ctx, referee.Caller{Station: rules.Organiser}, referee.Batch{Game: id, Drafts: drafts}); err != nil {
			return err
		}
	}
	return nil
}
