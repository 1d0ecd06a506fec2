package breach

import (
	"cmp"

	"campref/rules"
)

// Standings is the ranking at one moment, as the API sends it.
type Standings struct {
	State       rules.Stage  `json:"state"`
	Clock       rules.Millis `json:"clock"`
	Frozen      bool         `json:"frozen"`      // never
	Provisional bool         `json:"provisional"` // never
	Teams       []Standing   `json:"teams"`
}

// Standing is one player's place.
type Standing struct {
	rules.Team
	Rank         int                          `json:"rank"`
	Organisation rules.Optional[Organisation] `json:"organisation"`
	Money        int                          `json:"money"`
	Out          bool                         `json:"out"`
}

// Standings implements rules.State.
func (s *State) Standings(_ rules.Station, now rules.Stamp) any {
	return Standings{State: s.Stage(now), Clock: s.clockAt(now), Teams: s.Places()}
}

// Places puts the richest first, and the ruined last by the money that they had before. Equal money
// shares a rank.
func (s *State) Places() []Standing {
	ahead := func(a, b Standing) int {
		worth := func(team Standing) (int, int) {
			if team.Out {
				return -1, s.table.player(team.ID).moneyBeforeRuin
			}
			return team.Money, 0
		}
		moneyA, beforeA := worth(a)
		moneyB, beforeB := worth(b)
		return cmp.Or(cmp.Compare(moneyB, moneyA), cmp.Compare(beforeB, beforeA))
	}
	ranking := make([]Standing, len(s.Teams))
	for i, p := range s.table.players {
		ranking[i] = Standing{Team: s.Teams[i], Organisation: p.chosen(), Money: p.money, Out: p.ruined}
	}
	rules.Rank(ranking, ahead, func(team *Standing) *int { return &team.Rank })
	return ranking
}

func (p *player) chosen() rules.Optional[Organisation] {
	return rules.Optional[Organisation]{Value: p.organisation, Set: p.organisation != ""}
}

// Ranking implements rules.State.
func (s *State) Ranking(now rules.Stamp) rules.Ranking {
	ranking := rules.Ranking{Final: s.Settled(now), Public: true, Columns: []rules.Column{
		{Name: "organisation", Heading: "Organisation"}, {Name: "money", Heading: "Money"}, {Name: "state", Heading: "Ruined"},
	}}
	for _, team := range s.Places() {
		var ruined rules.Cell
		if team.Out {
			ruined = rules.Cell{Text: "yes", Message: "breach.ruined"}
		}
		figures := []rules.Cell{rules.TextCell(team.Organisation.Value), rules.NumberCell(team.Money), ruined}
		ranking.Places = append(ranking.Places, rules.Place{Team: team.Team, Rank: team.Rank, Figures: figures})
	}
	return ranking
}
