package evening

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// bindChildren gives each seat of a new draw its child: the member on the line that the draw names. If a name is
// given and stands on another line of that team, the name decides.
func (s *seating) bindChildren(log *gamelog.Log[*Entry]) {
	onLine := func(seat Seat, line int, _ gamelog.Child) bool { return seat.Number == line }
	named := func(seat Seat, _ int, child gamelog.Child) bool { return seat.Name == child.Name }
	both := func(seat Seat, line int, child gamelog.Child) bool {
		return onLine(seat, line, child) && named(seat, line, child)
	}
	bound := map[gamelog.ChildID]bool{}
	for _, matches := range []func(Seat, int, gamelog.Child) bool{both, named, onLine} {
		for id, seat := range s.all() {
			for i, child := range log.ChildrenOf(seat.Team) {
				if seat.Child == 0 && !bound[child.ID] && matches(seat, i+1, child) {
					seat.Child, seat.Name, bound[child.ID] = child.ID, child.Name, true
					s.set(id, seat)
				}
			}
		}
	}
}

// followChildren gives each seat the name and the team that its child has now.
func (s *seating) followChildren(log *gamelog.Log[*Entry]) {
	for id, seat := range s.all() {
		if seat.Child == 0 {
			continue
		}
		child, now := log.Child(seat.Child), seat
		now.Name, now.Unlisted = child.Name, child.Team == 0
		if !now.Unlisted && child.Team != seat.Team {
			now.Player = s.newPlayer(child, log)
		}
		if now != seat {
			s.set(id, now)
		}
	}
}

// newPlayer numbers a child by their line in their team's list, or with the next number that no seat has. Nobody
// else's number changes, because it is printed on their table's sheet.
func (s *seating) newPlayer(child gamelog.Child, log *gamelog.Log[*Entry]) Player {
	player := Player{Team: child.Team, Number: slices.Index(log.ChildrenOf(child.Team), child) + 1, Name: child.Name}
	seats := slices.Concat(s.seats...)
	for slices.ContainsFunc(seats, func(seat Seat) bool { return seat.Team == player.Team && seat.Number == player.Number }) {
		player.Number++
	}
	return player
}

// seatChild gives a seat to the child that a present names. If the child had a seat, whoever they replace gets that
// seat, as absent.
func (s *seating) seatChild(entry *Entry, id SeatID, log *gamelog.Log[*Entry]) {
	taken := Seat{Player: s.newPlayer(log.Child(entry.Child.Value), log), Child: entry.Child.Value}
	s.movedBy = entry.Position
	if id.Seat > len(s.seats[id.Table-1]) {
		s.set(id, taken)
		return
	}
	if left, seated := s.seatOf(taken.Child); seated {
		taken.Player = s.seat(left).Player
		if replaced := s.seat(id); left != id {
			replaced.Absent = true
			s.put(entry, left, replaced)
		}
	}
	s.put(entry, id, taken)
}

func (s *seating) seatOf(child gamelog.ChildID) (SeatID, bool) {
	for id, seat := range s.all() {
		if seat.Child == child {
			return id, true
		}
	}
	return SeatID{}, false
}

// canAddSeat is false from the start on, because a game's dice depend on the number of its players.
func (s *seating) canAddSeat(table int) bool {
	return !s.startedAt.Set && len(s.seats[table-1]) < mostAt
}

// TakesLatecomers reports whether a child can still be given a seat.
func (s *State) TakesLatecomers() bool { return s.NumbersChildren() && len(s.Awaited()) > 0 }

// Unseated lists the children who have no seat and could be given one. A team that has left has none.
func (s *State) Unseated() []gamelog.Child {
	if !s.TakesLatecomers() {
		return nil
	}
	return slices.DeleteFunc(s.Children(), func(child gamelog.Child) bool {
		_, seated := s.seatOf(child.ID)
		return seated || slices.Contains(s.Setup().Dropped, child.Team)
	})
}

// Latecomers lists the children who could be given a seat: the Unseated, and then those who are absent from their own.
func (s *State) Latecomers() []gamelog.Child {
	children := s.Unseated()
	for _, seat := range s.all() {
		if seat.Absent && seat.Child > 0 && !seat.Unlisted && !slices.Contains(s.Setup().Dropped, seat.Team) {
			children = append(children, s.Child(seat.Child))
		}
	}
	return children
}

// FreeSeats lists the seats that a latecomer may take, at the tables without a result: first those of players who are
// absent or in no team, which have their codes on the sheets, and then those that can be added.
func (s *State) FreeSeats() []SeatID {
	var free, added []SeatID
	for _, table := range s.Awaited() {
		for i, seat := range table.Seats {
			if seat.Absent || seat.Unlisted {
				free = append(free, SeatID{table.Number, i + 1})
			}
		}
		if s.canAddSeat(table.Number) {
			added = append(added, SeatID{table.Number, len(table.Seats) + 1})
		}
	}
	return append(free, added...)
}

// SeatChild returns the record that gives a child a seat.
func SeatChild(child gamelog.ChildID, id SeatID) rules.Draft {
	return rules.Draft{Type: TypePresent, Fields: Fields{Table: rules.Some(id.Table), Seat: rules.Some(id.Seat), Child: rules.Some(child)}}
}

// SeatLatecomer returns the records that give a seat to a child who is known by team and name. A new name joins the
// team's list. The name of a child who is playing is refused, because it is most often the same form sent again.
func (s *State) SeatLatecomer(team rules.TeamID, name string, id SeatID) ([]rules.Draft, error) {
	isMeant := func(child gamelog.Child) bool {
		return child.Team == team && rules.NameKey(child.Name) == rules.NameKey(name)
	}
	for _, child := range s.Latecomers() {
		if isMeant(child) {
			return []rules.Draft{SeatChild(child.ID, id)}, nil
		}
	}
	for taken, seat := range s.all() {
		if isMeant(s.Child(seat.Child)) {
			return nil, rules.Errorf(rules.Invalid, "%s is already playing at table %d", rules.Quote(seat.Name), taken.Table).
				Because("latecomer.playing", "Name", seat.Name, "Table", taken.Table)
		}
	}
	added, child := s.AddMember(team, name)
	return []rules.Draft{added, SeatChild(child, id)}, nil
}
