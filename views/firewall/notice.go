package firewall

import (
	"context"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
)

// A flood of notices, such as after a wrong end, must not bury the desk.
const (
	noticesOfAKind   = 3
	recordsOfANotice = 4
)

// noticeGroup is the notices of one kind.
type noticeGroup struct {
	code       string
	all, shown []rules.Notice
}

func groupNotices(notices []rules.Notice) []noticeGroup {
	var groups []noticeGroup
	for _, notice := range notices {
		i := slices.IndexFunc(groups, func(group noticeGroup) bool { return group.code == notice.Code })
		if i < 0 {
			i, groups = len(groups), append(groups, noticeGroup{code: notice.Code})
		}
		groups[i].all = append(groups[i].all, notice)
		groups[i].shown = groups[i].all[:min(len(groups[i].all), noticesOfAKind)]
	}
	return groups
}

func (d *desk) noticeText(ctx context.Context, notice rules.Notice) string {
	return t(ctx, "notice."+notice.Code, "Teams", d.teamNames(ctx, notice.Teams), "Count", len(notice.Records))
}

// noticeRecords lists the records that may need correcting.
func (d *desk) noticeRecords(notice rules.Notice) []*game.Entry {
	var entries []*game.Entry
	if notice.Code == game.ClockStopped {
		entries = slices.Concat(d.state.InForce(game.TypeStart), d.state.InForce(game.TypeResume))
	}
	for _, id := range notice.Records[:min(len(notice.Records), recordsOfANotice)] {
		entries = append(entries, d.state.Entry(id))
	}
	return entries
}

// dismissLabel says what dismissing means, where that is a decision about the result.
func dismissLabel(ctx context.Context, code string) string {
	if code == game.AfterEnd || code == game.RulingOverrides || code == game.CountMismatch || code == game.CloseCall {
		return t(ctx, "notices.dismiss."+code)
	}
	return t(ctx, "notices.dismiss")
}

func recheck(team rules.TeamID) game.Draft {
	return game.Draft{Type: game.TypeRecheck, Fields: game.Fields{Team: rules.Some(team)}}
}

func dismissKind(code string) game.Draft {
	return game.Draft{Type: game.TypeDismiss, Fields: game.Fields{Notice: rules.Some(code)}}
}
