package evening

import (
	"context"
	"net/url"
	"slices"

	"campref/rules"
	game "campref/rules/breach/evening"
	"campref/views"
	"campref/views/desk"
	"campref/views/projector"
)

func (p pages) ceremony(url.Values) []views.Region {
	view := p.state.ViewFor(rules.Public, p.ViewContext)
	page := desk.Ceremony{Game: p.Game, Held: view.CeremonyHeld, Board: board(view)}
	if view.Ceremony != nil {
		page.Step, page.Steps = view.Ceremony.Step, view.Ceremony.Steps
	}
	if view.Provisional {
		page.Begin = resultsMissing()
	}
	return page.Regions()
}

func ceremonyOf(ctx context.Context, view game.View) projector.Ceremony {
	ceremony := projector.Ceremony{Title: view.Game.Name, Sparks: projector.Stars}
	if !view.Ceremony.OfTeams {
		ceremony.Question, ceremony.Teams = t(ctx, "evening.ceremony.players"), len(view.Ceremony.Players)
		for _, player := range slices.Backward(view.Ceremony.Players) {
			figure := views.Points(ctx, player.Points)
			if player.Money.Set {
				figure += " · " + moneyIfKnown(ctx, player.Money)
			}
			ceremony.Called = append(ceremony.Called, projector.Called{Rank: player.Rank, Name: nameOf(player.PublicPlayer), Figure: figure, Trophy: labelUnderName(player.PublicPlayer)})
		}
		return ceremony
	}
	ceremony.Question, ceremony.Teams = t(ctx, "evening.ceremony.teams"), len(view.Teams)
	for _, team := range view.Ceremony.Called {
		ceremony.CallScorer(ctx, projector.Scorer{Team: team.Team, Rank: team.Rank, Points: team.Points})
	}
	return ceremony
}
