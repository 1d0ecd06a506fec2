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

// ClockTypes start, stop or freeze play, so their stamps decide what counts. The organiser's pages write none of them
// while a step of camp time is held.
var ClockTypes = []Type{"start", "schedule", "pause", "resume", "reopen", "end", "freeze"}

// Record is one line of a game's log. It never changes once it is stored.
type Record struct {
	ID     RecordID        `json:"id"`
	Type   Type            `json:"type"`
	At     Stamp           `json:"at"`
	Sender Station         `json:"sender"`
	Device string          `json:"device,omitempty"` // the browser that sent it, if it said
	Fields json.RawMessage `json:"fields,omitzero"`  // the game's own part
	Author
}

// Author says which key wrote a record, in a game whose stations can change hands.
type Author struct {
	// Writer is the station that the key was made for, such as a camp's leader-2.
	Writer Station `json:"writer,omitzero"`
	// Former is set if the key had lost the sender's station by the time the record arrived. Such a key knows only
	// of the records that it wrote.
	Former bool `json:"former,omitempty"`
}

// Reassignable is the GameLog of a game whose stations can change hands.
type Reassignable interface {
	// OwnerOf returns the station whose record a submission would be, or Public if that cannot be told.
	OwnerOf(sent Submission) Station
}

// Draft is a record that is yet to be judged.
type Draft struct {
	// ID may be left to the server by a form or a bot, unless another draft names it.
	ID   RecordID `json:"id,omitempty"`
	Type Type     `json:"type"`
	// At is absent if the record is about the present.
	At Optional[Stamp] `json:"at,omitzero"`
	// Fields is the game's struct of fields, or an Object if the draft came as JSON. ReadFields takes both.
	Fields any `json:"-"`
}

// MarshalJSON gives the form in which records are sent, with the fields beside the id.
func (d Draft) MarshalJSON() ([]byte, error) {
	type header Draft
	return JoinObjects(header(d), d.Fields), nil
}

// Check refuses a draft whose id or stamp cannot be stored.
func (d Draft) Check() error {
	if !d.ID.Valid() {
		return Errorf(Invalid, `"id" must be 1 to 64 letters, digits, hyphens and underscores`)
	}
	return CheckStamp("at", d.At.Value)
}

// Submission is a draft with its sender.
type Submission struct {
	Draft
	Sender Station
	Device string
	Author
}

// ParseSubmission reads the part that the records of all games share. The id is returned even with
// an error, where there is one, so that the refusal can name it.
func ParseSubmission(data []byte, sender Station) (Submission, error) {
	fields, err := ParseObject(data, "a record")
	sent := Submission{Draft: Draft{Fields: fields}, Sender: sender}
	err = cmp.Or(err,
		fields.Require("id", "type"),
		fields.Take("id", &sent.ID),
		fields.Take("type", &sent.Type),
		fields.Take("at", &sent.At),
	)
	return sent, cmp.Or(err, sent.Check())
}

// Record returns the submission as a line of the log.
func (s Submission) Record(at Stamp, fields any) Record {
	return Record{ID: s.ID, Type: s.Type, At: at, Sender: s.Sender, Device: s.Device, Fields: Encode(fields), Author: s.Author}
}

// Outcome is what a game tells the sender about a stored record: a struct that is ready for JSON, or nil.
type Outcome any
