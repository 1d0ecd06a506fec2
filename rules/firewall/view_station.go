package firewall

import (
	"encoding/json"

	"campref/rules"
)

// OwnPart is what only one station sees, beside the organiser.
type OwnPart struct {
	Team rules.TeamID `json:"team,omitempty"` // of a base
	// Records are the station's own as they were stored, with the organiser's corrections of them.
	Records []*Entry      `json:"records,omitzero"`
	Credits []TeamCredits `json:"purses,omitempty"` // for the vendor
}

func (s *State) ownPart(station rules.Station, viewContext rules.ViewContext) OwnPart {
	own := OwnPart{Team: station.Team(), Records: s.OfStation(station)}
	if station == Vendor {
		own.Credits = s.teamCredits(viewContext)
	}
	return own
}

// StationView is what the API shows a base or the vendor: the public view, its own part, and what follows
// from its records.
type StationView struct {
	PublicView
	OwnPart
	Row       Row                 `json:"row,omitzero"`
	BonusLeft rules.Optional[int] `json:"bonusLeft,omitzero"`
	Stock     map[Colour]int      `json:"stock,omitzero"`
}

func (s *State) stationView(station rules.Station, viewContext rules.ViewContext) StationView {
	view := StationView{PublicView: s.PublicView(viewContext), OwnPart: s.ownPart(station, viewContext)}
	view.Records = append(view.Records, s.AtFormerStations(viewContext.FormerWriter, station)...)
	if station == Vendor {
		view.Stock = s.Stock()
	} else {
		view.Row, view.BonusLeft = append(Row{}, s.Tally.Team(view.Team).Row...), rules.Some(s.Balance(view.Team).BonusLeft)
	}
	return view
}

// TeamCredits is what the vendor knows of a team's credits.
type TeamCredits struct {
	Team    rules.TeamID `json:"team"`
	Funds   int          `json:"funds"`   // its start and its payouts
	Credits int          `json:"credits"` // what the team has not spent
	// Sure is false if the team may have been paid at a base that has not said so.
	Sure bool `json:"sure"`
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
			if other.ID != team.ID && !other.Dropped && !viewContext.UpToDate[Base(other.ID)] {
				teamCredits[i].Sure = false
			}
		}
	}
	return teamCredits
}

// StationSnapshot is all that a station's page needs to work alone. It leaves out the standings, so play at
// other bases costs a weak link nothing.
type StationSnapshot struct {
	Game    rules.GameInfo `json:"game"`
	Station rules.Station  `json:"station"`
	OwnPart
	Teams    []rules.Team `json:"teams"`
	Settings Settings     `json:"settings"`
	Clock    ClockView    `json:"clock"`
	Final    bool         `json:"final"`
	// Recheck is the organiser's latest request that this base check its row.
	Recheck rules.RecordID `json:"recheck,omitempty"`
	// Cue is what the bots do at this station, for a person to record in a practice game.
	Cue *rules.Draft `json:"cue,omitempty"`
}

// StationSnapshot returns what the page of a base or the vendor works from.
func (s *State) StationSnapshot(station rules.Station, viewContext rules.ViewContext) StationSnapshot {
	snapshot := StationSnapshot{
		Game:     viewContext.Info,
		Station:  station,
		OwnPart:  s.ownPart(station, viewContext),
		Teams:    s.teamsAsShown(),
		Settings: s.Settings,
		Clock:    s.Clock.view(viewContext.Now),
		Final:    s.final(station, viewContext.Now),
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

// EncodedSnapshot is StationSnapshot as JSON.
func (s *State) EncodedSnapshot(station rules.Station, viewContext rules.ViewContext) json.RawMessage {
	rest := s.StationSnapshot(station, viewContext)
	text := s.AppendOfStation([]byte(`{"records":`), station, rest.Records)
	rest.Records = nil
	return append(append(text, ','), rules.Encode(rest)[1:]...)
}

// teamsAsShown marks as dropped only the teams that everyone knows to be.
func (s *State) teamsAsShown() []rules.Team {
	teams := make([]rules.Team, len(s.Teams))
	for i := range teams {
		teams[i] = s.tallyFor(rules.Public).Teams[i].Team
	}
	return teams
}
