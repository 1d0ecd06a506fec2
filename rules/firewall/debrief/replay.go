package debrief

import (
	"iter"
	"slices"
	"sort"

	"campref/rules"
	"campref/rules/firewall"
)

// maxCards bounds the memory that sights take. No deck has so many cards, so nothing fits by then.
const maxCards = 250

// grass is the rows at one point of the play.
type grass struct {
	settings firewall.Settings
	rows     [][]firewall.SeenCard // with every number
	laid     map[rules.RecordID]bool
	// own and public are copies of each row for its team and for the rest, kept until the row changes.
	own, public [][]firewall.SeenCard
}

// replay yields each counted guess with the grass as it was just before.
func replay(state *firewall.State) iter.Seq2[*firewall.Entry, *grass] {
	return func(yield func(*firewall.Entry, *grass) bool) {
		cards := map[rules.RecordID]*firewall.Entry{}
		for _, team := range state.Tally.Teams {
			for _, card := range team.Cards {
				cards[card.ID] = card
			}
		}
		g := newGrass(state.Settings, len(state.Teams))
		for _, entry := range state.Tally.Play {
			if entry.Type == firewall.TypeCard {
				g.lay(entry)
			}
			card := cards[entry.Card.Value]
			if card != nil {
				g.lay(card) // Whatever its stamp says, a card that is pointed at lies in the row.
			}
			if entry.Type == firewall.TypeGuess && !yield(entry, g) {
				return
			}
			if card != nil {
				g.attempt(entry)
			}
		}
	}
}

func newGrass(settings firewall.Settings, teams int) *grass {
	return &grass{
		settings: settings,
		rows:     make([][]firewall.SeenCard, teams),
		laid:     map[rules.RecordID]bool{},
		own:      make([][]firewall.SeenCard, teams),
		public:   make([][]firewall.SeenCard, teams),
	}
}

func (g *grass) lay(card *firewall.Entry) {
	if g.laid[card.ID] {
		return
	}
	g.laid[card.ID] = true
	if len(g.laid) > maxCards {
		clear(g.rows)
		clear(g.own)
		clear(g.public)
		return
	}
	base := card.Team.Value.Index()
	row := g.rows[base]
	place := sort.Search(len(row), func(i int) bool {
		face := firewall.Card{Colour: row[i].Colour, Number: row[i].Number.Value}
		return g.settings.Order(face) > g.settings.Order(card.Face())
	})
	g.rows[base] = slices.Insert(row, place, firewall.SeenCard{ID: card.ID, Colour: card.Colour.Value, Number: card.Number})
	g.own[base], g.public[base] = nil, nil
}

// attempt goes by the verdict that the leader gave, which is all that the teams heard.
func (g *grass) attempt(attempt *firewall.Entry) {
	base := attempt.Team.Value.Index()
	place := placeIn(g.rows[base], attempt.Card.Value)
	if place < 0 {
		return
	}
	switch card := &g.rows[base][place]; {
	case card.Turned:
		return
	case attempt.Hit.Value:
		card.Turned = true
	case slices.Contains(card.Misses, attempt.Number.Value):
		return
	default:
		card.Misses = append(slices.Clip(card.Misses), attempt.Number.Value)
	}
	g.own[base], g.public[base] = nil, nil
}

func (g *grass) knowledgeOf(team rules.TeamID) firewall.TeamKnowledge {
	for base, row := range g.rows {
		if g.public[base] == nil {
			g.public[base] = faceDown(row)
		}
	}
	home := team.Index()
	if g.own[home] == nil {
		g.own[home] = slices.Clone(g.rows[home])
	}
	rows := slices.Clone(g.public)
	rows[home] = g.own[home]
	return firewall.TeamKnowledge{Settings: g.settings, Team: team, Rows: rows}
}

// faceDown copies a row without the numbers of its unrevealed cards.
func faceDown(row []firewall.SeenCard) []firewall.SeenCard {
	public := slices.Clone(row)
	for i := range public {
		if !public[i].Turned {
			public[i].Number = rules.Optional[int]{}
		}
	}
	return public
}
