package firewall

import (
	"context"
	"net/url"
	"slices"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
)

// planForm makes the game start by itself, so that phones out of range know when.
func (d *Desk) planForm(ctx context.Context) views.Form {
	return views.Form{
		Title:  t(ctx, "form.plan"),
		Button: t(ctx, "form.plan.do"),
		Values: url.Values{"minutes": {"10"}},
		Fields: planFields,
		Records: d.records(func(read *reader) ([]rules.Draft, error) {
			if d.Clock.State != rules.Ready {
				return nil, views.ErrOvertaken
			}
			plan, err := game.PlanStart(read.number("minutes").Value, d.now)
			return []rules.Draft{plan}, err
		}),
	}
}

// withoutPlan names the stations none of whose phones has said that it holds the planned start.
func (d *Desk) withoutPlan(ctx context.Context) (names []string) {
	for _, station := range d.page.Stations {
		hasPlan := func(device views.Device) bool { return device.Plan == d.Clock.StartsAt.Value }
		if !station.Dropped && !station.Bots && !slices.ContainsFunc(station.Devices, hasPlan) {
			names = append(names, views.StationAndLeader(ctx, station.StationInfo))
		}
	}
	return names
}
