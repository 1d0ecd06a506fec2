package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Reopen takes the end back, with the declared ranks and any play-off, which settled a tie that may not come again.
func (s *State) Reopen() []rules.Draft {
	return gamelog.Void(slices.Concat(s.OfType(gamelog.TypeEnd), s.OfType(TypeFinal), s.OfType(TypeRuling))...)
}

// TiedForFirst lists the teams that are level on points at the top, even if a play-off has ordered them. It is empty
// if one team leads.
func (t *Table) TiedForFirst() []Standing {
	level := slices.DeleteFunc(slices.Clone(t.Teams), func(team Standing) bool { return team.Dropped || team.Points != t.Teams[0].Points })
	if len(level) < 2 {
		return nil
	}
	return level
}

// Playoff returns the record that orders a team among those that are level with it. The higher number comes first.
func Playoff(team rules.TeamID, playoff int, reason string) rules.Draft {
	return rules.Draft{Type: TypeRuling, Fields: Fields{Team: rules.Some(team), Playoff: rules.Some(playoff), Reason: rules.Some(reason)}}
}

// Declared returns the latest final since the end, or nil.
func (s *State) Declared() *Entry {
	if s.lastFinal == nil || s.lastFinal.At < s.End {
		return nil
	}
	return s.lastFinal
}

// IsFinal reports whether the camp has ended with the ranks that the organiser declared.
func (s *State) IsFinal(now rules.Stamp) bool { return s.Declared() != nil && s.Settled(now) }

// changedAfterFinal compares the ranks with those that the organiser declared.
func (s *State) changedAfterFinal() []rules.Notice {
	final := s.Declared()
	if final == nil {
		return nil
	}
	var moved []rules.TeamID
	for i, rank := range s.Table.ranks() {
		if i < len(final.Ranks) && final.Ranks[i] != rank {
			moved = append(moved, rules.TeamID(i+1))
		}
	}
	if len(moved) == 0 {
		return nil
	}
	return []rules.Notice{gamelog.NewNotice(ChangedAfterFinal, []*Entry{final}, moved)}
}

// Tiebreak orders the teams that are level at the top: the higher number comes first. The zero Tiebreak has them share.
type Tiebreak map[rules.TeamID]int

// ByWins is the tiebreak by the number of rounds won. It does not decide if that leaves several teams first.
func (t *Table) ByWins() (wins Tiebreak, winner rules.TeamID, decides bool) {
	wins = Tiebreak{}
	for _, team := range t.TiedForFirst() {
		wins[team.ID] = t.Wins(team.ID)
	}
	most := 0
	for team, count := range wins {
		switch {
		case count > most:
			most, winner, decides = count, team, true
		case count == most:
			decides = false
		}
	}
	return wins, winner, decides
}

// Declare returns the records that end the camp, unless it has an end, settle a tie for first place and declare the ranks
// which that gives. The final spells the ranks out, so that a score which arrives meanwhile raises a notice.
func (s *State) Declare(tiebreak Tiebreak, reason string) (drafts []rules.Draft) {
	if s.End == rules.Forever {
		drafts = append(drafts, rules.Draft{Type: gamelog.TypeEnd})
	}
	totals, playoffs := make([]rules.Points, len(s.Table.Teams)), map[rules.TeamID]int{}
	for _, team := range s.Table.Teams {
		totals[team.ID.Index()], playoffs[team.ID] = team.Points, team.Playoff
	}
	for _, team := range s.Table.TiedForFirst() {
		if playoffs[team.ID] = tiebreak[team.ID]; team.Playoff != tiebreak[team.ID] {
			drafts = append(drafts, Playoff(team.ID, tiebreak[team.ID], reason))
		}
	}
	settled := Table{Teams: standingsOf(s.Table.inSetupOrder, totals, playoffs)}
	return append(drafts, rules.Draft{Type: TypeFinal, Fields: Fields{Ranks: settled.ranks()}})
}

// Moved lists the teams whose ranks have changed since they were declared. In a camp that has ended without a final, it
// lists those whom the scores that arrived after the end have moved.
func (s *State) Moved() (moved []rules.TeamID) {
	if s.End == rules.Forever {
		return nil
	}
	if s.Declared() != nil {
		for _, notice := range s.changedAfterFinal() {
			moved = append(moved, notice.Teams...)
		}
		return moved
	}
	end := s.OfType(gamelog.TypeEnd)[0]
	known := slices.DeleteFunc(slices.Clone(s.InForce), func(entry *Entry) bool { return entry.Activity.Set && entry.Position > end.Position })
	now := s.Table.ranks()
	for i, rank := range s.newTable(known, rules.Forever).ranks() {
		if rank != now[i] {
			moved = append(moved, rules.TeamID(i+1))
		}
	}
	return moved
}
