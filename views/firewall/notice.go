package firewall

import (
	"context"
	"slices"
	"strings"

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
	code  string
	shown []rules.Notice
	more  int
}

func (d *desk) noticeGroups() []noticeGroup {
	var groups []noticeGroup
	for _, notice := range d.Notices {
		i := slices.IndexFunc(groups, func(group noticeGroup) bool { return group.code == notice.Code })
		if i < 0 {
			i, groups = len(groups), append(groups, noticeGroup{code: notice.Code})
		}
		if len(groups[i].shown) < noticesOfAKind {
			groups[i].shown = append(groups[i].shown, notice)
		} else {
			groups[i].more++
		}
	}
	return groups
}

func (d *desk) noticeText(ctx context.Context, notice rules.Notice) string {
	names := make([]string, len(notice.Teams))
	for i, team := range notice.Teams {
		names[i] = d.teamName(team)
	}
	return t(ctx, "notice."+notice.Code, "Teams", strings.Join(names, ", "), "Count", len(notice.Records))
}

// noticeRecords lists the records that may need correcting.
func (d *desk) noticeRecords(notice rules.Notice) []*game.Entry {
	var entries []*game.Entry
	if notice.Code == game.ClockStopped {
		entries = slices.Concat(d.state.InForce(game.TypeStart), d.state.InForce(game.TypeResume))
	}
	for _, id := range notice.Records[:min(len(notice.Records), recordsOfANotice)] {
		entries = append(entries, d.entry(id))
	}
	return entries
}

// countIn moves a record that was in time, but typed late, to the last moment of the game.
func (d *desk) countIn(notice rules.Notice) game.Draft {
	return game.Draft{Type: game.TypeFix, Fields: game.Fields{Record: rules.Some(notice.Records[0]), NewAt: rules.Some(d.state.Clock.End())}}
}

// startAt starts a clock that was forgotten, at the first play.
func (d *desk) startAt(notice rules.Notice) any {
	return map[string]any{"type": game.TypeStart, "at": d.entry(notice.Records[0]).At}
}

func recheck(team rules.TeamID) game.Draft {
	return game.Draft{Type: game.TypeRecheck, Fields: game.Fields{Team: rules.Some(team)}}
}

func dismiss(keyOrCode string) game.Draft {
	return game.Draft{Type: game.TypeDismiss, Fields: game.Fields{Notice: rules.Some(keyOrCode)}}
}
