package rules

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// Limits on the length of a log.
const (
	// MaxRecords is the limit of a kind of game that sets none.
	MaxRecords = 20_000
	// Reserve is how many records each sender may write once the log has reached its limit.
	Reserve = 500
)

// closingTypes are the records without which a full game could never be finished.
var closingTypes = []Type{"end", "final"}

// RecordLimit is the length at which a log of this kind is full.
func (k Kind) RecordLimit() int { return cmp.Or(k.MaxRecords, MaxRecords) }

// Quota decides who may still write to a log. Once the log is full, each sender may write Reserve more records.
// An end or a final is always taken, unless the log has an earlier one that was not undone.
type Quota struct {
	limit, length int
	used          map[Station]int // of each sender's reserve
	closing       map[RecordID]Type
}

// NewQuota returns the quota of an empty log.
func NewQuota(kind Kind) Quota {
	return Quota{limit: kind.RecordLimit(), used: map[Station]int{}, closing: map[RecordID]Type{}}
}

// Check refuses one more record from a sender who has no room left.
func (q *Quota) Check(sent Submission) error {
	if q.used[sent.Sender] < Reserve ||
		slices.Contains(closingTypes, sent.Type) && !slices.Contains(slices.Collect(maps.Values(q.closing)), sent.Type) {
		return nil
	}
	return Errorf(Limit, "the game is at the limit of %d records", q.limit).Because("records.many", "High", q.limit)
}

// Add counts a record.
func (q *Quota) Add(record Record) {
	if q.length++; q.length > q.limit {
		q.used[record.Sender]++
	}
	switch {
	case slices.Contains(closingTypes, record.Type):
		q.closing[record.ID] = record.Type
	case record.Type == "void" && len(q.closing) > 0:
		var void struct{ Record RecordID }
		_ = json.Unmarshal(record.Fields, &void) // the game has judged the fields
		delete(q.closing, void.Record)
	}
}
