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

func (s *State) baseView(team rules.TeamID, scene rules.Scene) BaseView {
	return BaseView{
		PublicView: s.PublicView(scene),
		Team:       team,
		Row:        s.Tally.Team(team).Row,
		BonusLeft:  s.Balance(team).BonusLeft,
		Records:    s.recordsOf(rules.Base(team)),
	}
}

// VendorView is what the vendor may see: the public view, the sales and what follows from them.
type VendorView struct {
	PublicView
	Stock   map[Colour]int `json:"stock"`
	Purses  []Purse        `json:"purses,omitempty"`
	Records []*Entry       `json:"records"`
}

// Purse is what the vendor knows of a team's credits.
type Purse struct {
	Team    rules.TeamID `json:"team"`
	Funds   int          `json:"funds"`   // its start and its payouts
	Credits int          `json:"credits"` // what it has not spent of them
	// Sure is false if the team may have been paid at a base that has not said so.
	Sure bool `json:"sure"`
}

func (s *State) vendorView(scene rules.Scene) VendorView {
	return VendorView{
		PublicView: s.PublicView(scene),
		Stock:      s.Stock(),
		Purses:     s.purses(scene),
		Records:    s.recordsOf(rules.Vendor),
	}
}

// purses returns none while the game is frozen, because payouts tell of hits.
func (s *State) purses(scene rules.Scene) []Purse {
	if s.frozen(scene.Now) {
		return nil
	}
	purses := make([]Purse, len(s.Teams))
	for i := range s.Tally.Teams {
		team := &s.Tally.Teams[i]
		funds := s.funds(team)
		purses[i] = Purse{Team: team.ID, Funds: funds, Credits: funds - len(team.Sales), Sure: !s.Tally.unnoted}
		for _, other := range s.Teams {
			if other.ID != team.ID && !scene.UpToDate[rules.Base(other.ID)] {
				purses[i].Sure = false
			}
		}
	}
	return purses
}

// recordsOf lists a station's records as they were stored, with the organiser's corrections of them.
func (s *State) recordsOf(station rules.Station) []*Entry {
	records := []*Entry{}
	for _, entry := range s.log {
		if entry.owner == station {
			records = append(records, entry)
		}
	}
	return records
}

// Notebook is all that a station's page needs to work alone. It leaves out the standings, so play at
// other bases costs a weak link nothing.
type Notebook struct {
	Game     rules.Heading `json:"game"`
	Station  rules.Station `json:"station"`
	Team     rules.TeamID  `json:"team,omitempty"`
	Teams    []rules.Team  `json:"teams"`
	Settings Settings      `json:"settings"`
	Clock    ClockView     `json:"clock"`
	Final    bool          `json:"final"`
	Records  []*Entry      `json:"records"`
	Purses   []Purse       `json:"purses,omitempty"`
	// Recheck is the organiser's latest request that this base check its row.
	Recheck rules.RecordID `json:"recheck,omitempty"`
	// Cue is what the bots do at this station, for a person to record in a practice game.
	Cue rules.Object `json:"cue,omitempty"`
}

// Notebook returns what the page of a base or the vendor works from.
func (s *State) Notebook(station rules.Station, scene rules.Scene) Notebook {
	notebook := Notebook{
		Game:     scene.Game,
		Station:  station,
		Team:     station.Team,
		Teams:    s.Teams,
		Settings: s.Settings,
		Clock:    s.Clock.view(scene.Now),
		Final:    s.final(station, scene.Now),
		Records:  s.recordsOf(station),
	}
	if station == rules.Vendor {
		notebook.Purses = s.purses(scene)
	}
	if request := s.rechecks[station.Team]; request != nil {
		notebook.Recheck = request.ID
	}
	for _, cue := range scene.Cues {
		if cue.Station == station {
			notebook.Cue = cue.Record
		}
	}
	return notebook
}
