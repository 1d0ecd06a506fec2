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
	ceremony := desk.Ceremony{Game: p.Game, Step: view.Ceremony.StepOrZero(), Held: p.state.CeremonyHeld(), Board: p.board(view)}
	if !p.state.Settled(p.Now) {
		ceremony.Begin, ceremony.Warning = p.settleFirst(), p.settleFirst()
	}
	return ceremony.Regions()
}

func ceremonyOf(ctx context.Context, view game.PublicView) projector.Ceremony {
	ceremony := projector.Ceremony{Title: view.Game.Name, Question: t(ctx, "wall.question"), Teams: len(view.Teams), Sparks: projector.Stars}
	var below game.Standing
	for i, team := range view.Ceremony.Called {
		ceremony.CallScorer(ctx, projector.Scorer{Team: team.Team, Rank: team.Rank, Points: team.Points})
		switch called := &ceremony.Called[i]; {
		case team.Dropped:
			called.Figure, called.Why = t(ctx, "wall.left"), t(ctx, "wall.left.why")
		case i > 0 && !below.Dropped && below.Points == team.Points && below.Rank != team.Rank:
			called.Why = t(ctx, "wall.tiebreak", "Team", below.Name)
		}
		below = team
	}
	return ceremony
}
