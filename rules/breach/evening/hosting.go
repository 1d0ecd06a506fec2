package evening

import (
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach"
)

// Hosting returns what the pages of a table's game say of the evening.
func (s *State) Hosting(table int) breach.Hosting {
	return breach.Hosting{Waiting: !s.startedAt.Set, Typed: s.Tables[table-1].Typed()}
}

// CheckAtTable refuses a record that a table's game would take, and that the evening does not allow.
func (s *State) CheckAtTable(kind rules.Type) error {
	if kind == breach.TypeResume && !s.startedAt.Set {
		return rules.Errorf(rules.Invalid, "the evening must start before one of its tables can play").Because("evening.notStarted")
	}
	return nil
}

// SeatNames names a table's players for the organiser. A name keeps its label, which is what the phones show.
func (s *State) SeatNames(table int) (names []string) {
	for _, seat := range s.Tables[table-1].Seats {
		name := s.Label(seat.Player)
		if seat.Name != "" {
			name = seat.Name + " (" + name + ")"
		}
		names = append(names, name)
	}
	return names
}

// HandOvers returns the records that say who has been made absent or present at a table itself, by handing their seat
// to a bot or taking it back. A table has the last word only when its log has every hand-over of the evening's, and
// only until it has a result. The ids are the same for as long as the table's log is.
func (s *State) HandOvers(number int, played *breach.State, log []rules.Record) (drafts []rules.Draft) {
	table := s.Tables[number-1]
	undelivered := func(draft rules.Draft) bool {
		return draft.Type == breach.TypeBot && !slices.ContainsFunc(log, func(record rules.Record) bool { return record.ID == draft.ID })
	}
	if table.Result != nil || slices.ContainsFunc(s.drafts[number-1], undelivered) {
		return nil
	}
	for i, seat := range table.Seats[:min(len(table.Seats), len(played.Teams))] {
		if played.BotPlays(rules.TeamID(i+1)) == seat.Absent {
			continue
		}
		draft := rules.Draft{Type: TypeAbsent, Fields: Fields{Table: rules.Some(number), Seat: rules.Some(i + 1)}}
		if draft.ID = rules.RecordID(fmt.Sprintf("handed-%d-%d-%d-%d", s.drawnBy, number, i+1, len(log))); seat.Absent {
			draft.Type = TypePresent
		}
		drafts = append(drafts, draft)
	}
	return drafts
}
