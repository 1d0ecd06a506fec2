package firewall

import (
	"math/rand/v2"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// bots play both the children and the leaders of a game. Their only state is a random source: all else is read
// from the log, so the bots carry on after a restart, an undo or a person's mistake.
type bots struct{ dice *rand.Rand }

func newBots(seed uint64) rules.Bots { return &bots{dice: rand.New(rand.NewPCG(seed, 0))} }

// teamPace is about how long a team takes from one move to its next.
const teamPace = 25 * rules.Second

// turn is one choice of a move.
type turn struct {
	*State
	dice *rand.Rand
	// busy has the stations where a move waits to be recorded, and the teams that stand there.
	busyStation map[rules.Station]bool
	busyTeam    map[rules.TeamID]bool
	// taken has the cards that are in a row or about to be, and stock the rest by colour.
	taken map[Card]bool
	stock map[Colour]int
}

// Next implements rules.Bots.
func (b *bots) Next(state rules.State, now rules.Stamp, waiting []rules.Move) (rules.Move, bool) {
	game := state.(*State)
	switch game.Stage(now) {
	case rules.Ready:
		return move(rules.Organiser, TypeStart, Fields{}), true
	case rules.Running:
		return b.play(game, waiting)
	case rules.Ended:
		return closeBase(game, waiting)
	default:
		return rules.Move{}, false
	}
}

func (b *bots) play(game *State, waiting []rules.Move) (rules.Move, bool) {
	t := newTurn(game, b.dice, waiting)
	for _, i := range b.dice.Perm(len(game.Teams)) {
		team := &game.Tally.Teams[i]
		if t.busyTeam[team.ID] || team.Dropped {
			continue
		}
		for _, choose := range []func(*TeamPlay) (rules.Move, bool){t.deliver, t.buy, t.guess} {
			if chosen, found := choose(team); found {
				pace := teamPace / rules.Millis(len(game.Teams))
				chosen.Takes = pace/2 + rules.Millis(b.dice.Int64N(int64(pace)))
				return chosen, true
			}
		}
	}
	return move(rules.Organiser, gamelog.TypeEnd, Fields{}), len(waiting) == 0
}

func newTurn(game *State, dice *rand.Rand, waiting []rules.Move) turn {
	t := turn{
		State:       game,
		dice:        dice,
		busyStation: map[rules.Station]bool{},
		busyTeam:    map[rules.TeamID]bool{},
		taken:       map[Card]bool{},
		stock:       game.Stock(),
	}
	for _, team := range game.Tally.Teams {
		for _, slot := range team.Row {
			t.taken[slot.Card] = true
		}
	}
	for _, cue := range waiting {
		entry := Entry{Fields: cue.Draft.Fields.(Fields)}
		t.busyStation[cue.Station] = true
		t.busyTeam[entry.By.Or(entry.Team.Value)] = true
		if cue.Draft.Type == TypeCard {
			t.taken[entry.Face()] = true
		}
	}
	return t
}

// deliver brings a bought card to its base. Its number is drawn only now, which nobody can tell from
// drawing it at the vendor's table.
func (t turn) deliver(team *TeamPlay) (rules.Move, bool) {
	if t.busyStation[Base(team.ID)] {
		return rules.Move{}, false
	}
	for _, sale := range team.OnTheirWay() {
		for _, number := range t.dice.Perm(t.Settings.MaxNumber + 1) {
			if !t.taken[Card{sale.Colour.Value, number}] {
				fields := Fields{Team: sale.Team, Colour: sale.Colour, Number: rules.Some(number)}
				return move(Base(team.ID), TypeCard, fields), true
			}
		}
	}
	return rules.Move{}, false
}

// buy picks any face-down card from the vendor's table.
func (t turn) buy(team *TeamPlay) (rules.Move, bool) {
	var table []Colour
	for _, colour := range t.Settings.Colours {
		table = append(table, slices.Repeat([]Colour{colour}, max(0, t.stock[colour]))...)
	}
	if t.busyStation[Vendor] || t.funds(team) <= len(team.Sales) || len(table) == 0 {
		return rules.Move{}, false
	}
	fields := Fields{Team: rules.Some(team.ID), Colour: rules.Some(table[t.dice.IntN(len(table))])}
	return move(Vendor, TypeSale, fields), true
}

// guess looks at a few bases, as a runner would, and makes the likeliest guess among them.
func (t turn) guess(team *TeamPlay) (rules.Move, bool) {
	if t.Balance(team.ID).ShortCircuiters <= 0 {
		return rules.Move{}, false
	}
	const basesSeen = 3
	knowledge := KnowledgeOf(t.Settings, t.Tally, team.ID)
	var best Candidate
	seen := 0
	for _, i := range t.dice.Perm(len(t.Teams)) {
		base := t.Teams[i].ID
		faceDown := slices.IndexFunc(knowledge.Rows[i], func(card SeenCard) bool { return !card.Turned })
		if base == team.ID || faceDown < 0 || t.busyStation[Base(base)] || seen == basesSeen {
			continue
		}
		seen++
		if best.Card == "" {
			// After a leader's mistake no number may fit the row. Children would guess all the same.
			best = Candidate{Base: base, Card: knowledge.Rows[i][faceDown].ID, Number: t.dice.IntN(t.Settings.MaxNumber + 1)}
		}
		for _, hunch := range knowledge.Candidates(base) {
			if hunch.Chance > best.Chance {
				best = hunch
			}
		}
	}
	fields := Fields{
		Team:   rules.Some(best.Base),
		By:     rules.Some(team.ID),
		Card:   rules.Some(best.Card),
		Number: rules.Some(best.Number),
	}
	return move(Base(best.Base), TypeGuess, fields), seen > 0
}

// closeBase counts the face-down cards at a base that has not done so.
func closeBase(game *State, waiting []rules.Move) (rules.Move, bool) {
	t := newTurn(game, nil, waiting)
	for _, team := range game.Tally.Teams {
		if (game.counts[team.ID] == nil || !game.closes(game.counts[team.ID])) && !t.busyStation[Base(team.ID)] {
			fields := Fields{Team: rules.Some(team.ID), Unrevealed: rules.Some(team.Row.Unrevealed())}
			return move(Base(team.ID), TypeCount, fields), true
		}
	}
	return rules.Move{}, false
}

func move(station rules.Station, kind rules.Type, fields Fields) rules.Move {
	return rules.Move{Station: station, Draft: rules.Draft{Type: kind, Fields: fields}}
}
