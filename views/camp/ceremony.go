package camp

import (
	"context"

	game "campref/rules/camp"
	"campref/views"
	"campref/views/desk"
	"campref/views/projector"
)

// stars are the fireworks of a camp's ceremony.
var stars = []projector.Spark{{Path: star, Shade: "#ffd21f"}, {Path: star, Shade: "#ff8a1f"}, {Path: star, Shade: "#f8f4ea"}}

const star = "m12 1 3.2 7.4 7.8.8-6 5.2 1.8 7.8L12 18l-6.8 4.2L7 14.4 1 9.2l7.8-.8z"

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
	ceremony := projector.Ceremony{Title: view.Game.Name, Question: t(ctx, "wall.question"), Teams: len(view.Teams), Sparks: stars}
	for i, team := range view.Ceremony.Called {
		called := projector.Called{Rank: team.Rank, Name: team.Name, Outcome: views.Points(ctx, team.Points), Figure: views.Points(ctx, team.Points)}
		switch below := view.Ceremony.Called[max(i-1, 0)]; {
		case i == 0 || below.Dropped:
		case below.Rank == team.Rank:
			called.Why = t(ctx, "ceremony.why.shared", "Team", below.Name, "Rank", called.Rank)
		default:
			called.Why = t(ctx, "wall.ahead", "Points", views.Points(ctx, team.Points-below.Points), "Team", below.Name)
		}
		ceremony.Called = append(ceremony.Called, called)
	}
	return ceremony
}
