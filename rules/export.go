package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"
)

// MaxExport is the size of the largest file that is read, in bytes.
const MaxExport = 64 << 20

const exportFormat = "campref-game"

var errNewerExport = Errorf(Invalid, "the game was exported by a newer campref; upgrade campref to open it").Because("file.newer")

// export is a game as a file: its setup and log, without keys.
type export struct {
	Format     string          `json:"format"`
	Version    int             `json:"version"`
	ExportedAt json.RawMessage `json:"exportedAt"`
	PlayedOn   string          `json:"playedOn,omitempty"`
	Link
	Setup Setup `json:"setup"`
	// Records are in order of arrival and in the form in which they are sent, with their sender added.
	Records []json.RawMessage `json:"records"`
	Games   []export          `json:"games,omitzero"`
}

// Exported is what an export holds. Its End is the moment of the export.
type Exported struct {
	Played
	PlayedOn string // the day of play as 2006-01-02, or ""
	Link
	// Games has a camp's games, oldest first, or an evening's tables. They have no State until Replay is called,
	// because the states of a whole camp need not fit in memory together.
	Games []Exported
}

// File returns the content of the export's file. It needs no State.
func (e Exported) File() ([]byte, error) {
	file, err := e.export()
	if err != nil {
		return nil, err
	}
	return json.Marshal(file)
}

func (e Exported) export() (export, error) {
	file := export{
		Format: exportFormat, Version: e.Setup.Version, ExportedAt: Encode(e.End), PlayedOn: e.PlayedOn, Link: e.Link,
		Setup: e.Setup, Records: []json.RawMessage{},
	}
	file.Setup.Version = 0 // it stands once, at the top
	for _, record := range e.Records {
		fields := record.Fields
		if record.Fields = nil; !json.Valid(fields) {
			return file, fmt.Errorf("export record %s: its fields are no JSON", record.ID)
		}
		file.Records = append(file.Records, JoinObjects(record, fields))
	}
	if e.Games != nil {
		file.Games = make([]export, len(e.Games))
	}
	for i, game := range e.Games {
		var err error
		if file.Games[i], err = game.export(); err != nil {
			return file, err
		}
	}
	return file, nil
}

// ReadExport reads what File wrote. The file may have been edited, so each record is judged again, as
// from its own sender and with its own stamp. The game's End is the moment of the export or, if the
// file gives none, of its latest record.
func ReadExport(data []byte, kinds []Kind) (Exported, error) {
	return ReadExportWithGames(data, kinds, func(State, *Exported, []Exported) error { return ErrNoGamesInside })
}

// ReadExportWithGames is ReadExport for a file whose game may have other games in it.
func ReadExportWithGames(data []byte, kinds []Kind, check GameCheck) (Exported, error) {
	file, err := parseExport(data)
	if err != nil {
		return Exported{}, err
	}
	return file.read(kinds, check)
}

func (file export) read(kinds []Kind, check GameCheck) (Exported, error) {
	game := Exported{PlayedOn: file.PlayedOn, Link: file.Link}
	if err := file.checkHeading(); err != nil {
		return game, err
	}
	kind, err := FindKind(kinds, file.Setup.Kind)
	if err == nil {
		game.Played, err = file.replay(kind)
	}
	if err == nil {
		game.Games, err = file.readGames(kinds, kind, game.State, check)
	}
	return game, err
}

func (file export) checkHeading() error {
	switch _, badDay := time.Parse(time.DateOnly, file.PlayedOn); {
	case file.Format == exportFormat && file.Version > FormatVersion:
		return errNewerExport
	case file.Format != exportFormat, file.Version < 1, file.Records == nil:
		return notWhole()
	case file.PlayedOn != "" && badDay != nil:
		return faultyField("playedOn", fmt.Errorf("the day of play must be a date such as 2027-07-14, not %s", Quote(file.PlayedOn)))
	}
	return nil
}

func (file export) replay(kind Kind) (game Played, err error) {
	if limit := kind.RecordLimit(); len(file.Records) > 2*limit { // more than the reserves allow
		return Played{}, Errorf(Limit, "the game is over the limit of %d records", limit)
	}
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
		return file, errNewerExport
	case slipped && bytes.Contains(data, []byte(exportFormat)):
		line, column := Position(data, syntax.Offset)
		return file, Errorf(Invalid, "the export is not valid JSON at line %d, column %d: %v; mend it, or export the game again", line, column, syntax).
			Because("export.syntax", "Line", line, "Column", column)
	case mistyped && file.Format == exportFormat:
		return file, faultyField(mismatch.Field, explain(err, mismatch.Field))
	case err != nil, !utf8.Valid(data):
		return file, notWhole()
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
	err = cmp.Or(fields.Take("sender", &sent.Sender), fields.Take("device", &sent.Device),
		fields.Take("writer", &sent.Writer), fields.Take("former", &sent.Former))
	if err == nil && (!isSender(sent.Sender) || !sent.At.Set || sent.Device != "" && !RecordID(sent.Device).Valid()) {
		return sent, errors.New(`it needs an "at", and a "sender" that is a station of the game`)
	}
	return sent, err
}
