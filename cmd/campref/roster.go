package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"campref/internal/roster"
)

type rosterCommand struct {
	File     string `arg:"" help:"A list of teams, as text, CSV or XLSX."`
	Column   string `help:"The column of teams: its heading or number, \"each\" if each column is a team, \"above\" if each team is above its members, or \"line\" for whole lines."`
	Members  string `help:"The column of members: its heading or number, two as in \"1+2\" for a name and a surname, \"all\" or \"none\"."`
	Words    string `help:"The number of words in each name where only spaces divide a team's members, or \"all\" if they are one name."`
	Headed   bool   `help:"The first row holds headings, even if none of them is known."`
	Encoding string `help:"The encoding of a text that is not UTF-8, such as windows-1250."`
	Sheet    string `help:"The name of a workbook's sheet, or \"*\" if each sheet is a team."`
}

var answers = map[roster.Question]string{
	roster.WhichColumn:  `a heading or number, "each" if each column is a team, "above" if each team is above its members, or "line" if each line is a team`,
	roster.WhichMembers: `a heading or number, two as in "1+2" for a name and a surname, "all" or "none"`,
	roster.WhichWords:   `the number of words in each name, or "all" if they are one name`,
	roster.WhichSheet:   `a name, or "*" if each sheet is a team`,
}

func (c rosterCommand) Run() error {
	data, err := readLimited(c.File, roster.MaxSize)
	if err != nil {
		return err
	}
	list, err := roster.Read(data, roster.Options{Column: c.Column, Members: c.Members, Words: c.Words, Headed: c.Headed, Encoding: c.Encoding, Sheet: c.Sheet})
	if list.Open == roster.WhichEncoding {
		var samples []string
		for _, choice := range list.Encodings {
			samples = append(samples, choice.Value+": "+choice.Sample)
		}
		return fmt.Errorf("cannot read %s: %w; choose the one that looks right with --encoding (%s)", c.File, err, strings.Join(samples, "; "))
	}
	if list.Open != "" {
		return fmt.Errorf("cannot read %s: %w; choose with --%s: %s", c.File, err, list.Open, answers[list.Open])
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", c.File, err)
	}
	for _, note := range list.AllNotes() {
		fmt.Fprintln(os.Stderr, "campref: note:", note)
	}
	output := json.NewEncoder(os.Stdout)
	output.SetEscapeHTML(false)
	return output.Encode(map[string]any{"teams": list.Teams})
}
