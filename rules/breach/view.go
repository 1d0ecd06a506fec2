package breach

import (
	"slices"

	"campref/rules"
)

const recentStoryEntries = 12

// View implements rules.State.
func (s *State) View(viewer rules.Station, viewContext rules.ViewContext) any {
	switch viewer.Role {
	case rules.RoleOrganiser:
		return s.OrganiserView(viewContext)
	case RoleSeat:
		view := s.SeatView(viewer.Team(), viewContext)
		view.Hand = s.table.cardsOf(viewer.Team())
		return view
	default:
		return s.PublicView(viewContext)
	}
}

// PublicView is the table as a bystander sees it.
type PublicView struct {
	Game   rules.GameInfo `json:"game"`
	State  rules.Stage    `json:"state"`
	Round  int            `json:"round"`
	Rounds int            `json:"rounds"`
	Phase  Phase          `json:"phase"`
	Turn   rules.TeamID   `json:"turn"`   // 0 until the first player is known
	ToMove rules.TeamID   `json:"toMove"` // the target, during an attack; 0 at the end
	Dice   [2]int         `json:"dice"`
	Seats  []Seat         `json:"seats"`
	// Decks has the cards left to draw. The discards are not counted, because that would reveal what the hands
	// hold.
	Decks          map[Deck]int `json:"decks"`
	DamagePerPoint int          `json:"damagePerPoint"`
	House          HouseRules   `json:"houseRules"`
	Battle         *Battle      `json:"battle"`
	Story          []StoryEntry `json:"story"` // only the latest entries
	Teams          []Standing   `json:"teams"` // in rank order
	MoneyByRound   [][]int      `json:"fortunes"`
	Hosting        Hosting      `json:"-"`
}

// Seat is what everyone can see of one player.
type Seat struct {
	Team         rules.TeamID                 `json:"team"`
	Name         string                       `json:"name"`
	Organisation rules.Optional[Organisation] `json:"organisation"`
	Money        int                          `json:"money"`
	Cards        int                          `json:"cards"`
	Out          bool                         `json:"out"`
	Attack       Levels                       `json:"attack"`
	Defence      Levels                       `json:"defence"`
	Respite      bool                         `json:"respite"`
	Bot          bool                         `json:"bot"`
	HandedToBot  bool                         `json:"-"`
}

// Levels returns one side's levels.
func (s Seat) Levels(side Side) Levels {
	if side == Attack {
		return s.Attack
	}
	return s.Defence
}

// Seat returns what everyone can see of one player.
func (v PublicView) Seat(team rules.TeamID) Seat { return v.Seats[team.Index()] }

// PublicView returns the table as a bystander sees it.
func (s *State) PublicView(viewContext rules.ViewContext) PublicView {
	t := s.table
	view := PublicView{
		Game:           viewContext.Info,
		State:          s.Stage(viewContext.Now),
		Round:          t.round,
		Rounds:         t.settings.Rounds,
		Phase:          t.phase,
		Turn:           t.turn,
		ToMove:         t.toMove(),
		Dice:           t.roll,
		Decks:          map[Deck]int{},
		DamagePerPoint: t.damagePerPoint(),
		House:          t.settings.Pack.House,
		Battle:         t.battle,
		Story:          slices.Clip(t.story[max(0, len(t.story)-recentStoryEntries):]),
		Teams:          s.Places(),
		MoneyByRound:   t.moneyByRound,
		Hosting:        s.hosting,
	}
	for _, deck := range Decks {
		view.Decks[deck] = len(t.pile(deck).cards)
	}
	for i, p := range t.players {
		seat := Seat{
			Team:         s.Teams[i].ID,
			Name:         s.Teams[i].Name,
			Organisation: p.chosen(),
			Money:        p.money,
			Cards:        len(p.hand),
			Out:          p.ruined,
			Attack:       p.attack,
			Defence:      p.defence,
			Respite:      p.respite,
			Bot:          s.BotPlays(s.Teams[i].ID),
			HandedToBot:  s.HandedToBot(s.Teams[i].ID),
		}
		if t.draft != nil && seat.Team == t.turn {
			seat.Cards += len(t.draft.AttackCards)
		}
		view.Seats = append(view.Seats, seat)
	}
	return view
}

// SeatView is the table as one player sees it.
type SeatView struct {
	PublicView
	Team  rules.TeamID `json:"team"`
	Hand  []*Card      `json:"hand"`
	Offer *Card        `json:"offer,omitempty"` // the black market's card
	Draft *Battle      `json:"draft,omitempty"` // the attack that this player is putting together
	Moves []Move       `json:"moves"`
	Step  int          `json:"step"`
	// Changes are what has happened to the player's money and hand, from their own last move on.
	Changes []Change `json:"changes"`
	// ChoosingRolls are the player's own rolls for the order of choosing, while organisations are chosen.
	ChoosingRolls [][2]int `json:"-"`
}

// SeatView returns the table as one player sees it. Its hand has only the cards that are still free, which is
// what a page and a bot want. The API's hand also has the cards of an attack that is not yet shown.
func (s *State) SeatView(team rules.TeamID, viewContext rules.ViewContext) SeatView {
	t := s.table
	view := SeatView{
		PublicView: s.PublicView(viewContext),
		Team:       team,
		Hand:       append([]*Card{}, t.player(team).hand...),
		Moves:      []Move{},
		Step:       s.steps[team.Index()],
		Changes:    append([]Change{}, t.player(team).changes...),
	}
	if t.phase == PhaseChoose {
		view.ChoosingRolls = t.choosingRolls(team)
	}
	if team == t.turn {
		view.Offer, view.Draft = t.offer, t.draft
	}
	if team == t.toMove() && !s.paused {
		view.Moves = t.legalMoves()
	}
	return view
}

// OrganiserView is the table with every hand, and the whole story.
type OrganiserView struct {
	PublicView
	Hands       [][]*Card             `json:"hands"`
	Log         []StoryEntry          `json:"log"`
	CanTakeBack bool                  `json:"canTakeBack"`
	Seed        rules.Optional[int64] `json:"seed"` // null until the end
}

// OrganiserView returns the table with every hand.
func (s *State) OrganiserView(viewContext rules.ViewContext) OrganiserView {
	view := OrganiserView{PublicView: s.PublicView(viewContext), Log: slices.Clip(s.table.story), CanTakeBack: s.canTakeBack}
	for _, team := range s.Teams {
		view.Hands = append(view.Hands, s.table.cardsOf(team.ID))
	}
	if view.State == rules.Ended {
		view.Seed = rules.Some(s.seed)
	}
	return view
}
