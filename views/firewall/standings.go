package firewall

import (
	"context"
	"slices"
	"strconv"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/views"
	"campref/views/desk"
	"campref/views/firewall/cards"
	"campref/views/firewall/projector"
)

// lines are the standings with each team's row, and with its time if it has lost every card.
func (d *Desk) lines(ctx context.Context) []desk.Line {
	lines, ranking := make([]desk.Line, len(d.Teams)), d.ranking()
	for i, team := range d.Teams {
		lines[i] = desk.Line{Team: team.Team, Rank: team.Rank, Figure: strconv.Itoa(team.Unrevealed), Picture: cards.TeamWall(d.Settings, team.Standing, cards.Row(team.Row, cards.Secret))}
		if d.Behind.Unheard(team.ID) {
			lines[i].Rank, lines[i].Figure = 0, "?"
		} else if base, silent := d.Behind.Of(team.ID); silent {
			lines[i].Facts = projector.AsOf(base)
		} else if team.Unrevealed == 0 && team.HadCard() && !team.Dropped {
			lines[i].Facts = heldUntil(projector.ShortOutcome(ctx, team.Standing, ranking))
		}
	}
	return lines
}

// playStandings add what the organiser needs while the game is on: balances, closing counts and stations.
func (d *Desk) playStandings(ctx context.Context) desk.RankTable {
	standings := desk.RankTable{FigureTitle: t(ctx, "desk.faceDown"), PictureTitle: t(ctx, "desk.row"), Lines: d.lines(ctx)}
	for i, team := range d.Teams {
		line := &standings.Lines[i]
		line.Picture, line.Facts = rowWithNotes(d, team, line.Facts), balance(team)
		line.Menu = desk.StationMenu(d.Game.ID, d.page.StationOf(team.ID), teamActions(d, team.ID))
	}
	for _, station := range d.page.Stations {
		if station.Station == game.Vendor {
			standings.Others = append(standings.Others, desk.Line{
				Team:    rules.Team{Name: views.StationName(ctx, station.StationInfo)},
				Picture: desk.Text(t(ctx, "desk.sold", "Count", len(d.state.OfType(game.TypeSale)), "Deck", d.Settings.DeckSize())),
				Menu:    desk.StationMenu(d.Game.ID, station, nil),
			})
		}
	}
	return standings
}

// markedLines are lines with the winners marked, once the game has ended and no silent base could beat them.
func (d *Desk) markedLines(ctx context.Context) []desk.Line {
	lines := d.lines(ctx)
	for i := range lines {
		lines[i].Marked = d.Clock.State == rules.Ended && slices.Contains(d.Leading, d.Teams[i].ID)
	}
	return lines
}
