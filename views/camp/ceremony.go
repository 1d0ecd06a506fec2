package camp

import (
	"context"
	"net/url"

	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
	"campref/views/projector"
)

func (p pages) ceremony(url.Values) []views.Region {
	view := p.state.PublicView(p.ViewContext)
	return desk.Ceremony{Game: p.Game, Step: view.Ceremony.StepOrZero(), Held: p.state.CeremonyHeld(), Board: board(view)}.Regions()
}

func ceremonyOf(ctx context.Context, view game.PublicView) projector.Ceremony {
	ceremony := projector.Ceremony{Title: view.Game.Name, Question: t(ctx, "wall.question"), Teams: len(view.Teams), Sparks: projector.Stars}
	for _, team := range view.Ceremony.Called {
		ceremony.CallScorer(ctx, projector.Scorer{Team: team.Team, Rank: team.Rank, Points: team.Points})
	}
	return ceremony
}
