package camp

import (
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

// Fix returns the record that gives an entry other fields.
func Fix(entry *Entry, fields Fields) rules.Draft {
	fields.Record = rules.Some(entry.ID)
	return rules.Draft{Type: gamelog.TypeFix, Fields: fields}
}

// CountIn lets a record count that a leader entered after the end. A record of play brings its activity along, and a
// finish the starts before it.
func (s *State) CountIn(late *Entry) (drafts []rules.Draft) {
	if late.Type == TypeActivity {
		return []rules.Draft{s.moveToEnd(late.ID)}
	}
	for _, other := range s.Table.Late {
		switch {
		case other.ID == late.Activity.Value:
			drafts = append(drafts, s.moveToEnd(other.ID))
		case late.Type == TypeArrive && other.Type == TypeDepart && other.Activity == late.Activity && other.At <= late.At:
			drafts = append(drafts, count(other.ID))
		}
	}
	return append(drafts, count(late.ID))
}

func (s *State) moveToEnd(id rules.RecordID) rules.Draft {
	return rules.Draft{Type: gamelog.TypeFix, Fields: gamelog.CommonFields{Record: rules.Some(id), NewAt: rules.Some(s.End)}}
}

func count(id rules.RecordID) rules.Draft {
	return Fix(&Entry{Header: gamelog.Header{ID: id}}, Fields{Counted: rules.Some(true)})
}

// Score returns the records of a score from the organiser. After the end a fix lets the score count: if the score
// itself said so, the leader that it names could not send it again after a restore.
func (s *State) Score(id rules.RecordID, fields Fields) []rules.Draft {
	drafts := []rules.Draft{{ID: id, Type: TypeScore, Fields: fields}}
	if s.End != rules.Forever {
		drafts = append(drafts, count(id))
	}
	return drafts
}

// NameLeaders gives the leaders these names, in the order of their numbers, and adds more.
func (s *State) NameLeaders(names, added []string) (drafts []rules.Draft) {
	for i, name := range names[:min(len(names), len(s.Leaders))] {
		if name != s.Leaders[i] {
			drafts = append(drafts, rules.Draft{Type: TypeRenameLeader, Fields: Fields{Leader: rules.Some(i + 1), Name: rules.Some(name)}})
		}
	}
	for _, name := range added {
		drafts = append(drafts, rules.Draft{Type: TypeAddLeader, Fields: Fields{Name: rules.Some(name)}})
	}
	return drafts
}

// RemovePlacings lets an activity's scores count again.
func (s *State) RemovePlacings(activity rules.RecordID) []rules.Draft {
	return gamelog.Void(slices.DeleteFunc(s.OfType(TypePlacing), func(placing *Entry) bool { return placing.Activity.Value != activity })...)
}
