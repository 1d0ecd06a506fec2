package firewall

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Tally is where the play up to some moment leaves the teams.
type Tally struct {
	Teams []TeamPlay // in setup order
	// Play has the sales, cards and attempts that count, in order. Play of uncertain time is a copy whose
	// stamp is the moment at which it is placed.
	Play []*Entry
	Late []*Entry // the play that came after an end

	answers    map[string]*Entry // the latest to each time_decides notice, by its key
	vendorLogs bool              // the vendor has logged a sale
	unnoted    bool              // a hit was recorded without its guesser
}

// TeamPlay is what one team has, and the records that say so, each list in the order of its stamps.
type TeamPlay struct {
	rules.Team
	Row      Row
	Sales    []*Entry // to this team
	Cards    []*Entry
	Attempts []*Entry // at this team's base
	Guesses  []*Entry // by this team
	// Futile has the attempts at this base whose card was already turned.
	Futile map[rules.RecordID]bool

	places map[rules.RecordID]int // of the cards in the row
	late   []*Entry               // the cards and attempts at this base that came after an end
	ruling ruling
}

// ruling is what the organiser's rulings on a team come to: the latest that gives each value.
type ruling struct {
	onCount, onTime *Entry
	playoff         rules.Optional[int]
}

func (r *ruling) update(entry *Entry) {
	if entry.Unrevealed.Set {
		r.onCount = entry
	}
	if entry.OutAt.Set {
		r.onTime = entry
	}
	r.playoff.Update(entry.Playoff)
}

// tallyUp takes entries in force, in the order of their stamps. Entries stamped after until, which a
// freeze sets, are left out.
func (s *State) tallyUp(entries []*Entry, until rules.Stamp) *Tally {
	tally := &Tally{Teams: make([]TeamPlay, len(s.Teams)), Play: make([]*Entry, 0, len(entries)), answers: map[string]*Entry{}}
	for i, team := range s.Teams {
		tally.Teams[i].Team = rules.Team{ID: team.ID, Name: team.Name}
	}
	for _, entry := range entries {
		switch {
		case entry.At > until:
		case entry.Type == gamelog.TypeDropTeam:
			tally.Team(entry.Team.Value).Dropped = true
		case entry.Type == TypeRuling:
			tally.Team(entry.Team.Value).ruling.update(entry)
		case entry.Longer.Set:
			tally.answers[entry.Notice.Value] = entry
		case entry.IsPlay():
			tally.place(entry, s.Clock)
		}
	}
	slices.SortFunc(tally.Play, gamelog.ByStamp)
	for _, play := range tally.Play {
		tally.count(play)
	}
	for i := range tally.Teams {
		team := &tally.Teams[i]
		team.Row = s.layRow(team.Cards, team.Attempts)
		team.Futile = attemptsAtTurnedCards(team.Attempts)
		team.places = make(map[rules.RecordID]int, len(team.Row))
		for place, slot := range team.Row {
			team.places[slot.ID] = place
		}
	}
	return tally
}

// Place returns the index in the row of the card with this record, or -1.
func (t *TeamPlay) Place(card rules.RecordID) int {
	if place, inRow := t.places[card]; inRow {
		return place
	}
	return -1
}

// unrevealed counts the team's face-down cards: by a ruling in force, and otherwise by its row.
func (t *TeamPlay) unrevealed() int {
	if t.ruling.onCount != nil {
		return t.ruling.onCount.Unrevealed.Value
	}
	return t.Row.Unrevealed()
}

// Team returns one team's part of the tally.
func (t *Tally) Team(id rules.TeamID) *TeamPlay { return &t.Teams[id.Index()] }

// place puts play at the last moment of its span at which it counts, or else among the late play.
func (t *Tally) place(play *Entry, clock Clock) {
	moment := clock.lastInPlay(play.At)
	if moment < play.Span().From {
		t.Late = append(t.Late, play)
		if team := t.Team(play.Team.Value); play.Type != TypeSale {
			team.late = append(team.late, play)
		}
		return
	}
	// Of two teams, only the other can have guessed.
	guesserKnown := play.Type == TypeReveal && !play.IsPenalty() && len(t.Teams) == 2
	if moment != play.At || guesserKnown {
		placed := *play
		placed.At = moment
		if guesserKnown {
			placed.By = rules.Some(3 - play.Team.Value)
		}
		play = &placed
	}
	t.Play = append(t.Play, play)
}

func (t *Tally) count(play *Entry) {
	switch team := t.Team(play.Team.Value); play.Type {
	case TypeSale:
		team.Sales = append(team.Sales, play)
		t.vendorLogs = true
	case TypeCard:
		team.Cards = append(team.Cards, play)
	default:
		team.Attempts = append(team.Attempts, play)
		if play.By.Set {
			guesser := t.Team(play.By.Value)
			guesser.Guesses = append(guesser.Guesses, play)
		} else if !play.IsPenalty() {
			t.unnoted = true
		}
	}
}

func attemptsAtTurnedCards(attempts []*Entry) map[rules.RecordID]bool {
	found := map[rules.RecordID]bool{}
	turned := map[rules.RecordID]bool{}
	for _, attempt := range attempts {
		if turned[attempt.Card.Value] {
			found[attempt.ID] = true
		} else if attempt.Hit.Value {
			turned[attempt.Card.Value] = true
		}
	}
	return found
}

// faceDownWithLatePlay counts the cards that lie face down if the play after the end is included.
func (t *TeamPlay) faceDownWithLatePlay() int {
	faceDown := map[rules.RecordID]bool{}
	play := slices.Concat(t.Cards, t.Attempts, t.late)
	for _, entry := range play {
		if entry.Type == TypeCard {
			faceDown[entry.ID] = true
		}
	}
	for _, entry := range play {
		if entry.Hit.Value {
			delete(faceDown, entry.Card.Value)
		}
	}
	return len(faceDown)
}
