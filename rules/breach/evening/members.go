package evening

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Members lists as players the members of the teams that have not left.
func Members(setup rules.Setup) (players []Player) {
	for _, team := range setup.TeamList() {
		for i, name := range setup.MembersOf(team.ID) {
			if !team.Dropped {
				players = append(players, Player{Team: team.ID, Number: i + 1, Name: name})
			}
		}
	}
	return players
}

// Expected lists who a new draw begins with: everyone but the players whom the last draw left out, or who are absent.
func (s *State) Expected() []Player {
	expected := Members(s.Setup())
	if s.NumbersChildren() {
		expected = slices.DeleteFunc(expected, func(player Player) bool { return s.isAway(s.ChildrenOf(player.Team)[player.Number-1].ID) })
	} else {
		expected = s.withoutAwayByName(expected)
	}
	return append(expected, s.unnamed(expected)...)
}

// unnamed lists the players who were drawn from no list. A member who is expected and has no seat is taken for one of
// them, whose name has been typed in since.
func (s *State) unnamed(expected []Player) (players []Player) {
	named := map[rules.TeamID]int{}
	for _, player := range expected {
		named[player.Team]++
	}
	for _, seat := range s.all() {
		if !seat.Absent && !seat.Unlisted && seat.Name != "" {
			named[seat.Team]--
		}
	}
	for _, seat := range s.all() {
		switch {
		case seat.Absent || seat.Unlisted || seat.Name != "":
		case named[seat.Team] > 0:
			named[seat.Team]--
		default:
			players = append(players, seat.Player)
		}
	}
	return players
}

func (s *State) isAway(child gamelog.ChildID) bool {
	if id, seated := s.seatOf(child); seated {
		return s.seat(id).Absent
	}
	return child <= s.drawnUpTo
}

// withoutAwayByName is for an evening whose members have no numbers.
func (s *State) withoutAwayByName(expected []Player) []Player {
	away := slices.Clone(s.drawnFrom)
	for _, seat := range s.all() {
		if !seat.Absent {
			away = without(away, seat.Player)
		}
	}
	for _, player := range away {
		expected = without(expected, player)
	}
	return expected
}

// without takes a player off a list. Their number has changed if the lines above theirs have.
func without(players []Player, player Player) []Player {
	i := slices.Index(players, player)
	if i < 0 {
		i = slices.IndexFunc(players, func(other Player) bool { return other.Team == player.Team && other.Name == player.Name })
	}
	if i < 0 {
		return players
	}
	return slices.Delete(players, i, i+1)
}

// renamed is for an evening whose members have no numbers. It returns a table's seats with the names that have been
// written over since the draw. A child who has only moved to another line or team gives nobody their seat.
func (s *seating) renamed(seats []Seat, now rules.Setup) []Seat {
	seats, all := slices.Clone(seats), slices.Concat(now.Members...)
	gained := func(name string) (count int) {
		for _, member := range all {
			if member == name {
				count++
			}
		}
		for _, player := range s.drawnFrom {
			if player.Name == name {
				count--
			}
		}
		return count
	}
	for i, seat := range seats {
		if names := now.MembersOf(seat.Team); seat.Number <= len(names) && gained(seat.Name) < 0 && gained(names[seat.Number-1]) > 0 {
			seats[i].Name = names[seat.Number-1]
		}
	}
	return seats
}
