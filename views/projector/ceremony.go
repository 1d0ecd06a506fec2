package projector

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"campref/views"
)

// Ceremony calls the teams from last place up. It is given only the teams that have been called.
type Ceremony struct {
	Title    string
	Tags     templ.Component // beside the title, if there are any
	Banner   templ.Component // over the question, if there is one
	Question string          // opens the ceremony
	Teams    int             // once so many are called, the podium shows
	Called   []Called
	Sparks   []Spark // what the fireworks are made of; without any there are none

	lastScorer *Scorer
}

// Called is a team whose place is known.
type Called struct {
	Rank    int
	Name    string
	Outcome string          // in a sentence
	Figure  string          // in a few words
	Why     string          // what puts it above the team called before
	Picture templ.Component // while it is called, if there is one
	Trophy  templ.Component // on the podium, if there is one
}

const podiumPlaces = 3

// fromFirst lists some called teams with the best first.
func fromFirst(called []Called) []Called {
	ranked := slices.Clone(called)
	slices.Reverse(ranked)
	return ranked
}

// podiumOf returns the teams on each tower, best first, and those below. Teams that share a place share a tower.
func podiumOf(called []Called) (towers [][]Called, rest []Called) {
	for _, team := range fromFirst(called) {
		switch last := len(towers) - 1; {
		case team.Rank > podiumPlaces:
			rest = append(rest, team)
		case last >= 0 && towers[last][0].Rank == team.Rank:
			towers[last] = append(towers[last], team)
		default:
			towers = append(towers, []Called{team})
		}
	}
	return towers, rest
}

// lastSharesPlace reports whether the team that was called last shares its place, with the team before or with
// teams still to come. Its rank tells which, since places run 1, 1, 3.
func (c Ceremony) lastSharesPlace() bool {
	last := len(c.Called) - 1
	rank := c.Called[last].Rank
	return rank < c.Teams-last || last > 0 && c.Called[last-1].Rank == rank
}

func sharedWords(ctx context.Context, rank int) string {
	if rank == 1 {
		return t(ctx, "place.shared.first")
	}
	return t(ctx, "place.shared")
}

// placeWords splits "3rd place" into what follows the numeral and the noun: "rd" and "place".
func placeWords(ctx context.Context, rank int) (ending, noun string) {
	words := strings.Fields(strings.TrimPrefix(views.Place(ctx, rank), strconv.Itoa(rank)))
	return words[0], strings.Join(words[1:], " ")
}
