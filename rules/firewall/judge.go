package firewall

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"campref/rules"
)

const (
	maxTextLength = 500 // of a ruling's reason
	maxPlayoff    = 1_000_000
)

// judge refuses a submission for its own faults: malformed, outside the setup, not the sender's to
// write, or naming a record that the sender cannot see.
func (b *gameLog) judge(sent rules.Submission) (*Entry, error) {
	entry, err := b.read(sent)
	if err != nil {
		return nil, err
	}
	if err := b.checkValues(entry); err != nil {
		return nil, err
	}
	if !entry.writableBy(sent.Sender) {
		return nil, anotherStations(entry.Type)
	}
	if entry.Penalty.Set && sent.Sender != rules.Organiser {
		return nil, rules.Errorf(rules.Forbidden, "only the organiser may give a penalty")
	}
	if entry.IsCorrection() && sent.Sender != rules.Organiser {
		if entry.NewAt.Set {
			return nil, rules.Errorf(rules.Forbidden, `only the organiser may give "newAt"`)
		}
		if b.takenOver[entry.root] {
			return nil, rules.Errorf(rules.Forbidden, "the organiser has corrected this record, and only they may change it")
		}
	}
	return entry, b.checkAttempt(entry)
}

// read turns a submission into an entry that has the fields of its type.
func (b *gameLog) read(sent rules.Submission) (*Entry, error) {
	entry := &Entry{ID: sent.ID, Type: sent.Type, Sender: sent.Sender, Device: sent.Device}
	shape, err := b.formOf(sent)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(sent.Fields.Require(shape.required...), sent.Fields.Decode(&entry.Fields, shape.fields()...)); err != nil {
		return nil, err
	}
	return entry, b.place(entry)
}

func (b *gameLog) formOf(sent rules.Submission) (form, error) {
	if sent.Type != TypeVoid && sent.Type != TypeFix {
		shape, known := forms[sent.Type]
		if !known {
			return shape, rules.Errorf(rules.Invalid, "Firewall has no record of type %s", rules.Quote(string(sent.Type)))
		}
		if sent.Sender != rules.Organiser && sent.Sender.Role != shape.writer {
			return shape, anotherStations(sent.Type)
		}
		return shape, nil
	}

	shape := form{required: []string{"record"}}
	if err := sent.Fields.Require("record"); err != nil {
		return shape, err
	}
	var named Fields
	if err := (rules.Object{"record": sent.Fields["record"]}).Decode(&named, "record"); err != nil {
		return shape, err
	}
	target := b.byID[named.Record.Value]
	if target == nil || !target.writableBy(sent.Sender) {
		return shape, unknownRecord(named.Record.Value)
	}
	if sent.Type == TypeFix {
		if len(sent.Fields) == 1 {
			return shape, rules.Errorf(rules.Invalid, "a fix needs at least one new value")
		}
		// A fix of a fix gives new values for whatever that one changes.
		shape.optional = append(forms[target.subject].fixable(), "newAt")
	}
	return shape, nil
}

// checkValues refuses what lies outside the setup.
func (b *gameLog) checkValues(entry *Entry) error {
	teams := rules.TeamID(len(b.teams))
	fewestMinutes := 1
	if entry.subject == TypeReopen {
		fewestMinutes = 0
	}
	err := cmp.Or(
		rules.CheckRange("team", entry.Team.Or(1), 1, teams),
		rules.CheckRange("by", entry.By.Or(1), 1, teams),
		rules.CheckRange("longer", entry.Longer.Value, 0, teams),
		rules.CheckRange("number", entry.Number.Value, 0, b.settings.MaxNumber),
		rules.CheckRange("paid", entry.Paid.Value, 0, MaxAmount),
		rules.CheckRange("unrevealed", entry.Unrevealed.Value, 0, LargestDeck),
		rules.CheckRange("minutes", entry.Minutes.Or(1), fewestMinutes, MaxMinutes),
		rules.CheckRange("playoff", entry.Playoff.Value, -maxPlayoff, maxPlayoff),
		rules.CheckStamp("outAt", entry.OutAt.Value),
		rules.CheckStamp("newAt", entry.NewAt.Value),
		rules.CheckStamp("earliest", entry.Earliest.Value),
		checkRanks(entry.Ranks, len(b.teams)),
		rules.CheckRange("step", entry.Step.Value, 0, len(b.teams)+1),
		checkText("reason", entry.Reason),
		checkText("notice", entry.Notice),
		rules.CheckRange("paper", len(entry.Paper.Value), 0, maxPaperBytes),
	)
	if err == nil && entry.Colour.Set && !slices.Contains(b.settings.Colours, entry.Colour.Value) {
		return rules.Errorf(rules.Invalid, "%s is not one of this game's colours, %q",
			rules.Quote(string(entry.Colour.Value)), b.settings.Colours)
	}
	return err
}

func checkRanks(ranks []int, teams int) error {
	if ranks != nil && (len(ranks) != teams || slices.Min(ranks) < 1 || slices.Max(ranks) > teams) {
		return rules.Errorf(rules.Invalid, `"ranks" needs a rank from 1 to %d for each team`, teams)
	}
	return nil
}

func checkText(name string, text rules.Optional[string]) error {
	if text.Set && (strings.TrimSpace(text.Value) == "" || utf8.RuneCountInString(text.Value) > maxTextLength) {
		return rules.Errorf(rules.Invalid, "%q must have 1 to %d characters", name, maxTextLength)
	}
	return nil
}

// checkAttempt checks the fields of a guess or reveal, also where a fix gives them.
func (b *gameLog) checkAttempt(entry *Entry) error {
	subject := entry
	if entry.IsCorrection() {
		subject = b.log[entry.root]
	}
	if entry.By.Set && entry.By.Value == entry.owner.Team {
		return rules.Errorf(rules.Invalid, "a team cannot guess at its own base")
	}
	if subject.Type == TypeReveal && !entry.Hit.Or(true) {
		return rules.Errorf(rules.Invalid, "a reveal is always a hit")
	}
	if !entry.Card.Set {
		return nil
	}
	card := b.byID[entry.Card.Value]
	if card == nil || !card.writableBy(entry.Sender) {
		return unknownRecord(entry.Card.Value)
	}
	if card.Type != TypeCard || card.owner != entry.owner {
		return rules.Errorf(rules.Invalid, "record %q is not a card of base %d", card.ID, entry.owner.Team)
	}
	return nil
}

// unknownRecord is worded alike for a record that does not exist and one that may not be seen.
func unknownRecord(id rules.RecordID) error {
	return rules.Errorf(rules.UnknownRecord, "this key knows no record %s", rules.Quote(string(id)))
}

func anotherStations(kind rules.Type) error {
	return rules.Errorf(rules.Forbidden, "this %s record is another station's to write", kind)
}
