package desk

import (
	"context"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"campref/rules"
	"campref/rules/gamelog"
	"campref/views"
	"campref/views/i18n"
)

// TeamsPath is the address of the page that leads to every change of a game's name, teams and settings.
func TeamsPath(id rules.GameID) string { return views.GamePath(id) + "/teams" }

// TeamForms change a game's name and teams. Without drops, teams can only be renamed. A subject is a team's number.
func TeamForms(game views.Game, drops gamelog.Drops) views.Forms {
	team := teamForms{game, drops}
	forms := views.Forms{"team": views.About(game.FindTeam, team.edit)}
	if drops != nil {
		forms["add-team"], forms["move-member"] = views.AboutGame(team.add), views.AboutGame(team.moveMember)
		forms["drop-team"], forms["bring-back"] = views.About(game.FindTeam, team.drop), views.About(game.FindTeam, team.bringBack)
		// In an evening a child's points move with them.
		forms.ReviewedBy(reviewRanks)
	}
	forms["rename"] = views.AboutGame(team.rename)
	return forms.Each(func(form *views.Form) {
		form.Tab, form.Next = views.TabPrepare, TeamsPath(game.ID)
		form.Back = form.Next
	})
}

type teamForms struct {
	views.Game
	drops gamelog.Drops
}

func (f teamForms) rename(ctx context.Context) views.Form {
	return views.Form{
		Title: t(ctx, "teams.rename"), Button: t(ctx, "save"),
		Values: url.Values{"name": {f.Setup.Name}},
		Fields: nameField,
		Records: func(values url.Values) ([]rules.Draft, error) {
			if values.Get("name") == f.Setup.Name {
				return nil, nil
			}
			return []rules.Draft{{Type: rules.TypeRename, Fields: gamelog.TeamChange{Name: rules.Some(values.Get("name"))}}}, nil
		},
	}
}

// edit writes only the fields that were changed on the form, so that an old page undoes no later change.
func (f teamForms) edit(ctx context.Context, team rules.TeamID) views.Form {
	name, members := f.TeamName(team), strings.Join(f.Setup.MembersOf(team), "\n")
	return views.Form{
		Title: name, Button: t(ctx, "save"),
		Values: url.Values{"name": {name}, "name.shown": {name}, "members": {members}, "members.shown": {members}},
		Fields: func(values url.Values) templ.Component { return f.teamFields(team, values) },
		Records: func(values url.Values) (drafts []rules.Draft, _ error) {
			if typed := values.Get("name"); typed != values.Get("name.shown") {
				drafts = append(drafts, rules.Draft{Type: rules.TypeRename, Fields: gamelog.TeamChange{Team: rules.Some(team), Name: rules.Some(typed)}})
			}
			if f.drops == nil || !membersEdited(values) {
				return drafts, nil
			}
			members, err := f.readMembers(team, values)
			return append(drafts, members...), err
		},
	}
}

func (f teamForms) add(ctx context.Context) views.Form {
	team := rules.TeamID(len(f.Setup.Teams) + 1)
	return views.Form{
		Title: t(ctx, "teams.add"), Button: t(ctx, "teams.add"),
		Fields: func(values url.Values) templ.Component { return f.teamFields(team, values) },
		Records: func(values url.Values) ([]rules.Draft, error) {
			added := gamelog.TeamChange{Name: rules.Some(values.Get("name"))}
			if f.unknownNames(team, values) == nil {
				added.Members = views.Lines(values.Get("members"))
				return []rules.Draft{{Type: gamelog.TypeAddTeam, Fields: added}}, nil
			}
			members, err := f.readMembers(team, values)
			return append([]rules.Draft{{Type: gamelog.TypeAddTeam, Fields: added}}, members...), err
		},
	}
}

func (f teamForms) drop(ctx context.Context, team rules.TeamID) views.Form {
	return views.Form{
		Title: t(ctx, "teams.drop.title", "Team", f.TeamName(team)), Button: t(ctx, "teams.drop"),
		Fields: dropFields,
		Records: func(values url.Values) ([]rules.Draft, error) {
			reason := strings.TrimSpace(values.Get("reason"))
			drop := gamelog.TeamChange{Team: rules.Some(team), Reason: rules.Optional[string]{Value: reason, Set: reason != ""}}
			return []rules.Draft{{Type: gamelog.TypeDropTeam, Fields: drop}}, nil
		},
	}
}

func (f teamForms) bringBack(ctx context.Context, team rules.TeamID) views.Form {
	form := views.Action(t(ctx, "teams.bringBack.title", "Team", f.TeamName(team)), f.drops.BringBack(team)...)
	form.Button, form.ReviewsAtOnce = t(ctx, "teams.bringBack"), true
	return form
}

// reviewRanks asks first if a change of the teams moves any team's rank in a game that has begun. A new team
// is meant to get a rank.
func reviewRanks(before, after views.Game) views.Review {
	review := RankChange{Before: before, After: after}.Review()
	review.Needed = review.Needed && after.Stage() != rules.Ready && len(after.Setup.Teams) == len(before.Setup.Teams)
	return review
}

// describeTeamChange words a record that changes the teams. A rename gives the team's number, since its name
// is the very thing that changes.
func (l Log[E]) describeTeamChange(ctx context.Context, entry E) string {
	game, change := l.Game, gamelog.TeamChangeOf(entry)
	id := "entry." + string(entry.Head().Type)
	switch {
	case entry.Head().Type == rules.TypeRename && change.Team.Set:
		id = "entry.rename.team"
	case entry.Head().Type == gamelog.TypeMembers && len(change.Names) == 0:
		id = "entry.members.none"
	case entry.Head().Type == gamelog.TypeChild && change.Team.Set:
		id, change.Name.Value = "entry.child.moved", change.Name.Or(l.Records.Child(change.Child.Value).Name)
	case entry.Head().Type == gamelog.TypeChild:
		return t(ctx, "entry.child.renamed", "First", l.Records.FirstNames()[change.Child.Value-1], "Name", change.Name.Value)
	case change.Reason.Value != "":
		id = "entry.dropTeam.reason"
	}
	return t(ctx, id, "Team", game.TeamName(change.Team.Or(1)), "Number", int(change.Team.Value), "Name", change.Name.Value,
		"Names", i18n.Join(ctx, change.Names, ", "), "Reason", change.Reason.Value)
}
