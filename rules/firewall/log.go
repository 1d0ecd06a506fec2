package firewall

import (
	"encoding/json"
	"fmt"
	"reflect"

	"campref/rules"
)

// gameLog is the log of one game, open for writing.
type gameLog struct {
	settings Settings
	teams    []rules.Team
	version1 bool
	log      []*Entry // as stored; an entry never changes, so states can share them
	byID     map[rules.RecordID]*Entry

	corrector corrector
	attempts  attemptIndex
	takenOver map[int]bool // the records that only the organiser may still correct, by position
}

func newGameLog(settings Settings, teams []rules.Team, version1 bool) *gameLog {
	return &gameLog{
		settings: settings, teams: teams, version1: version1,
		byID: map[rules.RecordID]*Entry{}, attempts: newAttemptIndex(), takenOver: map[int]bool{},
	}
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	settings, err := ReadSettings(setup)
	if err != nil {
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	b := newGameLog(settings, setup.TeamList(), setup.Version == 1)
	for _, record := range records {
		entry := &Entry{ID: record.ID, Type: record.Type, At: record.At, Sender: record.Sender, Device: record.Device}
		if err := json.Unmarshal(record.Fields, &entry.Fields); err != nil {
			return nil, fmt.Errorf("read record %s: %w", record.ID, err)
		}
		if err := b.place(entry); err != nil {
			return nil, fmt.Errorf("read record %s: %w", record.ID, err)
		}
		b.add(entry)
	}
	return b, nil
}

// Append implements rules.GameLog.
func (b *gameLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	entry, err := b.judge(sent)
	if err != nil {
		return rules.Record{}, rules.Outcome{}, err
	}
	entry.At = at
	if entry.IsAttempt() {
		b.settle(entry)
	}
	if entry.Type == TypeFinal && entry.Ranks == nil && !b.version1 {
		entry.Ranks = b.fold().Ranks()
	}
	b.add(entry)
	return sent.Record(at, entry.Fields), entry.outcome(), nil
}

// Repeats implements rules.GameLog. Who may know is asked before anything is compared, or a base could
// try numbers against the id of another base's card.
func (b *gameLog) Repeats(sent rules.Submission, earlier rules.Record) (rules.Outcome, bool) {
	stored := b.byID[earlier.ID]
	if !stored.writableBy(sent.Sender) || sent.Type != stored.Type {
		return rules.Outcome{}, false
	}
	again, err := b.read(sent)
	if err != nil {
		return rules.Outcome{}, false
	}
	if stored.IsAttempt() {
		again.Hit, again.Paid = stored.Hit, stored.Paid
	}
	if stored.Type == TypeFinal {
		again.Ranks = stored.Ranks
	}
	if !reflect.DeepEqual(again.Fields, stored.Fields) {
		return rules.Outcome{}, false
	}
	return stored.outcome(), true
}

// State implements rules.GameLog.
func (b *gameLog) State() rules.State { return b.fold() }

// place works out whose record an entry is, and which record it corrects.
func (b *gameLog) place(entry *Entry) error {
	entry.position = len(b.log)
	entry.root, entry.subject = entry.position, entry.Type
	if entry.IsCorrection() {
		target := b.byID[entry.Record.Value]
		if target == nil {
			return unknownRecord(entry.Record.Value)
		}
		entry.owner, entry.target, entry.root = target.owner, target.position, target.root
		if entry.Type == TypeFix {
			entry.subject = target.subject
		}
		return nil
	}
	entry.owner = rules.Station{Role: forms[entry.Type].writer}
	if entry.owner.Role == rules.RoleBase {
		entry.owner.Team = entry.Team.Value
	}
	return nil
}

func (b *gameLog) add(entry *Entry) {
	b.log = append(b.log, entry)
	b.byID[entry.ID] = entry
	b.corrector.add(entry)
	if b.log[entry.root].IsAttempt() {
		b.attempts.changed = append(b.attempts.changed, entry.root)
	}
	if entry.IsPenalty() || entry.IsCorrection() && entry.Sender == rules.Organiser {
		b.takenOver[entry.root] = true
	}
}
