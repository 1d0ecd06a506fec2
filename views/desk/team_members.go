package desk

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
)

// whoField holds the answer to who a name on an edited list is. The answer lapses if the line is edited again.
func whoField(unknown gamelog.UnknownName) string {
	return fmt.Sprintf("who %d %s", unknown.Position, unknown.Name)
}

func membersEdited(values url.Values) bool {
	return strings.Join(views.Lines(values.Get("members")), "\n") != strings.Join(views.Lines(values.Get("members.shown")), "\n")
}

func (f teamForms) unknownNames(team rules.TeamID, values url.Values) []gamelog.UnknownName {
	if !membersEdited(values) {
		return nil
	}
	return f.drops.UnknownNames(team, views.Lines(values.Get("members")))
}

// readMembers reads a team's list, with the answers about its unknown names.
func (f teamForms) readMembers(team rules.TeamID, values url.Values) ([]rules.Draft, error) {
	known := map[int]gamelog.ChildID{}
	for _, unknown := range f.unknownNames(team, values) {
		if child, err := strconv.Atoi(values.Get(whoField(unknown))); err == nil {
			known[unknown.Position] = gamelog.ChildID(child)
		}
	}
	return f.drops.EditMembers(team, views.Lines(values.Get("members")), known)
}

// candidateText says what it would mean if a name on a team's list were this child's.
func (f teamForms) candidateText(ctx context.Context, team rules.TeamID, child gamelog.Child) string {
	if child.Team == team {
		return t(ctx, "teams.who.renamed", "Name", child.Name)
	}
	return t(ctx, "teams.who.moved", "Name", child.Name, "Team", f.TeamName(child.Team))
}

// memberValue names a member in a form. The name shows whether the list has changed since the form was opened.
func memberValue(team rules.TeamID, position int, name string) string {
	return fmt.Sprintf("%d %d %s", team, position, name)
}

func (f teamForms) moveMember(ctx context.Context) views.Form {
	return views.Form{
		Title: t(ctx, "teams.move"), Button: t(ctx, "teams.move.do"),
		Fields: func(values url.Values) templ.Component { return moveFields(f.Setup, values) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			number, _, _ := strings.Cut(values.Get("member"), " ")
			from, hasFrom := f.FindTeam(number)
			to, hasTo := f.FindTeam(values.Get("to"))
			if !hasFrom || !hasTo || from == to {
				return nil, rules.Errorf(rules.Invalid, "choose a member, and a team other than theirs").Because("member.move")
			}
			for position, name := range f.Setup.MembersOf(from) {
				if memberValue(from, position, name) == values.Get("member") {
					return f.drops.MoveMember(from, position, to), nil
				}
			}
			return nil, views.ErrOvertaken
		},
	}
}
