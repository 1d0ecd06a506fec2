package evening

import (
	"fmt"
	"iter"
	"slices"

	"campref/rules"
	"campref/rules/breach"
	"campref/rules/gamelog"
)

// SeatID names a seat. Tables and their seats are numbered from 1.
type SeatID struct{ Table, Seat int }

// String gives "3-2" for the second seat at table 3.
func (id SeatID) String() string { return fmt.Sprintf("%d-%d", id.Table, id.Seat) }

// Seat is a place at a table, and whoever has it now.
type Seat struct {
	Player
	// Child is 0 for a player who was drawn from no list, and in an evening whose seats do not follow children.
	Child gamelog.ChildID
	// Unlisted is set while the child is on no team's list. The seat then earns nothing.
	Unlisted bool
	// Absent is set if the player has not come, or has left. A bot plays the seat, and the seat earns nothing.
	Absent bool
}

// seating is what follows from the records that reach the tables, in order of arrival. A change replaces its lists,
// so a copy stays as it was.
type seating struct {
	seats  [][]Seat
	drafts [][]rules.Draft // for each table's game
	// drawnBy and movedBy are the positions of the draw, and of the last record that gave a seat to another player.
	drawnBy, movedBy int
	drawnFrom        []Player        // the members at the draw
	drawnUpTo        gamelog.ChildID // the last child who had a number then

	startedAt, endedAt rules.Optional[rules.Stamp]
	paused             bool
}

// Seating differs whenever a seat has gone to another player.
func (s *seating) Seating() string { return fmt.Sprint(len(s.seats), "-", s.movedBy) }

// apply takes an entry that the log has just added.
func (s *seating) apply(entry *Entry, log *gamelog.Log[*Entry]) {
	switch id := (SeatID{entry.Table.Value, entry.Seat.Value}); entry.Type {
	case TypeDraw:
		s.seats, s.drafts, s.drawnBy = make([][]Seat, len(entry.Tables)), make([][]rules.Draft, len(entry.Tables)), entry.Position
		s.drawnFrom, s.drawnUpTo, s.movedBy = Members(log.Setup()), gamelog.ChildID(log.ChildCount()), entry.Position
		for i, players := range entry.Tables {
			for _, player := range players {
				s.seats[i] = append(s.seats[i], Seat{Player: player})
			}
		}
		if seatsFollowChildren(log.Setup()) {
			s.bindChildren(log)
		}
		// A game of Breach begins when it is created, so each table's game is paused until the evening starts.
		s.sendToAll(entry, breach.TypePause)
	case TypeSwap:
		with := SeatID{entry.WithTable.Value, entry.WithSeat.Value}
		first, second := s.seat(id), s.seat(with)
		s.movedBy = entry.Position
		s.put(entry, id, second)
		s.put(entry, with, first)
	case TypeAbsent, TypePresent:
		if entry.Child.Set {
			s.seatChild(entry, id, log)
			return
		}
		seat := s.seat(id)
		seat.Absent = entry.Type == TypeAbsent
		s.put(entry, id, seat)
	case TypeStart:
		if !s.startedAt.Set {
			s.startedAt = rules.Some(entry.At)
			s.sendToAll(entry, breach.TypeResume)
		}
	case TypePause, TypeResume, gamelog.TypeEnd:
		if s.startedAt.Set && !s.endedAt.Set {
			s.paused, s.endedAt = entry.Type == TypePause, rules.Optional[rules.Stamp]{Value: entry.At, Set: entry.Type == gamelog.TypeEnd}
			s.sendToAll(entry, entry.Type)
		}
	default:
		if gamelog.ChangesTeams(log.Subject(entry)) {
			s.followChildren(log)
		}
	}
}

func (s *seating) seat(id SeatID) Seat { return s.seats[id.Table-1][id.Seat-1] }

// all goes through the seats, table by table.
func (s *seating) all() iter.Seq2[SeatID, Seat] {
	return func(yield func(SeatID, Seat) bool) {
		for table, seats := range s.seats {
			for i, seat := range seats {
				if !yield(SeatID{table + 1, i + 1}, seat) {
					return
				}
			}
		}
	}
}

// put gives a seat to a player, and to a bot for as long as they are absent.
func (s *seating) put(cause *Entry, id SeatID, taken Seat) {
	if taken.Absent != s.seat(id).Absent {
		handOver := breach.Fields{Team: rules.TeamID(id.Seat), Style: breach.Person}
		if taken.Absent {
			handOver.Style = breach.Standard
		}
		s.send(cause, id.Table, rules.Draft{Type: breach.TypeBot, Fields: handOver})
	}
	s.set(id, taken)
}

// set replaces a seat, or adds the next one to its table.
func (s *seating) set(id SeatID, seat Seat) {
	s.seats = slices.Clone(s.seats)
	was := s.seats[id.Table-1]
	s.seats[id.Table-1] = slices.Concat(was[:id.Seat-1], []Seat{seat}, was[min(id.Seat, len(was)):])
}

func (s *seating) sendToAll(cause *Entry, kind rules.Type) {
	for i := range s.drafts {
		s.send(cause, i+1, rules.Draft{Type: kind})
	}
}

func (s *seating) send(cause *Entry, table int, draft rules.Draft) {
	s.drafts = slices.Clone(s.drafts)
	draft.ID = rules.RecordID(fmt.Sprintf("evening-%d-%d", cause.Position, len(s.drafts[table-1])))
	s.drafts[table-1] = append(s.drafts[table-1], draft)
}

func (s *seating) checkTable(name string, table int) error {
	if len(s.seats) == 0 {
		return errNotDrawn
	}
	return rules.CheckRange(name, table, 1, len(s.seats))
}

func (s *seating) checkSeat(tableName string, table int, seatName string, seat int) error {
	if err := s.checkTable(tableName, table); err != nil {
		return err
	}
	return rules.CheckRange(seatName, seat, 1, len(s.seats[table-1]))
}

var errNotDrawn = rules.Errorf(rules.Invalid, "the tables must be drawn first").Because("evening.notDrawn")
