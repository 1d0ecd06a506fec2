package firewall

import (
	"cmp"
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/gamelog"
)

const maxPlayoff = 1_000_000

// gameLog is the log of one game, open for writing.
type gameLog struct {
	*gamelog.Log[*Entry]
	settings Settings
	version1 bool
	attempts attemptIndex
}

func newGameLog(settings Settings, setup rules.Setup) *gameLog {
	return &gameLog{Log: gamelog.New(format, setup), settings: settings, version1: setup.Version == 1, attempts: newAttemptIndex()}
}

func open(setup rules.Setup, records []rules.Record) (rules.GameLog, error) {
	settings, err := ReadSettings(setup)
	if err != nil {
		return nil, fmt.Errorf("read the settings: %w", err)
	}
	l := newGameLog(settings, setup)
	if err := l.Replay(records, l.add); err != nil {
		return nil, err
	}
	return l, nil
}

// Fork implements rules.Forkable.
func (s *State) Fork() rules.GameLog {
	l := newGameLog(s.Settings, s.FirstSetup())
	for _, entry := range s.Stored {
		l.add(entry)
	}
	return l
}

// Append implements rules.GameLog.
func (l *gameLog) Append(sent rules.Submission, at rules.Stamp) (rules.Record, rules.Outcome, error) {
	entry, err := l.Judge(sent, at, l.checkValues)
	if err == nil {
		err = l.checkAttempt(entry)
	}
	if err != nil {
		return rules.Record{}, nil, err
	}
	if entry.Type == gamelog.TypeAddTeam && l.fold().beganAt().Or(rules.Forever) <= at {
		return rules.Record{}, nil, rules.Errorf(rules.Invalid, "a team cannot be added after the start").Because("team.late")
	}
	if entry.IsAttempt() {
		l.decideOutcome(entry)
	}
	if entry.Type == TypeFinal && entry.Ranks == nil && !l.version1 {
		entry.Ranks = l.fold().Ranks()
	}
	l.add(entry)
	return sent.Record(at, entry.Fields), l.outcome(entry), nil
}

// Repeats implements rules.GameLog.
func (l *gameLog) Repeats(sent rules.Submission, _ rules.Record) (rules.Outcome, bool) {
	stored, repeats := l.Log.Repeats(sent, func(again, stored *Entry) {
		if stored.IsAttempt() || stored.Type == TypeFinal {
			again.Hit, again.Paid, again.Ranks = stored.Hit, stored.Paid, stored.Ranks
		}
	})
	if !repeats {
		return nil, false
	}
	return l.outcome(stored), true
}

// State implements rules.GameLog.
func (l *gameLog) State() rules.State { return l.fold() }

func (l *gameLog) add(entry *Entry) {
	l.Add(entry)
	if l.Subject(entry).IsAttempt() {
		l.attempts.changed = append(l.attempts.changed, entry.Root)
	}
}

// checkValues refuses what lies outside the setup.
func (l *gameLog) checkValues(entry *Entry) error {
	teams := rules.TeamID(len(l.Setup().Teams))
	fewestMinutes := 1
	if entry.FieldsOf == TypeReopen {
		fewestMinutes = 0
	}
	err := cmp.Or(
		rules.CheckRange("team", entry.Team.Or(1), 1, teams),
		rules.CheckRange("by", entry.By.Or(1), 1, teams),
		rules.CheckRange("longer", entry.Longer.Value, 0, teams),
		rules.CheckRange("number", entry.Number.Value, 0, l.settings.MaxNumber),
		rules.CheckRange("paid", entry.Paid.Value, 0, MaxAmount),
		rules.CheckRange("unrevealed", entry.Unrevealed.Value, 0, LargestDeck),
		rules.CheckRange("minutes", entry.Minutes.Or(1), fewestMinutes, MaxMinutes),
		rules.CheckStamp("until", rules.Stamp(entry.Until.Value)),
		rules.CheckRange("playoff", entry.Playoff.Value, -maxPlayoff, maxPlayoff),
		l.checkPlan(entry),
		rules.CheckStamp("outAt", entry.OutAt.Value),
		rules.CheckStamp("earliest", entry.Earliest.Value),
		checkRanks(entry.Ranks, int(teams)),
		gamelog.CheckText("reason", entry.Reason),
		rules.CheckRange("paper", len(entry.Paper.Value), 0, maxPaperBytes),
	)
	if err == nil && entry.Colour.Set && !slices.Contains(l.settings.Colours, entry.Colour.Value) {
		return rules.Errorf(rules.Invalid, "%s is not one of this game's colours, %q",
			rules.Quote(string(entry.Colour.Value)), l.settings.Colours)
	}
	return err
}

// checkPlan refuses a planned start that lies before its record, also where a fix would put it there.
func (l *gameLog) checkPlan(entry *Entry) error {
	if entry.FieldsOf != TypeSchedule {
		return nil
	}
	at, startAt := entry.At, entry.StartAt
	if entry.IsCorrection() {
		plan := l.Corrected(entry.Root)
		at, startAt = entry.NewAt.Or(plan.At), cmp.Or(startAt, plan.StartAt)
	}
	if startAt.Or(at) < at {
		return rules.Errorf(rules.Invalid, `"startAt" may not lie before the record's stamp`).Because("time.planPassed")
	}
	return rules.CheckStamp("startAt", startAt.Value)
}

func checkRanks(ranks []int, teams int) error {
	if ranks != nil && (len(ranks) != teams || slices.Min(ranks) < 1 || slices.Max(ranks) > teams) {
		return rules.Errorf(rules.Invalid, `"ranks" needs a rank from 1 to %d for each team`, teams)
	}
	return nil
}

// checkAttempt checks the fields of a guess or reveal, also where a fix gives the fields.
func (l *gameLog) checkAttempt(entry *Entry) error {
	switch {
	case entry.Penalty.Set && entry.Sender != rules.Organiser:
		return rules.Errorf(rules.Forbidden, "only the organiser may give a penalty")
	case entry.By.Set && entry.By.Value == entry.Owner.Team():
		return rules.Errorf(rules.Invalid, "a team cannot guess at its own base")
	case l.Subject(entry).Type == TypeReveal && !entry.Hit.Or(true):
		return rules.Errorf(rules.Invalid, "a reveal is always a hit")
	case !entry.Card.Set:
		return nil
	}
	// A verdict that the server works out would tell a key of a card that it may no longer see.
	if entry.Former && entry.IsAttempt() && (!entry.Hit.Set || !entry.Paid.Set) {
		if err := l.CheckWrittenAlone(entry.Card.Value, entry.Sender, entry.Author); err != nil {
			return err
		}
	}
	card, err := l.Find(entry.Card.Value, entry.Sender)
	if err == nil && (card.Type != TypeCard || card.Owner != entry.Owner) {
		return rules.Errorf(rules.Invalid, "record %q is not a card of base %d", card.ID, entry.Owner.Number)
	}
	return err
}
