package breach

import (
	"slices"
	"strconv"

	"campref/rules"
)

// Phase is what the game waits for.
type Phase string

// The phases. Draw and Market belong to the roll, and Defend to the play of an attack.
const (
	PhaseChoose  Phase = "choose"
	PhaseRoll    Phase = "roll"
	PhaseDraw    Phase = "draw"
	PhaseMarket  Phase = "market"
	PhaseUpgrade Phase = "upgrade"
	PhasePlay    Phase = "play"
	PhaseDefend  Phase = "defend"
	PhaseDiscard Phase = "discard"
	PhaseOver    Phase = "over"
)

// Levels are the passive levels of one side.
type Levels struct {
	Physical       int `json:"physical"`
	Technical      int `json:"technical"`
	Organisational int `json:"organisational"`
}

// Of returns the level in a category.
func (l Levels) Of(category Category) int { return *l.at(category) }

func (l *Levels) at(category Category) *int {
	return [...]*int{&l.Physical, &l.Technical, &l.Organisational}[slices.Index(Categories, category)]
}

// UpgradePrice is what it costs to raise a level by one.
func UpgradePrice(level int) int { return (level + 1) * LevelStep }

// player is one seat.
type player struct {
	organisation    Organisation
	money           int
	attack, defence Levels
	hand            []*Card
	changes         []Change // from the player's own last move on
	respite         bool     // attacked since its own last turn began
	ruined          bool
	moneyBeforeRuin int
}

func (p *player) levels(side Side) *Levels {
	if side == Attack {
		return &p.attack
	}
	return &p.defence
}

// pile is a deck, with its top card last, and its discards.
type pile struct{ cards, discards []*Card }

// table is the position of a game. A move changes a copy, so a table that has been seen never changes.
type table struct {
	settings *Settings
	dice     *dice
	players  []player
	piles    [len(Decks)]pile

	phase    Phase
	round    int            // 0 while organisations are chosen
	choosers []rules.TeamID // who has yet to choose, in order
	first    rules.TeamID
	turn     rules.TeamID
	roll     [2]int
	offer    *Card   // the market's card, shown to the roller alone
	draft    *Battle // an attack that is being put together, and is secret so far
	battle   *Battle // an attack that has been shown
	thisTurn turnState

	story        []StoryEntry
	moneyByRound [][]int // everyone's money at the start and after each round
}

type turnState struct {
	attacks    int
	withdrawn  bool // one change of mind is allowed, so that a turn cannot go on for ever
	usedBuyOff bool // by MI9
}

func (t *table) player(team rules.TeamID) *player { return &t.players[team.Index()] }

func (t *table) pile(deck Deck) *pile { return &t.piles[slices.Index(Decks[:], deck)] }

// inOrder lists the seats, going round from one of them.
func (t *table) inOrder(from rules.TeamID) []rules.TeamID {
	teams := make([]rules.TeamID, len(t.players))
	for i := range teams {
		teams[i] = rules.TeamID((from.Index()+i)%len(teams) + 1)
	}
	return teams
}

// toMove is the seat that the game waits for, or 0 once it is over.
func (t *table) toMove() rules.TeamID {
	switch t.phase {
	case PhaseOver:
		return 0
	case PhaseChoose:
		return t.choosers[0]
	case PhaseDefend:
		return t.battle.Target
	default:
		return t.turn
	}
}

func (t *table) damagePerPoint() int {
	return t.settings.Pack.House.DamagePerPoint[strconv.Itoa(len(t.players))]
}

// clone shares only what is never changed in place. The story is only ever appended to.
func (t *table) clone() *table {
	next := *t
	next.players = slices.Clone(t.players)
	for i := range next.players {
		next.players[i].hand = slices.Clone(t.players[i].hand)
	}
	for i, p := range t.piles {
		next.piles[i] = pile{cards: slices.Clone(p.cards), discards: slices.Clone(p.discards)}
	}
	next.draft, next.battle = t.draft.clone(), t.battle.clone()
	next.moneyByRound = slices.Clip(t.moneyByRound)
	return &next
}
