package camp

import (
	"context"
	"net/url"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views"
)

// columnsShown is how many of the latest activities have a column of their own on the desk.
const columnsShown = 5

// longTotal is the length above which a total is set smaller.
const longTotal = 4

func (p pages) play(url.Values) []views.Region {
	return []views.Region{
		{ID: "notices", Content: p.notices(), First: true},
		{ID: "standings", Content: p.deskTable()},
		{ID: "activities", Content: p.activityList()},
		{ID: "ending", Content: p.ending()},
	}
}

// deskColumns splits the activities into those that share one column and those that have their own.
func (p pages) deskColumns() (earlier, latest []*game.Activity) {
	all := p.state.Table.Activities
	if len(all) <= columnsShown+1 {
		return nil, all
	}
	return all[:len(all)-columnsShown], all[len(all)-columnsShown:]
}

func earned(activities []*game.Activity, team rules.TeamID) (sum rules.Points) {
	for _, activity := range activities {
		sum += activity.Points[team.Index()]
	}
	return sum
}

func (p pages) activityPath(activity *game.Activity) string {
	if activity.Placed {
		return p.FormPath("places", string(activity.ID))
	}
	return p.FormPath("scores", string(activity.ID))
}

// countsBy says in a few words how an activity counts.
func countsBy(ctx context.Context, activity *game.Activity) string {
	if activity.Game != "" {
		return t(ctx, "camp.counts.game")
	}
	return t(ctx, "camp.counts."+wayOf(activity.Scoring, activity.Placed))
}
