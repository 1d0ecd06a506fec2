package camp

import (
	"math"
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
// The last of the tie gets 0, so a team that draws level later moves up beside it, and that raises a notice.
func (t *Table) ByWins() (wins Tiebreak, winner rules.TeamID, decides bool) {
	wins = Tiebreak{}
	for _, team := range t.TiedForFirst() {
		wins[team.ID] = t.Wins(team.ID)
	}
	most, fewest := 0, math.MaxInt
	for team, count := range wins {
		switch fewest = min(fewest, count); {
		case count > most:
			most, winner, decides = count, team, true
		case count == most:
			decides = false
		}
	}
	for team := range wins {
		wins[team] -= fewest
	}
	return wins, winner, decides
}

// TiebreakInForce returns how the present tie for first place has been settled, or nil if it has not.
func (s *State) TiebreakInForce() Tiebreak {
	tied := s.Table.TiedForFirst()
	if tied == nil || tied[1].Rank == 1 || slices.ContainsFunc(tied, s.playoffIsOutdated) {
		return nil
	}
	tiebreak := Tiebreak{}
	for _, team := range tied {
		tiebreak[team.ID] = team.Playoff
	}
	return tiebreak
}

// playoffIsOutdated reports whether a team has a play-off, and is level with other teams than when that was entered.
func (s *State) playoffIsOutdated(team Standing) bool {
	if team.Playoff == 0 {
		return false
	}
	rulings := s.rulingsOn(team.ID)
	return !slices.Equal(s.tableOnArrivalOf(rulings[len(rulings)-1]).levelWith(team.ID), s.Table.levelWith(team.ID))
}

func (s *State) rulingsOn(team rules.TeamID) []*Entry {
	return slices.DeleteFunc(slices.Clone(s.InForce), func(entry *Entry) bool { return entry.Type != TypeRuling || entry.Team.Value != team })
}

// levelWith lists, in setup order, the teams that take part and have as many points as one team.
func (t *Table) levelWith(team rules.TeamID) (level []rules.TeamID) {
	points := t.Teams[slices.IndexFunc(t.Teams, func(other Standing) bool { return other.ID == team })].Points
	for _, other := range t.Teams {
		if other.Points == points && !other.Dropped {
			level = append(level, other.ID)
		}
	}
	slices.Sort(level)
	return level
}

// tableOnArrivalOf is the table without the scores, times and places that arrived after a record.
func (s *State) tableOnArrivalOf(record *Entry) *Table {
	known := slices.DeleteFunc(slices.Clone(s.InForce), func(entry *Entry) bool { return entry.Activity.Set && entry.Position > record.Position })
	return s.newTable(known, rules.Forever)
}

// Declare returns the records that end the camp, unless it has an end, settle a tie for first place and declare the ranks
// which that gives. The final spells the ranks out, so that a score which arrives meanwhile raises a notice. An outdated
// play-off is taken back, so that it decides no tie with a team that had no part in it.
func (s *State) Declare(tiebreak Tiebreak, reason string) (drafts []rules.Draft) {
	if s.End == rules.Forever {
		drafts = append(drafts, rules.Draft{Type: gamelog.TypeEnd})
	}
	totals, playoffs := make([]rules.Points, len(s.Table.Teams)), map[rules.TeamID]int{}
	tied := s.Table.TiedForFirst()
	for _, team := range s.Table.Teams {
		totals[team.ID.Index()], playoffs[team.ID] = team.Points, team.Playoff
		switch {
		case slices.Contains(tied, team):
			if playoffs[team.ID] = tiebreak[team.ID]; team.Playoff != tiebreak[team.ID] || s.playoffIsOutdated(team) {
				drafts = append(drafts, Playoff(team.ID, tiebreak[team.ID], reason))
			}
		case s.playoffIsOutdated(team):
			playoffs[team.ID], drafts = 0, append(drafts, gamelog.Void(s.rulingsOn(team.ID)...)...)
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
	now := s.Table.ranks()
	for i, rank := range s.tableOnArrivalOf(s.OfType(gamelog.TypeEnd)[0]).ranks() {
		if rank != now[i] {
			moved = append(moved, rules.TeamID(i+1))
		}
	}
	return moved
}
