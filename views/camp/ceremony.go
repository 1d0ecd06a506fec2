package camp

import (
	"context"

	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
	"campref/views/projector"
)

// Presenter implements views.PresenterPages.
func (p pages) Presenter(name string) ([]views.Region, bool) {
	if name != "ceremony" {
		return nil, false
	}
	view := p.state.PublicView(p.ViewContext)
	return desk.Ceremony{
		Game: p.Game, Step: view.Ceremony.StepOrZero(), Held: p.state.CeremonyHeld(),
		Board: board(view), Curtain: projector.Curtain(projector.Ceremony{Title: view.Game.Name}),
	}.Regions(), true
}

func ceremonyOf(ctx context.Context, view game.PublicView) projector.Ceremony {
	ceremony := projector.Ceremony{Title: view.Game.Name, Question: t(ctx, "wall.question"), Teams: len(view.Teams), Sparks: projector.Stars}
	for _, team := range view.Ceremony.Called {
		ceremony.CallScorer(ctx, projector.Scorer{Team: team.Team, Rank: team.Rank, Points: team.Points})
	}
	return ceremony
}
