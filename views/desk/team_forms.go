package desk

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/i18n"
)

// TeamsPath is the address of the page that leads to every change of a game's name, teams and settings.
func TeamsPath(id rules.GameID) string { return views.GamePath(id) + "/teams" }

// TeamForm returns one of the forms that change a game's name and teams. The subject is a team's number.
func TeamForm(ctx context.Context, game views.Game, name, subject string) (form views.Form, exists bool) {
	team, isTeam := teamIn(game, subject)
	drops, changes := game.State.(gamelog.Drops)
	switch {
	case name == "rename":
		form = renameForm(ctx, game)
	case name == "team" && isTeam:
		form = editTeamForm(ctx, game, team, changes)
	case name == "add-team" && changes:
		form = addTeamForm(ctx)
	case name == "move-member" && changes:
		form = moveMemberForm(ctx, game)
	case name == "drop-team" && changes && isTeam:
		form = dropTeamForm(ctx, game, team)
	case name == "bring-back" && changes && isTeam:
		form = views.Action(t(ctx, "teams.bringBack.title", "Team", game.TeamName(team)), drops.BringBack(team)...)
		form.Button, form.Review, form.ReviewsAtOnce = t(ctx, "teams.bringBack"), reviewRanks, true
	default:
		return form, false
	}
	form.Tab, form.Next = views.TabPrepare, TeamsPath(game.ViewContext.Game.ID)
	form.Back = form.Next
	return form, true
}

func teamIn(game views.Game, number string) (rules.TeamID, bool) {
	team, _ := strconv.Atoi(number)
	return rules.TeamID(team), team >= 1 && team <= len(game.Setup.Teams)
}

func renameForm(ctx context.Context, game views.Game) views.Form {
	return views.Form{
		Title: t(ctx, "teams.rename"), Button: t(ctx, "save"),
		Values: url.Values{"name": {game.Setup.Name}},
		Fields: nameField,
		Records: func(values url.Values) ([]rules.Draft, error) {
			if values.Get("name") == game.Setup.Name {
				return nil, nil
			}
			return []rules.Draft{{Type: rules.TypeRename, Fields: gamelog.TeamChange{Name: rules.Some(values.Get("name"))}}}, nil
		},
	}
}

// editTeamForm writes only the fields that were changed on it, so that an old page undoes no later change.
func editTeamForm(ctx context.Context, game views.Game, team rules.TeamID, withMembers bool) views.Form {
	name, members := game.TeamName(team), strings.Join(game.Setup.MembersOf(team), "\n")
	return views.Form{
		Title: name, Button: t(ctx, "save"),
		Values: url.Values{"name": {name}, "name.shown": {name}, "members": {members}, "members.shown": {members}},
		Fields: func(values url.Values) templ.Component { return teamFields(values, withMembers) },
		Records: func(values url.Values) (drafts []rules.Draft, _ error) {
			if typed := values.Get("name"); typed != values.Get("name.shown") {
				drafts = append(drafts, rules.Draft{Type: rules.TypeRename, Fields: gamelog.TeamChange{Team: rules.Some(team), Name: rules.Some(typed)}})
			}
			if typed := views.Lines(values.Get("members")); !slices.Equal(typed, views.Lines(values.Get("members.shown"))) {
				drafts = append(drafts, gamelog.SetMembers(team, typed))
			}
			return drafts, nil
		},
	}
}

func addTeamForm(ctx context.Context) views.Form {
	return views.Form{
		Title: t(ctx, "teams.add"), Button: t(ctx, "teams.add"),
		Fields: func(values url.Values) templ.Component { return teamFields(values, true) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			added := gamelog.TeamChange{Name: rules.Some(values.Get("name")), Members: views.Lines(values.Get("members"))}
			return []rules.Draft{{Type: gamelog.TypeAddTeam, Fields: added}}, nil
		},
	}
}

// memberValue names a member in a form: the team's number, a space and the name.
func memberValue(team rules.TeamID, name string) string { return fmt.Sprintf("%d %s", team, name) }

func moveMemberForm(ctx context.Context, game views.Game) views.Form {
	return views.Form{
		Title: t(ctx, "teams.move"), Button: t(ctx, "teams.move.do"),
		Fields: func(values url.Values) templ.Component { return moveFields(game.Setup, values) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			number, name, _ := strings.Cut(values.Get("member"), " ")
			from, hasFrom := teamIn(game, number)
			to, hasTo := teamIn(game, values.Get("to"))
			if !hasFrom || !hasTo || from == to {
				return nil, rules.Errorf(rules.Invalid, "choose a member, and a team other than theirs").Because("member.move")
			}
			if drafts := gamelog.MoveMember(game.Setup, name, from, to); drafts != nil {
				return drafts, nil
			}
			return nil, views.ErrOvertaken
		},
	}
}

func dropTeamForm(ctx context.Context, game views.Game, team rules.TeamID) views.Form {
	return views.Form{
		Title: t(ctx, "teams.drop.title", "Team", game.TeamName(team)), Button: t(ctx, "teams.drop"),
		Fields: dropFields, Review: reviewRanks,
		Records: func(values url.Values) ([]rules.Draft, error) {
			reason := strings.TrimSpace(values.Get("reason"))
			drop := gamelog.TeamChange{Team: rules.Some(team), Reason: rules.Optional[string]{Value: reason, Set: reason != ""}}
			return []rules.Draft{{Type: gamelog.TypeDropTeam, Fields: drop}}, nil
		},
	}
}

// reviewRanks asks first if a change of the teams moves any of them in a game that has begun.
func reviewRanks(before, after views.Game) views.Review {
	was, will := before.Ranking(), after.Ranking()
	return views.Review{
		Needed:  after.Stage() != rules.Ready && !maps.Equal(ranksOf(was), ranksOf(will)),
		Content: rankReview(after, was, will),
		Outcome: fmt.Sprint(ranksOf(will)),
	}
}

// describeTeamChange words a record that changes the teams. A rename gives the team's number, since its name
// is the very thing that changes.
func describeTeamChange(ctx context.Context, game views.Game, entry gamelog.Entry) string {
	change := gamelog.TeamChangeOf(entry)
	id := "entry." + string(entry.Head().Type)
	switch {
	case entry.Head().Type == rules.TypeRename && change.Team.Set:
		id = "entry.rename.team"
	case entry.Head().Type == gamelog.TypeMembers && len(change.Names) == 0:
		id = "entry.members.none"
	case change.Reason.Value != "":
		id = "entry.dropTeam.reason"
	}
	return t(ctx, id, "Team", game.TeamName(change.Team.Or(1)), "Number", int(change.Team.Value), "Name", change.Name.Value,
		"Names", i18n.Join(ctx, change.Names, ", "), "Reason", change.Reason.Value)
}
