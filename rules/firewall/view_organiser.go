package firewall

import (
	"campref/rules"
)

// OrganiserView is everything, secrets included.
type OrganiserView struct {
	Game        rules.GameInfo  `json:"game"`
	Settings    Settings        `json:"settings"`
	Clock       ClockView       `json:"clock"`
	Frozen      bool            `json:"frozen"`
	Provisional bool            `json:"provisional"`
	Final       bool            `json:"final"`
	Teams       []OrganiserTeam `json:"teams"` // in rank order
	Behind      SilentBases     `json:"behind"`
	Leading     []rules.TeamID  `json:"leading"`
	ShowsRows   bool            `json:"showsRows"`
	ShowsFeed   bool            `json:"showsFeed"`
	Notices     []rules.Notice  `json:"notices"`
	// Records is the whole log in the order of its stamps, with the corrections applied.
	Records []*Entry `json:"records"`
}

// OrganiserTeam is a team's place with all that lies behind it.
type OrganiserTeam struct {
	Standing
	Balance
	Row Row `json:"row"`
	// Count is the base leader's latest closing count.
	Count rules.Optional[int] `json:"count"`
	// CountIsStale is true if that count was made before the last end, and so confirms nothing.
	CountIsStale bool `json:"countIsStale,omitempty"`
	// Closed is true once that count, or a ruling, confirms the base.
	Closed bool `json:"closed"`
}

// OrganiserView returns everything.
func (s *State) OrganiserView(viewContext rules.ViewContext) OrganiserView {
	view := OrganiserView{
		Game:        viewContext.Info,
		Settings:    s.Settings,
		Clock:       s.Clock.view(viewContext.Now),
		Frozen:      s.frozen(viewContext.Now),
		Provisional: s.provisional(rules.Organiser, viewContext.Now),
		Final:       s.final(rules.Organiser, viewContext.Now),
		Behind:      s.silentBases(rules.Organiser, viewContext),
		ShowsRows:   s.shown.Rows.Value,
		ShowsFeed:   s.shown.Feed.Value,
		Notices:     s.Notices(viewContext),
		Records:     s.History(),
	}
	ranking := s.Rank(s.Tally)
	view.Leading = s.leading(s.Tally, ranking, view.Behind)
	for _, standing := range ranking {
		teamPlay := s.Tally.Team(standing.ID)
		team := OrganiserTeam{
			Standing: standing,
			Balance:  s.Balance(standing.ID),
			Row:      teamPlay.Row,
			Closed:   s.confirmed(teamPlay),
		}
		if count := s.counts[standing.ID]; count != nil {
			team.Count, team.CountIsStale = count.Unrevealed, !s.closes(count)
		}
		view.Teams = append(view.Teams, team)
	}
	return view
}
