package rules

import (
	"slices"
	"strconv"
)

// Ranking is a game's result in the form that all games share. Result sheets, diplomas, spreadsheets and
// the command line are made from it.
type Ranking struct {
	Final bool
	// Public is set once everyone may know the winner: nothing is frozen, or the ceremony has called them.
	Public  bool
	Columns []Column
	Places  []Place // in rank order
	// Entered has, for a camp, the ranks with which it counts each of its games.
	Entered map[GameID][]Optional[int]
}

// Winners lists the teams in first place.
func (r Ranking) Winners() (winners []TeamID) {
	for _, place := range r.Places {
		if place.Rank == 1 {
			winners = append(winners, place.ID)
		}
	}
	return winners
}

// Ranks gives each team's rank.
func (r Ranking) Ranks() map[TeamID]int {
	ranks := map[TeamID]int{}
	for _, place := range r.Places {
		ranks[place.ID] = place.Rank
	}
	return ranks
}

// Column names one of a game's own figures, such as the money that a player has left.
type Column struct {
	Name string // a spreadsheet's heading is the message column.NAME
	// Heading is for the terminal, which leaves out a column without one.
	Heading string
}

// Place is how one team finished.
type Place struct {
	Team
	Rank    int
	Absent  bool   // nobody of it took part, so its rank earns nothing
	Figures []Cell // one for each column
}

// Cell is one value of a table. The zero Cell is blank.
type Cell struct {
	Text   string
	Number Optional[float64]
	// IsTime marks a Text with readings of a clock, such as "25:10".
	IsTime bool
	// Message names a translation that pages and spreadsheets show in place of Text.
	Message string
}

// TextCell returns a cell that stays text in a spreadsheet, whatever it looks like.
func TextCell[T ~string](text T) Cell { return Cell{Text: string(text)} }

// TimeCell returns a cell with readings of a clock.
func TimeCell(text string) Cell { return Cell{Text: text, IsTime: true} }

// NumberCell returns a cell with a number.
func NumberCell[N ~int | ~int64 | ~float64](number N) Cell {
	return Cell{Number: Some(float64(number))}
}

// OptionalCell returns a cell with a number, or a blank one.
func OptionalCell[N ~int | ~int64](number Optional[N]) Cell {
	return Cell{Number: Optional[float64]{Value: float64(number.Value), Set: number.Set}}
}

// String gives the cell as plain text.
func (c Cell) String() string {
	if c.Number.Set {
		return strconv.FormatFloat(c.Number.Value, 'f', -1, 64)
	}
	return c.Text
}

// Rank sorts teams that come in setup order, and sets the rank of each. Teams of which neither is
// ahead share a rank and keep their order, and the next rank is skipped: 1, 1, 3.
func Rank[T any](teams []T, ahead func(a, b T) int, rankOf func(*T) *int) {
	slices.SortStableFunc(teams, ahead)
	for i := range teams {
		*rankOf(&teams[i]) = i + 1
		if i > 0 && ahead(teams[i-1], teams[i]) == 0 {
			*rankOf(&teams[i]) = *rankOf(&teams[i-1])
		}
	}
}
