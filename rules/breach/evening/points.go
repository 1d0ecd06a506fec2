package evening

import (
	"cmp"

	"campref/rules"
)

// pointsAt is what a seat earns for the opponents that it beat.
func pointsAt(ranks []rules.Optional[int], seat int) rules.Points {
	beaten, tied := 0, 0
	for other, rank := range ranks {
		switch {
		case other == seat || !rank.Set:
		case rank.Value > ranks[seat].Value:
			beaten++
		case rank.Value == ranks[seat].Value:
			tied++
		}
	}
	return rules.ShareBeaten(beaten, tied, countSet(ranks)-1)
}

// Finisher is a player whose table has a result.
type Finisher struct {
	Player
	Table  int
	Place  int // at that table
	Rank   int // among all the players
	Points rules.Points
	Money  rules.Optional[int]
}

// finishers ranks the players by their points, and then by their money. Money that was not noted comes last.
func finishers(tables []Table) (players []Finisher) {
	for _, table := range tables {
		for i, seat := range table.Seats {
			if points, counts := table.Points(i); counts {
				players = append(players, Finisher{Player: seat.Player, Table: table.Number, Place: table.Result.Ranks[i].Value, Points: points, Money: table.Money(i)})
			}
		}
	}
	ahead := func(a, b Finisher) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Money.Or(-1), a.Money.Or(-1)))
	}
	rules.Rank(players, ahead, func(player *Finisher) *int { return &player.Rank })
	return players
}

// Standing is one team's place.
type Standing struct {
	rules.Team
	Rank int `json:"rank"`
	// Points is the mean of its players' points, so that a large team has no advantage. It is rounded to the
	// hundredth that pages show, and teams are ranked by what is shown.
	Points  rules.Points `json:"points"`
	Players int          `json:"players"` // who have a result
}

// standings puts the teams without a result after the other teams, and before the teams that have left.
func standings(setup rules.Setup, players []Finisher) []Standing {
	teams := make([]Standing, len(setup.Teams))
	for _, player := range players {
		teams[player.Team.Index()].Points += player.Points
		teams[player.Team.Index()].Players++
	}
	for i, team := range setup.TeamList() {
		teams[i].Team, teams[i].Points = team, teams[i].Points.DividedBy(max(1, teams[i].Players))
	}
	ahead := func(a, b Standing) int {
		return cmp.Or(rules.DroppedLast(a.Team, b.Team), min(1, b.Players)-min(1, a.Players), cmp.Compare(b.Points, a.Points))
	}
	rules.Rank(teams, ahead, func(team *Standing) *int { return &team.Rank })
	return teams
}
