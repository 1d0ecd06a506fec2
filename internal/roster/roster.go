// Package roster reads a list of teams and their members, as people type it and as Czech, Russian and
// English spreadsheets save it. It asks where a list can be read in two ways, and reports whatever it
// assumed or left out. It opens no files, and leaves the number of teams to the game.
package roster

import (
	"slices"

	"campref/rules"
)

// Limits of a list, in bytes.
const (
	MaxSize     = 1 << 20
	MaxUnpacked = 20 << 20
)

// Team is a team with its members, in the order of the list.
type Team struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
}

// Options say how to read a list. Blank fields are worked out from the list.
type Options struct {
	// Encoding is a web or IANA name. The default is UTF-8, and a byte order mark overrides the name.
	Encoding string
	Sheet    string
	// Column holds the teams, and Members the members. Each is a heading, a number from 1, or one of the values below.
	// Members may join the columns of one name, as in "1+2".
	Column, Members string
	// Words is the number of words in each name, or All, where only spaces divide a team's members.
	Words string
	// Headed says that the first row holds headings, even if none of them is known.
	Headed bool
	// OneTeam lets a list have only people, as a class list does. The people are then the members of a team of this name.
	OneTeam string
}

// Values of Options that name no one column or sheet.
const (
	WholeLine  = "line"  // for Column: each line of a text is one team's name
	EachColumn = "each"  // for Column: each column is a team, with its name at the top
	Above      = "above" // for Column: each team's name is in a row above its members
	None       = "none"  // for Members, and with OneTeam for Column
	All        = "all"   // for Members: each column that could hold members does; for Words: they are one name
	EachSheet  = "*"     // for Sheet: each sheet is a team
)

// Question names one of the Options.
type Question string

// The options that may have to be asked for.
const (
	WhichEncoding Question = "encoding"
	WhichSheet    Question = "sheet"
	WhichColumn   Question = "column"
	WhichMembers  Question = "members"
	WhichWords    Question = "words"
)

// Choice is a value for an option, with a sample of the list by which to recognise it.
type Choice struct{ Value, Sample string }

// Reading is the result of Read. After an error a Reading has no teams, but has the choices found so far.
type Reading struct {
	Teams []Team
	// People has the members of each of the Teams, for a Mend to name.
	People [][]Person
	// Aside has those who are in the list, but in none of the Teams.
	Aside []Group
	// Notes say what else was assumed or left out. They are rules.Errors so that they can be translated.
	Notes []*rules.Error
	// Open is the option that must be set for Read to succeed, or blank.
	Open                                       Question
	Encodings, Sheets, Columns, Members, Words []Choice
	// Text is set if the list can be read as whole lines, and Headed if a known heading was found.
	Text, Headed bool

	listed listed
}

// Read reads text, CSV or XLSX, which it tells apart by their content.
func Read(data []byte, options Options) (Reading, error) {
	r := reader{options: options}
	entries, err := r.entriesOf(data)
	if err == nil {
		entries, err = r.divideAtSpaces(entries)
	}
	if err == nil {
		err = r.gather(entries)
	}
	if err != nil {
		return r.Reading, err
	}
	return r.Mended(nil), nil
}

// AllNotes returns the Notes, after those that name who is set aside.
func (r Reading) AllNotes() (notes []*rules.Error) {
	for _, group := range r.Aside {
		notes = append(notes, group.note())
	}
	return append(notes, r.Notes...)
}

// Fill returns the setup with the list's teams, and with their members if there are any.
func (r Reading) Fill(setup rules.Setup) rules.Setup {
	setup.Teams, setup.Members = nil, nil
	for _, team := range r.Teams {
		setup.Teams = append(setup.Teams, team.Name)
		setup.Members = append(setup.Members, team.Members)
	}
	if r.MemberCount() == 0 {
		setup.Members = nil
	}
	return setup
}

// MemberCount is the number of members in all the teams.
func (r Reading) MemberCount() (count int) {
	for _, team := range r.Teams {
		count += len(team.Members)
	}
	return count
}

type reader struct {
	Reading
	options Options
	// undivided is a sample of the lines from which the columns were made, if they were.
	undivided string
}

func (r *reader) entriesOf(data []byte) ([]entry, error) {
	if len(data) > MaxSize {
		return nil, rules.Errorf(rules.Limit, "the list is over the limit of %d MB; keep only the teams and names", MaxSize>>20).
			Because("roster.large", "High", MaxSize>>20)
	}
	if err := rejectUnsupported(data); err != nil {
		return nil, err
	}
	if isZip(data) {
		return r.workbookEntries(data)
	}
	text, err := r.readText(data)
	if err != nil {
		return nil, err
	}
	r.Text = true
	rows, err := r.textRows(text)
	if err != nil {
		return nil, err
	}
	return r.entriesIn(rows)
}

// entriesIn reads rows in the shape that was chosen, or that they plainly have.
func (r *reader) entriesIn(rows []row) ([]entry, error) {
	if len(rows) == 0 {
		return nil, errEmpty
	}
	if divided, headings := dividedLines(rows); divided != nil {
		if r.Text = true; r.options.Column != WholeLine {
			r.undivided = rows[len(headings)+slices.IndexFunc(divided, func(r row) bool { return len(r.cells) > 1 })].filled()[0]
			rows = divided
		} else {
			rows = rows[len(headings):]
		}
		r.leaveOut(headings)
	}
	rows = stackTables(rows)
	header := findHeader(rows)
	r.Headed = header >= 0
	if header < 0 {
		header = r.chosenHeader(rows)
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.width() > maxColumns }) {
		return nil, errWide
	}
	r.Columns = columnChoices(rows[max(header, 0):])
	chosen := r.options.Column
	if chosen == EachColumn || chosen == "" && isWall(rows) {
		return r.wallEntries(rows)
	}
	if chosen == Above || chosen == "" {
		switch found := findBlocks(rows); {
		case found.blocks != nil && (found.sure || chosen == Above):
			return r.blockEntries(found)
		case found.blocks != nil:
			return nil, r.ask(WhichColumn, invalid("these could be teams, each above its members: %s", found.names()).
				Because("roster.column.above", "Names", found.names()))
		case chosen == Above:
			return nil, r.ask(WhichColumn, invalid("nothing tells the teams from their members; put a colon after each team's name").
				Because("roster.column.unmarked"))
		}
	}
	return r.tableEntries(rows, header)
}

func (r *reader) ask(question Question, refusal *rules.Error) error {
	r.Open = question
	return refusal
}

func (r *reader) note(note *rules.Error) { r.listed.notes = append(r.listed.notes, note) }

func invalid(format string, args ...any) *rules.Error {
	return rules.Errorf(rules.Invalid, format, args...)
}
