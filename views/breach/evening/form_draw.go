package evening

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
)

// drawForm asks who is here. It begins with everyone, or with those who have a seat now.
func (p pages) drawForm(ctx context.Context) views.Form {
	prepare := views.TabPrepare.Path(p.ID)
	form := views.Form{
		Title: t(ctx, "evening.draw.who"), Button: t(ctx, "evening.draw"), Tab: views.TabPrepare, Next: prepare,
		Values: url.Values{}, Fields: p.drawFields,
	}
	unnamed := map[rules.TeamID]int{}
	for _, player := range p.state.Expected() {
		if player.Name != "" {
			form.Values.Add("here", playerValue(player))
		} else {
			unnamed[player.Team]++
			form.Values.Set(countField(player.Team), strconv.Itoa(unnamed[player.Team]))
		}
	}
	form.Records = func(values url.Values) ([]rules.Draft, error) {
		players, err := p.readPlayers(values)
		if err != nil {
			return nil, err
		}
		tables, err := game.Draw(players, values.Get(views.TokenField))
		return []rules.Draft{{Type: game.TypeDraw, Fields: game.Fields{Tables: tables}}}, err
	}
	return form
}

// playerValue names a member in the form. With the name in it, a page from before the list was changed draws nobody
// by mistake.
func playerValue(player game.Player) string {
	return fmt.Sprint(player.Team, " ", player.Number, " ", player.Name)
}

func countField(team rules.TeamID) string { return fmt.Sprint("players-", team) }

// readPlayers reads the members who are ticked, and the number of each team's players who are on no list.
func (p pages) readPlayers(values url.Values) ([]game.Player, error) {
	players := slices.DeleteFunc(game.Members(p.Setup), func(player game.Player) bool { return !slices.Contains(values["here"], playerValue(player)) })
	if len(players) < len(values["here"]) {
		return nil, views.ErrOvertaken
	}
	for _, team := range p.Setup.TeamList() {
		count, err := views.ReadNumber(values, countField(team.ID))
		if err != nil {
			return nil, err
		}
		if team.Dropped {
			continue
		}
		// One too many is enough for the draw to refuse.
		for number := range min(count.Value, game.MaxPlayers+1) {
			players = append(players, game.Player{Team: team.ID, Number: len(p.Setup.MembersOf(team.ID)) + number + 1})
		}
	}
	return players, nil
}
