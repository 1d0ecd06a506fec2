package firewall

import "campref/rules"

// Tally is where the play up to some moment leaves the teams.
type Tally struct {
	Teams []Holding // in setup order
	Play  []*Entry  // the sales, cards and attempts that count, in the order of their stamps

	vendorLogs bool // the vendor has logged a sale
	unnoted    bool // a hit was recorded without its guesser
}

// Holding is what one team has, and the records that say so, each list in the order of its stamps.
type Holding struct {
	rules.Team
	Row      Row
	Sales    []*Entry // to this team
	Cards    []*Entry
	Attempts []*Entry // at this team's base
	Guesses  []*Entry // by this team
	// Futile has the attempts at this base whose card was already turned.
	Futile map[rules.RecordID]bool

	ruling Fields // the latest value of each of the organiser's rulings
}

// tallyUp takes the entries in force, in the order of their stamps. Play counts up to the end, and
// nothing counts after until, which a freeze sets.
func tallyUp(settings Settings, teams []rules.Team, entries []*Entry, end, until rules.Stamp) *Tally {
	tally := &Tally{Teams: make([]Holding, len(teams)), Play: make([]*Entry, 0, len(entries))}
	for i, team := range teams {
		tally.Teams[i].Team = team
	}
	for _, entry := range entries {
		switch {
		case entry.At > until:
		case entry.Type == TypeRuling:
			tally.Team(entry.Team.Value).ruling.update(entry.Fields)
		case entry.IsPlay() && entry.At <= end:
			tally.count(entry)
		}
	}
	for i := range tally.Teams {
		team := &tally.Teams[i]
		team.Row = layRow(settings, team.Cards, team.Attempts)
		team.Futile = futile(team.Attempts)
	}
	return tally
}

// Team returns the holding of one team.
func (t *Tally) Team(id rules.TeamID) *Holding { return &t.Teams[id.Index()] }

func (t *Tally) count(play *Entry) {
	t.Play = append(t.Play, play)
	team := t.Team(play.Team.Value)
	switch play.Type {
	case TypeSale:
		team.Sales = append(team.Sales, play)
		t.vendorLogs = true
	case TypeCard:
		team.Cards = append(team.Cards, play)
	case TypeGuess:
		team.Attempts = append(team.Attempts, play)
		guesser := t.Team(play.By.Value)
		guesser.Guesses = append(guesser.Guesses, play)
	case TypeReveal:
		team.Attempts = append(team.Attempts, play)
		t.unnoted = true
	}
}

func futile(attempts []*Entry) map[rules.RecordID]bool {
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
