package firewall

import (
	"campref/rules"
	"campref/rules/gamelog"
)

// View implements rules.State. Each audience has a type of its own, built from the fields that it
// may see: nothing is made safe by deleting from a fuller view.
func (s *State) View(viewer rules.Station, viewContext rules.ViewContext) any {
	switch viewer.Role {
	case rules.RoleOrganiser:
		return s.OrganiserView(viewContext)
	case RoleBase, RoleVendor:
		return s.stationView(viewer, viewContext)
	default:
		if writer := viewContext.FormerWriter; writer != rules.Public {
			return FormerView{PublicView: s.PublicView(viewContext), Records: s.AtFormerStations(writer, viewer)}
		}
		return s.PublicView(viewContext)
	}
}

// PublicView is what anyone on the network may see.
type PublicView struct {
	Game        rules.GameInfo `json:"game"`
	Settings    Settings       `json:"settings"`
	Clock       ClockView      `json:"clock"`
	Frozen      bool           `json:"frozen"`
	Provisional bool           `json:"provisional"`
	Final       bool           `json:"final"` // settled, and declared by the organiser
	Teams       []Standing     `json:"teams"` // in rank order
	// Silent lists the teams whose base is out of contact, so whose count may be behind.
	Silent []rules.TeamID `json:"silent"`
	// Behind says how far behind each count may be, and Leading who leads all the same.
	Behind  SilentBases    `json:"behind"`
	Leading []rules.TeamID `json:"leading"`

	// The rest is there only when the organiser turns it on.
	Rows     [][]OpenSlot              `json:"rows,omitzero"` // in setup order
	Feed     []FeedItem                `json:"feed,omitzero"`
	Ceremony *gamelog.Ceremony[Called] `json:"ceremony,omitzero"`
}

// PublicView returns what anyone on the network may see.
func (s *State) PublicView(viewContext rules.ViewContext) PublicView {
	view := PublicView{
		Game:        viewContext.Info,
		Settings:    s.Settings,
		Clock:       s.Clock.view(viewContext.Now),
		Frozen:      s.frozen(viewContext.Now),
		Provisional: s.provisional(rules.Public, viewContext.Now),
		Final:       s.final(rules.Public, viewContext.Now),
		Teams:       s.Rank(s.tallyFor(rules.Public)),
		Silent:      []rules.TeamID{},
		Ceremony:    s.ceremony(viewContext.Now),
	}
	view.Behind = s.silentBases(rules.Public, viewContext)
	view.Leading = s.leading(s.tallyFor(rules.Public), view.Teams, view.Behind)
	if s.shown.Rows.Value {
		for _, team := range s.tallyFor(rules.Public).Teams {
			view.Rows = append(view.Rows, team.Row.Open())
		}
	}
	if s.shown.Feed.Value {
		view.Feed = s.feed(s.tallyFor(rules.Public))
	}
	if view.Clock.State == rules.Ended && !view.Provisional {
		return view
	}
	for _, team := range s.Teams {
		if viewContext.Silent[Base(team.ID)] && !s.tallyFor(rules.Public).Team(team.ID).Dropped {
			view.Silent = append(view.Silent, team.ID)
		}
	}
	return view
}
