package camp

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// Standings is the table at one moment, as the API sends it.
type Standings struct {
	State      rules.Stage `json:"state"`
	Frozen     bool        `json:"frozen"`
	Teams      []Standing  `json:"teams"`
	Activities []Column    `json:"activities"`
}

// Column is what each team earned in one activity, in setup order.
type Column struct {
	ID     rules.RecordID `json:"id"`
	Name   string         `json:"name"`
	Points []rules.Points `json:"points"`
}

// Standings implements rules.State.
func (s *State) Standings(viewer rules.Station, now rules.Stamp) any { return s.standings(viewer, now) }

func (s *State) standings(viewer rules.Station, now rules.Stamp) Standings {
	table := s.TableFor(viewer)
	standings := Standings{State: s.Stage(now), Frozen: s.Frozen(now), Teams: table.Teams, Activities: []Column{}}
	for _, activity := range table.Activities {
		standings.Activities = append(standings.Activities, Column{ID: activity.ID, Name: activity.Name, Points: activity.Points})
	}
	return standings
}

// PublicView is what anyone on the network may see.
type PublicView struct {
	Game rules.GameInfo `json:"game"`
	Standings
	Latest   *Change                     `json:"latest,omitzero"`
	Ceremony *gamelog.Ceremony[Standing] `json:"ceremony,omitzero"`
}

// PublicView returns what anyone on the network may see.
func (s *State) PublicView(viewContext rules.ViewContext) PublicView {
	now := viewContext.Now
	return PublicView{Game: viewContext.Game, Standings: s.standings(rules.Public, now), Latest: s.public.change(), Ceremony: s.ceremony(now)}
}

// LeaderView is the public view with one leader's own records.
type LeaderView struct {
	PublicView
	Records []*Entry `json:"records"`
}

// OrganiserView is everything, the notes and what a freeze hides included.
type OrganiserView struct {
	Game       rules.GameInfo `json:"game"`
	State      rules.Stage    `json:"state"`
	Frozen     bool           `json:"frozen"`
	Teams      []Standing     `json:"teams"`
	Activities []*Activity    `json:"activities"`
	Leaders    []string       `json:"leaders"`
	Notices    []rules.Notice `json:"notices"`
	Records    []*Entry       `json:"records"`
}

// View implements rules.State.
func (s *State) View(viewer rules.Station, viewContext rules.ViewContext) any {
	switch viewer.Role {
	case rules.RoleOrganiser:
		return OrganiserView{
			Game: viewContext.Game, State: s.Stage(viewContext.Now), Frozen: s.Frozen(viewContext.Now), Teams: s.Table.Teams,
			Activities: append([]*Activity{}, s.Table.Activities...), Leaders: s.Leaders, Notices: s.Notices(viewContext), Records: s.History(),
		}
	case RoleLeader:
		return LeaderView{PublicView: s.PublicView(viewContext), Records: s.OfStation(viewer)}
	default:
		return s.PublicView(viewContext)
	}
}

// StationSnapshot is all that a leader's page needs to work alone. It has no points but the leader's own
// scores, so it gives nothing away through a freeze.
type StationSnapshot struct {
	Game       rules.GameInfo `json:"game"`
	Station    rules.Station  `json:"station"`
	Leader     string         `json:"leader"`
	State      rules.Stage    `json:"state"`
	Teams      []rules.Team   `json:"teams"`
	Activities []ActivityInfo `json:"activities"`
	Records    []*Entry       `json:"records"`
}

// StationSnapshot returns what a leader's page works from.
func (s *State) StationSnapshot(leader rules.Station, viewContext rules.ViewContext) StationSnapshot {
	snapshot := StationSnapshot{
		Game: viewContext.Game, Station: leader, Leader: s.Leaders[leader.Number-1], State: s.Stage(viewContext.Now),
		Teams: s.public.inSetupOrder, Activities: []ActivityInfo{}, Records: s.OfStation(leader),
	}
	for _, activity := range s.Table.Activities {
		snapshot.Activities = append(snapshot.Activities, activity.ActivityInfo)
	}
	return snapshot
}
