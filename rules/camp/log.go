package camp

import (
	"slices"
	"strings"

	"campref/rules"
	"campref/rules/gamelog"
)

// campLog is the log of one camp, open for writing.
type campLog struct {
	*gamelog.Log[*Entry]
	firstLeaders  []string
	leaderChanges []int // the positions of the records that add or rename a leader
	addedLeaders  map[rules.RecordID]int
	last          *State
	encoder       snapshotEncoder
}

// LeaderAdded is what the sender of an addLeader is told.
type LeaderAdded struct {
	Leader int `json:"leader"`
}

func newLog(setup rules.Setup) *campLog {
	return &campLog{Log: gamelog.New(format, setup), firstLeaders: Leaders(setup), addedLeaders: map[rules.RecordID]int{}}
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	l := newLog(setup)
	if err := l.Replay(records, l.add); err != nil {
		return nil, err
	}
	return l, nil
}

// Fork implements rules.Forkable.
func (s *State) Fork() rules.GameLog { return s.logUntil(rules.Forever) }

// ListsAt returns the camp's teams and children as they were at some time.
func (s *State) ListsAt(at rules.Stamp) gamelog.Lists { return s.logUntil(at).Records() }

// logUntil copies the log up to its first record with a later stamp.
func (s *State) logUntil(at rules.Stamp) *campLog {
	l := newLog(s.FirstSetup())
	for _, entry := range s.Stored {
		if entry.At > at {
			break
		}
		l.add(entry)
	}
	return l
}

// Append implements rules.GameLog.
func (l *campLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	entry, err := l.Judge(sent, at, l.check)
	if err != nil {
		return rules.Record{}, nil, err
	}
	if entry.Type == TypeFinal && entry.Ranks == nil {
		entry.Ranks = l.state().Table.ranks()
	}
	if entry.Type == gamelog.TypeFix {
		entry.outdate(l.Corrected(entry.Root))
	}
	l.add(entry)
	return sent.Record(at, entry.Fields), l.outcome(entry), nil
}

// outdate has a fix clear the fields of its record that would otherwise override the fix's new values.
func (f *Fields) outdate(fixed *Entry) {
	f.AddedAs.Set = f.AddedAs.Set || f.Team.Set && fixed.AddedAs.Set
	f.ChildAddedAs.Set = f.ChildAddedAs.Set || f.Child.Set && fixed.ChildAddedAs.Set
	f.Unfinished.Set = f.Unfinished.Set || f.Value.Set && fixed.Unfinished.Set
	if f.Ranks != nil && f.AddedTeams == nil && fixed.AddedTeams != nil {
		f.AddedTeams = []string{}
	}
}

// Repeats implements rules.GameLog. After a restore every phone sends an activity as the phone last knew it, and the
// first copy to arrive stands. So does a page on which the organiser stands in for a leader.
func (l *campLog) Repeats(sent rules.Submission, earlier rules.Record) (rules.Outcome, bool) {
	forLeader := sent.Sender.Role == RoleLeader || slices.Contains(rules.FieldNames(sent.Fields), "leader")
	if forLeader && sent.Type == TypeActivity && earlier.Type == TypeActivity {
		return nil, true
	}
	stored, repeats := l.Log.Repeats(sent, func(again, stored *Entry) {
		if again.Type == TypeActivity && again.Prizes == nil {
			again.Prizes = stored.Prizes
		}
		if again.Type == TypeFinal && again.Ranks == nil {
			again.Ranks = stored.Ranks
		}
		if again.byLeader() && again.Owner == stored.Owner {
			again.Leader = stored.Leader // the leader and whoever stands in may both send it again
		}
		if again.Type == gamelog.TypeFix {
			again.outdate(stored)
		}
	})
	if !repeats {
		return nil, false
	}
	return l.outcome(stored), true
}

// State implements rules.GameLog.
func (l *campLog) State() rules.State { return l.state() }

func (l *campLog) state() *State {
	records := l.Records()
	if l.last != nil {
		l.last = l.last.next(records)
	}
	if l.last == nil {
		l.last = newState(records, l.leaders(), &l.encoder)
	}
	return l.last
}

func (l *campLog) add(entry *Entry) {
	l.Add(entry)
	if entry.Type == TypeAddLeader || entry.Type == TypeRenameLeader {
		l.leaderChanges = append(l.leaderChanges, entry.Position)
	}
	if entry.Type == TypeAddLeader {
		l.addedLeaders[entry.ID] = l.leaderCount() + 1
	}
}

func (l *campLog) outcome(entry *Entry) rules.Outcome {
	if number, added := l.addedLeaders[entry.ID]; added {
		return LeaderAdded{Leader: number}
	}
	return l.Outcome(entry)
}

func (l *campLog) leaderCount() int { return len(l.firstLeaders) + len(l.addedLeaders) }

// leaders returns the present names. The last rename to arrive wins.
func (l *campLog) leaders() []string {
	names := slices.Clone(l.firstLeaders)
	for _, position := range l.leaderChanges {
		if entry := l.Corrected(position); entry.Type == TypeAddLeader {
			names = append(names, strings.TrimSpace(entry.Name.Value))
		} else if !entry.Void {
			names[entry.Leader.Value-1] = strings.TrimSpace(entry.Name.Value)
		}
	}
	return rules.Numbered(names)
}
