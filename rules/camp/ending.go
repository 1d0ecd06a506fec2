package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Finish ends the camp, unless it has an end, and declares the ranks that the camp has when the records arrive.
func (s *State) Finish() []rules.Draft {
	if s.End != rules.Forever {
		return nil
	}
	return []rules.Draft{{Type: gamelog.TypeEnd}, {Type: TypeFinal}}
}

// DeclareFinal is the organiser's word on the ranks as they stand now.
func (s *State) DeclareFinal() rules.Draft {
	return rules.Draft{Type: TypeFinal, Fields: Fields{Ranks: s.Table.ranks()}}
}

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
