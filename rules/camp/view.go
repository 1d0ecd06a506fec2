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
	// Children is nil unless the viewer may see the children's names.
	Children []ChildStanding `json:"children,omitzero"`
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
	if viewer == rules.Organiser || s.NamesShown {
		standings.Children = table.Children()
	}
	return standings
}

// PublicView is what anyone on the network may see.
type PublicView struct {
	Game rules.GameInfo `json:"game"`
	Standings
	// Final is set once the organiser has declared the ranks, and everyone may know them.
	Final    bool                        `json:"final"`
	News     *News                       `json:"news,omitzero"`
	Latest   *Change                     `json:"latest,omitzero"`
	Ceremony *gamelog.Ceremony[Standing] `json:"ceremony,omitzero"`
	// Announcement is what the scoreboard shows in place of the table.
	Announcement *Announcement `json:"announcement,omitzero"`
}

// PublicView returns what anyone on the network may see.
func (s *State) PublicView(viewContext rules.ViewContext) PublicView {
	now := viewContext.Now
	return PublicView{
		Game: viewContext.Info, Standings: s.standings(rules.Public, now), Final: s.IsFinal(now) && s.winnerIsPublic(now),
		News: s.public.News(viewContext.Calendar), Latest: s.public.change(), Ceremony: s.ceremony(now), Announcement: s.announced(viewContext),
	}
}

// LeaderView is the public view with one leader's own records.
type LeaderView struct {
	PublicView
	// Children is the children's table if that is public, and otherwise what a leader needs to give a child a score.
	Children any      `json:"children,omitzero"`
	Records  []*Entry `json:"records"`
}

func (s *State) leaderView(leader rules.Station, viewContext rules.ViewContext) LeaderView {
	view := LeaderView{PublicView: s.PublicView(viewContext), Records: s.OfStation(leader)}
	if s.NamesShown {
		view.Children = view.PublicView.Children
	} else if s.Table.HasChildActivity() {
		view.Children = s.Children()
	}
	return view
}

// OrganiserView is everything, the notes and what a freeze hides included.
type OrganiserView struct {
	Game       rules.GameInfo  `json:"game"`
	State      rules.Stage     `json:"state"`
	Frozen     bool            `json:"frozen"`
	Final      bool            `json:"final"`
	Teams      []Standing      `json:"teams"`
	Children   []ChildStanding `json:"children"`
	Activities []*Activity     `json:"activities"`
	Leaders    []string        `json:"leaders"`
	Notices    []rules.Notice  `json:"notices"`
	Records    []*Entry        `json:"records"`
}

// View implements rules.State.
func (s *State) View(viewer rules.Station, viewContext rules.ViewContext) any {
	switch viewer.Role {
	case rules.RoleOrganiser:
		return OrganiserView{
			Game: viewContext.Info, State: s.Stage(viewContext.Now), Frozen: s.Frozen(viewContext.Now), Teams: s.Table.Teams,
			Final: s.IsFinal(viewContext.Now), Children: s.Table.Children(),
			Activities: append([]*Activity{}, s.Table.Activities...), Leaders: s.Leaders, Notices: s.Notices(viewContext), Records: s.History(),
		}
	case RoleLeader:
		return s.leaderView(viewer, viewContext)
	default:
		return s.PublicView(viewContext)
	}
}
