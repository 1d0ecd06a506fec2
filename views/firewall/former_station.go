package firewall

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

func (d *Desk) baseToMoveTo(notice rules.Notice) (rules.TeamID, bool) {
	listed, _ := d.page.CampOverview.Game(d.page.ID)
	base, has := d.state.PresentBase(notice, listed.Stations)
	return base, has && d.state.MoveToBase(notice, base) != nil
}

// formerStationNotice finds a notice that stands. A button that is tapped twice finds no notice, and writes nothing.
func (d *Desk) formerStationNotice(key string) (rules.Notice, bool) {
	i := slices.IndexFunc(d.Notices, func(notice rules.Notice) bool { return notice.Code == game.FormerStation && notice.Key == key })
	if i < 0 {
		return rules.Notice{}, false
	}
	return d.Notices[i], true
}

func (d *Desk) moveStationForm(ctx context.Context, key string) views.Form {
	var drafts []rules.Draft
	if notice, stands := d.formerStationNotice(key); stands {
		if base, movable := d.baseToMoveTo(notice); movable {
			drafts = d.state.MoveToBase(notice, base)
		}
	}
	form := views.Action(t(ctx, "notice.former_station.title"), drafts...)
	// Moved cards nearly always change the ranks, which is no surprise while the game is on.
	if d.state.Stage(d.now) != rules.Ended {
		form.Review = views.NoReview
	}
	return form
}

func (d *Desk) removeFormerForm(ctx context.Context, key string) views.Form {
	notice, _ := d.formerStationNotice(key)
	return views.Action(t(ctx, "notices.removeFormer"), d.state.RemoveFormer(notice)...)
}
