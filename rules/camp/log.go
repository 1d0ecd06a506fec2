package camp

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"campref/rules"
	"campref/rules/gamelog"
)

// maxRank bounds the ranks of a placing and the list of prizes. The bound leaves room for teams from other camps.
const maxRank = 1000

// campLog is the log of one camp, open for writing.
type campLog struct {
	*gamelog.Log[*Entry]
	firstLeaders  []string
	leaderChanges []int // the positions of the records that add or rename a leader
	addedLeaders  map[rules.RecordID]int
}

// LeaderAdded is what the sender of an addLeader is told.
type LeaderAdded struct {
	Leader int `json:"leader"`
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	l := &campLog{Log: gamelog.New(format, setup), firstLeaders: Leaders(setup), addedLeaders: map[rules.RecordID]int{}}
	if err := l.Replay(records, l.add); err != nil {
		return nil, err
	}
	return l, nil
}

// Append implements rules.GameLog.
func (l *campLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	entry, err := l.Judge(sent, at, l.check)
	if err != nil {
		return rules.Record{}, nil, err
	}
	if entry.Type == TypeActivity && entry.Prizes == nil {
		entry.Prizes = DefaultPrizes(l.Setup())
	}
	if entry.Type == gamelog.TypeFix && entry.Team.Set && l.Corrected(entry.Root).AddedAs.Set {
		entry.AddedAs.Set = true // or the old team's name would outrank the new team's number
	}
	l.add(entry)
	return sent.Record(at, entry.Fields), l.outcome(entry), nil
}

// DefaultPrizes gives the winner as many points as the camp has teams, and each next place one fewer.
func DefaultPrizes(setup rules.Setup) []rules.Points {
	prizes := []rules.Points{}
	for points := len(setup.Teams) - len(setup.Dropped); points > 0; points-- {
		prizes = append(prizes, rules.Points(points)*rules.OnePoint)
	}
	return prizes
}

// Repeats implements rules.GameLog. After a restore every phone sends an activity as the phone last knew it, and the
// first copy to arrive stands.
func (l *campLog) Repeats(sent rules.Submission, earlier rules.Record) (rules.Outcome, bool) {
	if sent.Sender.Role == RoleLeader && sent.Type == TypeActivity && earlier.Type == TypeActivity {
		return nil, true
	}
	stored, repeats := l.Log.Repeats(sent, func(again, stored *Entry) {
		if again.Type == TypeActivity && again.Prizes == nil {
			again.Prizes = stored.Prizes
		}
		if again.Type == TypeScore && again.Owner == stored.Owner {
			again.Leader = stored.Leader // the leader and whoever stands in may both send it again
		}
		again.AddedAs.Set = again.AddedAs.Set || stored.AddedAs.Set
	})
	if !repeats {
		return nil, false
	}
	return l.outcome(stored), true
}

// State implements rules.GameLog.
func (l *campLog) State() rules.State { return newState(l.Records(), l.leaders()) }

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

func (l *campLog) check(entry *Entry) error {
	teams := len(l.Setup().Teams)
	err := cmp.Or(
		checkTeam(entry, teams),
		rules.CheckRange("leader", entry.Leader.Or(1), 1, l.leaderCount()),
		rules.CheckChoice("scoring", entry.Scoring.Or(AsGiven), []Scoring{AsGiven, HighestWins, LowestWins}),
		rules.CheckChoice("unit", entry.Unit.Or(Number), []Unit{Number, Seconds}),
		rules.CheckRange("prizes", len(entry.Prizes), 0, maxRank),
		rules.CheckRange("game", len(entry.Game.Value), 0, gamelog.MaxText),
		checkRanks(entry.Ranks, teams),
	)
	switch {
	case err != nil:
		return err
	case utf8.RuneCountInString(entry.Note.Value) > gamelog.MaxText:
		return rules.Errorf(rules.Invalid, `"note" may have at most %d characters`, gamelog.MaxText).Because("note.long", "High", gamelog.MaxText)
	case entry.Name.Set:
		return l.checkName(entry)
	case entry.Activity.Set:
		// Every leader may know of the activities, whoever made them.
		if named, err := l.Find(entry.Activity.Value, rules.Organiser); err == nil && named.Type == TypeActivity {
			return nil
		}
		_, err := l.Find(entry.Activity.Value, entry.Sender)
		return cmp.Or[error](err, rules.Errorf(rules.Invalid, "record %q is not an activity", entry.Activity.Value))
	}
	return nil
}

func (l *campLog) checkName(entry *Entry) (err error) {
	switch subject := l.Subject(entry); subject.Type {
	case TypeActivity:
		_, err = rules.CleanName(entry.Name.Value, "activity")
	case TypeAddLeader, TypeRenameLeader:
		names := l.leaders()
		if number := subject.Leader.Or(l.addedLeaders[subject.ID]); number == 0 {
			names = append(names, entry.Name.Value)
		} else {
			names[number-1] = entry.Name.Value
		}
		_, err = cleanLeaders(rules.Setup{}, names)
	}
	return err
}

// checkTeam lets a score name a team that the camp lacks, if the score says what the team was called.
func checkTeam(entry *Entry, teams int) error {
	if entry.AddedAs.Set && !entry.Team.Set {
		return rules.Errorf(rules.Invalid, `"addedAs" needs a "team"`)
	}
	if entry.AddedAs.Value != "" {
		if _, err := rules.CleanName(entry.AddedAs.Value, "team"); err != nil {
			return err
		}
		teams = maxTeams
	}
	return rules.CheckRange("team", entry.Team.Or(1), 1, rules.TeamID(teams))
}

func checkRanks(ranks []rules.Optional[int], teams int) error {
	outOfRange := func(rank rules.Optional[int]) bool { return rank.Or(1) < 1 || rank.Value > maxRank }
	if ranks != nil && (len(ranks) != teams || slices.ContainsFunc(ranks, outOfRange)) {
		return rules.Errorf(rules.Invalid, `"ranks" needs a rank from 1 to %d, or null, for each of the %d teams`, maxRank, teams).
			Because("range.rank", "Low", 1, "High", maxRank)
	}
	return nil
}
