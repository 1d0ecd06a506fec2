package debrief

import (
	"iter"
	"slices"
	"sort"

	"campref/rules"
	"campref/rules/firewall"
)

// maxCards bounds the memory that the copies of rows take. No deck has so many cards, so a log with more has
// no solution anyway.
const maxCards = 250

// replayedRows is every team's row at one point of the replay.
type replayedRows struct {
	settings firewall.Settings
	rows     [][]firewall.SeenCard // with every number
	laid     map[rules.RecordID]bool
	// own and public are copies of each row for its team and for the rest, kept until the row changes.
	own, public [][]firewall.SeenCard
}

// replay yields each counted guess with the rows as they were just before it.
func replay(state *firewall.State) iter.Seq2[*firewall.Entry, *replayedRows] {
	return func(yield func(*firewall.Entry, *replayedRows) bool) {
		cards := map[rules.RecordID]*firewall.Entry{}
		for _, team := range state.Tally.Teams {
			for _, card := range team.Cards {
				cards[card.ID] = card
			}
		}
		r := newReplayedRows(state.Settings, len(state.Teams))
		for _, entry := range state.Tally.Play {
			if entry.Type == firewall.TypeCard {
				r.lay(entry)
			}
			card := cards[entry.Card.Value]
			if card != nil {
				r.lay(card) // Whatever its stamp says, a card that is pointed at lies in the row.
			}
			if entry.Type == firewall.TypeGuess && !yield(entry, r) {
				return
			}
			if card != nil {
				r.attempt(entry)
			}
		}
	}
}

func newReplayedRows(settings firewall.Settings, teams int) *replayedRows {
	return &replayedRows{
		settings: settings,
		rows:     make([][]firewall.SeenCard, teams),
		laid:     map[rules.RecordID]bool{},
		own:      make([][]firewall.SeenCard, teams),
		public:   make([][]firewall.SeenCard, teams),
	}
}

func (r *replayedRows) lay(card *firewall.Entry) {
	if r.laid[card.ID] {
		return
	}
	r.laid[card.ID] = true
	if len(r.laid) > maxCards {
		clear(r.rows)
		clear(r.own)
		clear(r.public)
		return
	}
	base := card.Team.Value.Index()
	row := r.rows[base]
	place := sort.Search(len(row), func(i int) bool {
		face := firewall.Card{Colour: row[i].Colour, Number: row[i].Number.Value}
		return r.settings.Order(face) > r.settings.Order(card.Face())
	})
	r.rows[base] = slices.Insert(row, place, firewall.SeenCard{ID: card.ID, Colour: card.Colour.Value, Number: card.Number})
	r.own[base], r.public[base] = nil, nil
}

// attempt applies a guess or a reveal. It uses the verdict that the leader gave, which is all that the teams
// heard.
func (r *replayedRows) attempt(attempt *firewall.Entry) {
	base := attempt.Team.Value.Index()
	place := placeIn(r.rows[base], attempt.Card.Value)
	if place < 0 {
		return
	}
	switch card := &r.rows[base][place]; {
	case card.Turned:
		return
	case attempt.Hit.Value:
		card.Turned = true
	case slices.Contains(card.Misses, attempt.Number.Value):
		return
	default:
		card.Misses = append(slices.Clip(card.Misses), attempt.Number.Value)
	}
	r.own[base], r.public[base] = nil, nil
}

func (r *replayedRows) knowledgeOf(team rules.TeamID) firewall.TeamKnowledge {
	for base, row := range r.rows {
		if r.public[base] == nil {
			r.public[base] = faceDown(row)
		}
	}
	home := team.Index()
	if r.own[home] == nil {
		r.own[home] = slices.Clone(r.rows[home])
	}
	rows := slices.Clone(r.public)
	rows[home] = r.own[home]
	return firewall.TeamKnowledge{Settings: r.settings, Team: team, Rows: rows}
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
