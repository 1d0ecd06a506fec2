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
	return PublicView{Game: viewContext.Info, Standings: s.standings(rules.Public, now), Latest: s.public.change(), Ceremony: s.ceremony(now)}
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
			Game: viewContext.Info, State: s.Stage(viewContext.Now), Frozen: s.Frozen(viewContext.Now), Teams: s.Table.Teams,
			Activities: append([]*Activity{}, s.Table.Activities...), Leaders: s.Leaders, Notices: s.Notices(viewContext), Records: s.History(),
		}
	case RoleLeader:
		return LeaderView{PublicView: s.PublicView(viewContext), Records: s.OfStation(viewer)}
	default:
		return s.PublicView(viewContext)
	}
}

// StationSnapshot is all that a leader's page needs to work alone. The snapshot has no points but the leader's own
// scores, and so gives nothing away through a freeze.
type StationSnapshot struct {
	Game       rules.GameInfo `json:"game"`
	Station    rules.Station  `json:"station"`
	Leader     string         `json:"leader"`
	State      rules.Stage    `json:"state"`
	Teams      []rules.Team   `json:"teams"`
	Activities []ActivityInfo `json:"activities"`
	Records    []*Entry       `json:"records"`
	// Added has the teams that joined later, under the names that their scores give as AddedAs.
	Added []rules.Team `json:"added"`
	// Shared has every activity's record, which the phone sends again if a restore loses the record.
	Shared []SharedActivity `json:"shared"`
}

// SharedActivity is an activity's record with its corrections applied, in the form in which a leader sends it.
type SharedActivity struct {
	ID   rules.RecordID `json:"id"`
	Type rules.Type     `json:"type"`
	At   rules.Stamp    `json:"at"`
	Fields
	// OnlyIfNamed marks a removed activity, which is sent again only for the sake of the leader's scores in it.
	OnlyIfNamed bool `json:"onlyIfNamed,omitempty"`
}

// StationSnapshot returns what a leader's page works from.
func (s *State) StationSnapshot(leader rules.Station, viewContext rules.ViewContext) StationSnapshot {
	snapshot := StationSnapshot{
		Game: viewContext.Info, Station: leader, Leader: s.Leaders[leader.Number-1], State: s.Stage(viewContext.Now),
		Teams: s.public.inSetupOrder, Activities: []ActivityInfo{}, Records: s.OfStation(leader),
		Added: s.added, Shared: []SharedActivity{},
	}
	for _, activity := range s.Table.Activities {
		snapshot.Activities = append(snapshot.Activities, activity.ActivityInfo)
	}
	for _, entry := range s.Corrected {
		if entry.Type != TypeActivity {
			continue
		}
		snapshot.Shared = append(snapshot.Shared, SharedActivity{ID: entry.ID, Type: entry.Type, At: entry.At, Fields: entry.Fields, OnlyIfNamed: entry.Void})
		if !entry.Void && s.isLate(entry) {
			snapshot.Activities = append(snapshot.Activities, newActivity(entry, 0).ActivityInfo)
		}
	}
	return snapshot
}
