package rules

import (
	"cmp"
	"encoding/json"
	"strings"
)

// RecordID is chosen by the sender, so that sending a record again changes nothing.
type RecordID string

// Valid reports whether the id has 1 to 64 letters, digits, hyphens and underscores.
func (id RecordID) Valid() bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return id != "" && len(id) <= 64 && strings.Trim(string(id), allowed) == ""
}

// Type says what a record is about. Each game has its own.
type Type string

// Record is one line of a game's log. It never changes once it is stored.
type Record struct {
	ID     RecordID        `json:"id"`
	Type   Type            `json:"type"`
	At     Stamp           `json:"at"`
	Sender Station         `json:"sender"`
	Device string          `json:"device,omitempty"` // the browser that sent it, if it said
	Fields json.RawMessage `json:"fields"`           // the game's own part
}

// Submission is a record as it was sent, before it is judged.
type Submission struct {
	ID     RecordID
	Type   Type
	At     Optional[Stamp]
	Fields Object
	Sender Station
	Device string
}

// ParseSubmission reads the part that the records of all games share. The id is returned even with
// an error, where there is one, so that the refusal can name it.
func ParseSubmission(data []byte, sender Station) (Submission, error) {
	sent := Submission{Sender: sender}
	var err error
	if sent.Fields, err = ParseObject(data, "a record"); err != nil {
		return sent, err
	}
	err = cmp.Or(
		sent.Fields.Require("id", "type"),
		sent.Fields.Take("id", &sent.ID),
		sent.Fields.Take("type", &sent.Type),
		sent.Fields.Take("at", &sent.At),
	)
	if err != nil {
		return sent, err
	}
	if !sent.ID.Valid() {
		return sent, Errorf(Invalid, `"id" must be 1 to 64 letters, digits, hyphens and underscores`)
	}
	return sent, CheckStamp("at", sent.At.Value)
}

// Record returns the submission as a line of the log.
func (s Submission) Record(at Stamp, fields any) Record {
	return Record{ID: s.ID, Type: s.Type, At: at, Sender: s.Sender, Device: s.Device, Fields: Encode(fields)}
}

// Outcome is what the sender is told about a stored record, beyond that it is stored.
type Outcome struct {
	Hit  Optional[bool] `json:"hit,omitzero"`
	Paid Optional[int]  `json:"paid,omitzero"`
}
