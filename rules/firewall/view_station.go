package firewall

import "campref/rules"

// BaseView is what a base leader may see: the public view, and their own row and records.
type BaseView struct {
	PublicView
	Team      rules.TeamID `json:"team"`
	Row       Row          `json:"row"`
	BonusLeft int          `json:"bonusLeft"`
	Records   []*Entry     `json:"records"`
}

func (s *State) baseView(team rules.TeamID, viewContext rules.ViewContext) BaseView {
	return BaseView{
		PublicView: s.PublicView(viewContext),
		Team:       team,
		Row:        s.Tally.Team(team).Row,
		BonusLeft:  s.Balance(team).BonusLeft,
		Records:    s.OfStation(Base(team)),
	}
}

// VendorView is what the vendor may see: the public view, the sales and what follows from them.
type VendorView struct {
	PublicView
	Stock       map[Colour]int `json:"stock"`
	TeamCredits []TeamCredits  `json:"purses,omitempty"`
	Records     []*Entry       `json:"records"`
}

// TeamCredits is what the vendor knows of a team's credits.
type TeamCredits struct {
	Team    rules.TeamID `json:"team"`
	Funds   int          `json:"funds"`   // its start and its payouts
	Credits int          `json:"credits"` // what it has not spent of them
	// Sure is false if the team may have been paid at a base that has not said so.
	Sure bool `json:"sure"`
}

func (s *State) vendorView(viewContext rules.ViewContext) VendorView {
	return VendorView{
		PublicView:  s.PublicView(viewContext),
		Stock:       s.Stock(),
		TeamCredits: s.teamCredits(viewContext),
		Records:     s.OfStation(Vendor),
	}
}

// teamCredits returns none while the game is frozen, because payouts tell of hits.
func (s *State) teamCredits(viewContext rules.ViewContext) []TeamCredits {
	if s.frozen(viewContext.Now) {
		return nil
	}
	teamCredits := make([]TeamCredits, len(s.Teams))
	for i := range s.Tally.Teams {
		team := &s.Tally.Teams[i]
		funds := s.funds(team)
		teamCredits[i] = TeamCredits{Team: team.ID, Funds: funds, Credits: funds - len(team.Sales), Sure: !s.Tally.unnoted}
		for _, other := range s.Teams {
			if other.ID != team.ID && !viewContext.UpToDate[Base(other.ID)] {
				teamCredits[i].Sure = false
			}
		}
	}
	return teamCredits
}

// StationSnapshot is all that a station's page needs to work alone. It leaves out the standings, so play at
// other bases costs a weak link nothing.
type StationSnapshot struct {
	Game        rules.GameInfo `json:"game"`
	Station     rules.Station  `json:"station"`
	Team        rules.TeamID   `json:"team,omitempty"`
	Teams       []rules.Team   `json:"teams"`
	Settings    Settings       `json:"settings"`
	Clock       ClockView      `json:"clock"`
	Final       bool           `json:"final"`
	Records     []*Entry       `json:"records"`
	TeamCredits []TeamCredits  `json:"purses,omitempty"`
	// Recheck is the organiser's latest request that this base check its row.
	Recheck rules.RecordID `json:"recheck,omitempty"`
	// Cue is what the bots do at this station, for a person to record in a practice game.
	Cue *rules.Draft `json:"cue,omitempty"`
}

// StationSnapshot returns what the page of a base or the vendor works from.
func (s *State) StationSnapshot(station rules.Station, viewContext rules.ViewContext) StationSnapshot {
	snapshot := StationSnapshot{
		Game:     viewContext.Game,
		Station:  station,
		Team:     station.Team(),
		Teams:    s.Teams,
		Settings: s.Settings,
		Clock:    s.Clock.view(viewContext.Now),
		Final:    s.final(station, viewContext.Now),
		Records:  s.OfStation(station),
	}
	if station == Vendor {
		snapshot.TeamCredits = s.teamCredits(viewContext)
	}
	if request := s.rechecks[station.Team()]; request != nil {
		snapshot.Recheck = request.ID
	}
	for _, cue := range viewContext.Cues {
		if cue.Station == station {
			snapshot.Cue = &cue.Draft
		}
	}
	return snapshot
}
