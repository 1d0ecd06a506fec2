package evening

import (
	"slices"

	"campref/rules"
	"campref/rules/breach"
	"campref/rules/gamelog"
)

// Standings is the teams' ranking at one moment, as the API sends it.
type Standings struct {
	State       rules.Stage `json:"state"`
	Frozen      bool        `json:"frozen"` // never
	Provisional bool        `json:"provisional"`
	Teams       []Standing  `json:"teams"`
}

// Standings implements rules.State.
func (s *State) Standings(_ rules.Station, now rules.Stamp) any { return s.standings(now) }

func (s *State) standings(now rules.Stamp) Standings {
	return Standings{State: s.Stage(now), Provisional: s.Stage(now) == rules.Ended && !s.Settled(now), Teams: s.Teams}
}

// View is the whole evening. The organiser's view has the children's names, and the public view has them only if names
// are turned on.
type View struct {
	Game rules.GameInfo `json:"game"`
	Standings
	Rounds       int         `json:"rounds"`
	Tables       []TableView `json:"tables"`
	Ceremony     *Ceremony   `json:"ceremony,omitzero"`
	CeremonyHeld bool        `json:"ceremonyHeld"`
}

// Progress says how far a table has come.
type Progress string

// The steps of a table's progress.
const (
	Waiting  Progress = "waiting" // for the start
	Playing  Progress = "playing"
	Paused   Progress = "paused"
	Awaited  Progress = "awaited" // its game has ended without a result, which must be typed in
	Finished Progress = "finished"
)

// TableView is one table, with what its game has come to.
type TableView struct {
	Number   int          `json:"number"`
	Game     rules.GameID `json:"game"`
	Progress Progress     `json:"progress"`
	Round    int          `json:"round"`  // 0 until the players have chosen their organisations
	Joined   int          `json:"joined"` // seats that have a device in contact
	Typed    bool         `json:"typed"`  // its result was typed in
	Seats    []SeatView   `json:"seats"`
}

// PublicPlayer is a player as a viewer may know them.
type PublicPlayer struct {
	Team  rules.TeamID `json:"team"`
	Label string       `json:"label"`
	Name  string       `json:"name,omitempty"`
}

// SeatView is one seat. Until the table has a result, its rank and money are those of the game so far.
type SeatView struct {
	PublicPlayer
	Absent   bool                         `json:"absent"`
	Child    gamelog.ChildID              `json:"child,omitempty"` // only the organiser is told
	Unlisted bool                         `json:"unlisted,omitempty"`
	Rank     rules.Optional[int]          `json:"rank"`
	Money    rules.Optional[int]          `json:"money"`
	Points   rules.Optional[rules.Points] `json:"points"`
	Leads    bool                         `json:"leads"` // the seat is ahead of someone, and behind nobody
}

// View implements rules.State.
func (s *State) View(viewer rules.Station, viewContext rules.ViewContext) any {
	return s.ViewFor(viewer, viewContext)
}

// ViewFor is View with its type.
func (s *State) ViewFor(viewer rules.Station, viewContext rules.ViewContext) View {
	view := View{
		Game: viewContext.Info, Standings: s.standings(viewContext.Now), Rounds: s.settings.rounds, Tables: []TableView{},
		Ceremony: s.ceremony(), CeremonyHeld: s.CeremonyHeld(),
	}
	hosted := make([]TableGame, len(s.Tables))
	copy(hosted, s.Games)
	for i, table := range s.Tables {
		view.Tables = append(view.Tables, s.tableView(table, hosted[i], viewer))
	}
	return view
}

// publicPlayer is the one place that decides whether a viewer learns a child's name.
func (s *State) publicPlayer(player Player, viewer rules.Station) PublicPlayer {
	public := PublicPlayer{Team: player.Team, Label: s.Label(player)}
	if s.ShowsNames || viewer == rules.Organiser {
		public.Name = player.Name
	}
	return public
}

func (s *State) tableView(table Table, hosted TableGame, viewer rules.Station) TableView {
	view := TableView{Number: table.Number, Game: hosted.ID, Progress: Waiting, Joined: hosted.Joined}
	for _, seat := range table.Seats {
		shown := SeatView{PublicPlayer: s.publicPlayer(seat.Player, viewer), Absent: seat.Absent, Unlisted: seat.Unlisted}
		if viewer == rules.Organiser {
			shown.Child = seat.Child
		}
		view.Seats = append(view.Seats, shown)
	}
	if table.Result != nil {
		view.addResult(table)
	} else if hosted.State != nil && s.startedAt.Set {
		view.addPlay(hosted.State.PublicView(rules.ViewContext{}))
	}
	for i, seat := range view.Seats {
		ahead := func(other SeatView) bool { return other.Rank.Set && other.Rank.Value < seat.Rank.Value }
		behind := func(other SeatView) bool { return other.Rank.Value > seat.Rank.Value }
		view.Seats[i].Leads = seat.Rank.Set && slices.ContainsFunc(view.Seats, behind) && !slices.ContainsFunc(view.Seats, ahead)
	}
	return view
}

func (v *TableView) addResult(table Table) {
	v.Progress, v.Typed = Finished, table.Typed()
	for i := range v.Seats {
		points, counts := table.Points(i)
		v.Seats[i].Rank, v.Seats[i].Money = table.Result.Ranks[i], table.Money(i)
		v.Seats[i].Points = rules.Optional[rules.Points]{Value: points, Set: counts}
	}
}

func (v *TableView) addPlay(game breach.PublicView) {
	v.Progress, v.Round = map[rules.Stage]Progress{rules.Running: Playing, rules.Paused: Paused, rules.Ended: Awaited}[game.State], game.Round
	if v.Progress == Awaited || game.Round == 0 {
		return
	}
	for _, place := range game.Teams {
		v.Seats[place.ID.Index()].Rank, v.Seats[place.ID.Index()].Money = rules.Some(place.Rank), rules.Some(place.Money)
	}
}
