package evening

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach"
	"campref/rules/gamelog"
)

// Seat is a place at a table, and whoever has it now.
type Seat struct {
	Player
	// Absent is set if the player has not come, or has left. A bot plays the seat, and the seat earns nothing.
	Absent bool
}

// seating is what follows from the records that reach the tables, in order of arrival. A change replaces its lists,
// so a copy stays as it was.
type seating struct {
	seats  [][]Seat
	drafts [][]rules.Draft // for each table's game
	// drawnBy and movedBy are the positions of the draw, and of the last draw or swap.
	drawnBy, movedBy int
	drawnFrom        []Player // the members at the draw

	startedAt, endedAt rules.Optional[rules.Stamp]
	paused             bool
}

// Seating differs after each draw or swap.
func (s *seating) Seating() string { return fmt.Sprint(len(s.seats), "-", s.movedBy) }

func (s *seating) apply(entry *Entry, setup rules.Setup) {
	switch table, seat := entry.Table.Value, entry.Seat.Value; entry.Type {
	case TypeDraw:
		s.seats, s.drafts, s.drawnBy = make([][]Seat, len(entry.Tables)), make([][]rules.Draft, len(entry.Tables)), entry.Position
		s.drawnFrom, s.movedBy = Members(setup), entry.Position
		for i, players := range entry.Tables {
			for _, player := range players {
				s.seats[i] = append(s.seats[i], Seat{Player: player})
			}
		}
		// A game of Breach begins when it is created, so each table's game is paused until the evening starts.
		s.sendToAll(entry, breach.TypePause)
	case TypeSwap:
		first, second := s.seat(table, seat), s.seat(entry.WithTable.Value, entry.WithSeat.Value)
		s.movedBy = entry.Position
		s.put(entry, table, seat, second)
		s.put(entry, entry.WithTable.Value, entry.WithSeat.Value, first)
	case TypeAbsent, TypePresent:
		s.put(entry, table, seat, Seat{Player: s.seat(table, seat).Player, Absent: entry.Type == TypeAbsent})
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
	}
}

func (s *seating) seat(table, seat int) Seat { return s.seats[table-1][seat-1] }

// put gives a seat to a player, and to a bot for as long as they are absent.
func (s *seating) put(cause *Entry, table, seat int, taken Seat) {
	if taken.Absent != s.seat(table, seat).Absent {
		handOver := breach.Fields{Team: rules.TeamID(seat), Style: breach.Person}
		if taken.Absent {
			handOver.Style = breach.Standard
		}
		s.send(cause, table, rules.Draft{Type: breach.TypeBot, Fields: handOver})
	}
	s.seats = slices.Clone(s.seats)
	s.seats[table-1] = slices.Clone(s.seats[table-1])
	s.seats[table-1][seat-1] = taken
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
