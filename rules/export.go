package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// MaxExport is the size of the largest file that is read, in bytes.
const MaxExport = 16 << 20

const exportFormat = "campref-game"

// export is a game as a file: its setup and log, without keys.
type export struct {
	Format     string          `json:"format"`
	Version    int             `json:"version"`
	ExportedAt json.RawMessage `json:"exportedAt"`
	Setup      Setup           `json:"setup"`
	// Records are in order of arrival and in the form in which they are sent, with their sender added.
	Records []json.RawMessage `json:"records"`
}

// Export returns a game as the content of a file.
func Export(setup Setup, log []Record, now Stamp) ([]byte, error) {
	file := export{Format: exportFormat, Version: setup.Version, ExportedAt: Encode(now), Setup: setup, Records: []json.RawMessage{}}
	file.Setup.Version = 0 // it stands once, at the top
	for _, record := range log {
		var flat Object
		if err := errors.Join(json.Unmarshal(record.Fields, &flat), json.Unmarshal(Encode(record), &flat)); err != nil {
			return nil, fmt.Errorf("export record %s: %w", record.ID, err)
		}
		delete(flat, "fields")
		file.Records = append(file.Records, Encode(flat))
	}
	return json.Marshal(file)
}

// ReadExport reads what Export wrote. The file may have been edited, so each record is judged again, as
// from its own sender and with its own stamp. The game's End is the moment of the export or, if the
// file gives none, of its latest record.
func ReadExport(data []byte, kinds []Kind) (Played, error) {
	file, err := parseExport(data)
	if err != nil {
		return Played{}, err
	}
	kind, err := FindKind(kinds, file.Setup.Kind)
	if err != nil {
		return Played{}, err
	}
	var game Played
	if file.ExportedAt != nil {
		if game.End, err = parseExportedAt(file.ExportedAt); err != nil {
			return Played{}, err
		}
	}
	file.Setup.Version, file.Setup.stored = file.Version, true
	if game.Setup, err = kind.Prepare(file.Setup); err != nil {
		return Played{}, err
	}
	// The referee would give it a new seed, under which its moves could not be replayed.
	if kind.Seeded && !game.Setup.Seed.Set && len(file.Records) > 0 {
		return Played{}, notWhole()
	}
	gameLog, err := kind.Open(game.Setup, nil)
	if err != nil {
		return Played{}, err
	}

	stations := kind.Stations(game.Setup)
	isSender := func(sender Station) bool {
		if sender != Organiser && !slices.Contains(stations, sender) {
			stations = kind.Stations(gameLog.State().Setup()) // a record may have added it
		}
		return sender == Organiser || slices.Contains(stations, sender)
	}
	seen, quota := map[RecordID]bool{}, NewQuota(kind)
	for i, data := range file.Records {
		sent, err := parseExported(data, isSender)
		if full := quota.Check(sent); full != nil {
			return Played{}, full
		}
		if err == nil && seen[sent.ID] {
			err = fmt.Errorf("the id %q is used twice", sent.ID)
		}
		var record Record
		if err == nil {
			record, _, err = gameLog.Append(sent, sent.At.Value)
		}
		if err != nil {
			return Played{}, Errorf(Invalid, "record %d of the export is faulty: %v; export the game again", i+1, err).
				Because("export.record", "Number", i+1, "Reason", err.Error())
		}
		seen[sent.ID] = true
		quota.Add(record)
		if file.ExportedAt == nil {
			game.End = max(game.End, record.At)
		}
		game.Records = append(game.Records, record)
	}
	game.State = gameLog.State()
	return game, nil
}

func parseExport(data []byte) (export, error) {
	var file export
	// An editor on Windows may have put a byte order mark in front.
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	err := json.Unmarshal(data, &file)
	syntax, slipped := errors.AsType[*json.SyntaxError](err)
	mismatch, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case file.Format == exportFormat && file.Version > FormatVersion:
		return file, Errorf(Invalid, "the game was exported by a newer campref; upgrade campref to open it").
			Because("file.newer")
	case slipped && bytes.Contains(data, []byte(exportFormat)):
		line, column := Position(data, syntax.Offset)
		return file, Errorf(Invalid, "the export is not valid JSON at line %d, column %d: %v; mend it, or export the game again", line, column, syntax).
			Because("export.syntax", "Line", line, "Column", column)
	case mistyped && file.Format == exportFormat:
		return file, faultyField(mismatch.Field, explain(err, mismatch.Field))
	case err != nil, file.Format != exportFormat, file.Version < 1, file.Records == nil, !utf8.Valid(data):
		return file, notWhole()
	case len(file.Records) > 2*MaxRecords: // more than any game's reserves allow
		return file, Errorf(Limit, "the game is over the limit of %d records", MaxRecords)
	}
	return file, nil
}

func parseExportedAt(value json.RawMessage) (Stamp, error) {
	const name = "exportedAt"
	var moment Optional[Stamp]
	if json.Unmarshal(value, &moment) != nil || !moment.Set || CheckStamp(name, moment.Value) != nil {
		return 0, faultyField(name, fmt.Errorf("the field %q needs a whole number from 0 to %d", name, Forever-1))
	}
	return moment.Value, nil
}

func faultyField(name string, cause error) error {
	return Errorf(Invalid, "the export is faulty: %v; mend it, or export the game again", cause).Because("export.field", "Field", name)
}

func notWhole() error {
	return Errorf(Invalid, "this is not a whole export.json of a campref game; export the game again").
		Because("export.foreign")
}

func parseExported(data []byte, isSender func(Station) bool) (Submission, error) {
	sent, err := ParseSubmission(data, Public)
	if err != nil {
		return sent, err
	}
	fields := sent.Fields.(Object)
	err = cmp.Or(fields.Take("sender", &sent.Sender), fields.Take("device", &sent.Device))
	if err == nil && (!isSender(sent.Sender) || !sent.At.Set || sent.Device != "" && !RecordID(sent.Device).Valid()) {
		return sent, errors.New(`it needs an "at", and a "sender" that is a station of the game`)
	}
	return sent, err
}
