package newgame

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"campref/internal/roster"
	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
)

// TeamList is a list that was pasted or uploaded, as far as it could be read.
type TeamList struct {
	roster.Reading
	Options roster.Options
	File    ListFile
	// Source identifies the list, and Digest the teams and notes that were read from it, if any were.
	Source, Digest string
	// Teamless is set if the game also takes people without teams.
	Teamless bool
}

// ListFile is an uploaded list. It travels with the form, so the server keeps nothing between steps.
type ListFile struct {
	Name string
	Data []byte
}

// The fields that hold an uploaded list's name, and its content in Base64.
const FileNameField, FileField = "keptName", "kept"

// mendField holds a roster.Mend as "who:to". A form has one for each change that was made in the preview.
const mendField = "mend"

// readTeamList reads the file, or else a table that was pasted. Typed names give the zero list.
func readTeamList(values url.Values, oneTeam string) (list TeamList, err error) {
	// A browser drops a field's first line break, which would renumber the rows of a list that is sent again.
	values.Set("teams", strings.TrimLeft(values.Get("teams"), "\r\n"))
	var file ListFile
	if values.Get("preview") != "withoutFile" {
		file.Name = values.Get(FileNameField)
		if file.Data, err = base64.StdEncoding.DecodeString(values.Get(FileField)); err != nil {
			return list, rules.Errorf(rules.Invalid, "the list's file is damaged; send it again").Because("body.cut")
		}
	}
	data := file.Data
	if file.Name == "" {
		if typed := values.Get("teams"); !roster.IsTable(typed) && (oneTeam == "" || !roster.IsRegister(typed)) {
			return list, nil
		}
		data = []byte(values.Get("teams"))
	}
	list.Source = gamelog.Digest(string(bytes.TrimSpace(data)))
	// What was chosen for another list says nothing about this list.
	if list.Source == values.Get("source") {
		list.Options = roster.Options{
			Encoding: values.Get("encoding"),
			Sheet:    values.Get("sheet"),
			Column:   values.Get("column"),
			Members:  values.Get("members"),
			Words:    values.Get("words"),
			Headed:   values.Has("headed"),
		}
	}
	if len(data) <= roster.MaxSize {
		list.File = file
	}
	options := list.Options
	options.OneTeam, list.Teamless = oneTeam, oneTeam != ""
	if list.Reading, err = roster.Read(data, options); err == nil {
		list.Reading = list.Mended(readMends(values))
		list.Digest = gamelog.Digest(fmt.Sprint(string(rules.Encode(list.Teams)), list.AllNotes()))
	}
	return list, err
}

func readMends(values url.Values) (mends []roster.Mend) {
	for _, value := range values[mendField] {
		who, to, _ := strings.Cut(value, ":")
		mends = append(mends, roster.Mend{Who: who, To: to})
	}
	return mends
}

// checkSize refuses a list that a kind of game would refuse. Bots can make up for too few teams.
func (l TeamList) checkSize(ctx context.Context, kind rules.Kind) error {
	count := len(l.Teams)
	if count <= kind.MaxTeams && (count >= kind.MinTeams || kind.Bots != nil && kind.Bots.InRealGames) {
		return nil
	}
	return rules.Errorf(rules.Invalid, "%s needs %d to %d teams, and the list has %d", kind.Title, kind.MinTeams, kind.MaxTeams, count).
		Because("range.listed", "Game", views.KindTitle(ctx, kind), "Teams", count, "Low", kind.MinTeams, "High", kind.MaxTeams)
}

func (l TeamList) sheetChoices(ctx context.Context) []roster.Choice {
	return append(slices.Clone(l.Sheets), roster.Choice{Value: roster.EachSheet, Sample: t(ctx, "roster.sheet.each")})
}

func (l TeamList) columnChoices(ctx context.Context) []roster.Choice {
	choices := slices.Clone(l.Columns)
	if len(l.Columns) > 1 {
		choices = append(choices, roster.Choice{Value: roster.EachColumn, Sample: t(ctx, "roster.column.each")})
	}
	choices = append(choices, roster.Choice{Value: roster.Above, Sample: t(ctx, "roster.column.above")})
	line := t(ctx, "roster.column.line")
	if l.Teamless {
		line = t(ctx, "roster.column.person")
		choices = append(choices, roster.Choice{Value: roster.None, Sample: t(ctx, "roster.column.none")})
	}
	if l.Text {
		choices = append(choices, roster.Choice{Value: roster.WholeLine, Sample: line})
	}
	return choices
}

func (l TeamList) memberChoices(ctx context.Context) []roster.Choice {
	return append(slices.Clone(l.Members),
		roster.Choice{Value: roster.All, Sample: t(ctx, "roster.members.all")},
		roster.Choice{Value: roster.None, Sample: t(ctx, "roster.members.none")})
}

func (l TeamList) encodingChoices() (choices []roster.Choice) {
	for _, choice := range l.Encodings {
		choices = append(choices, roster.Choice{Value: choice.Value, Sample: choice.Sample + " (" + choice.Value + ")"})
	}
	return choices
}

// typingRows makes the field of a pasted list give way to its preview.
func (l TeamList) typingRows() int {
	if l.Source != "" {
		return 3
	}
	return 7
}

// isLong reports whether the teams would push the rest of the form far out of sight.
func (l TeamList) isLong() bool {
	const mostTeams, mostMembers = 12, 120
	return len(l.Teams) > mostTeams || l.MemberCount() > mostMembers
}

// shownTeams spares the browser the thousands of "teams" of a wrong file, which no game would take.
func (l TeamList) shownTeams() []roster.Team {
	const most = 200
	return l.Teams[:min(len(l.Teams), most)]
}
