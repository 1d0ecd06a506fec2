package evening

import (
	"cmp"
	"fmt"
	"slices"

	"campref/rules"
	"campref/rules/breach"
)

// maxMoney is more than any pack lets a player gain.
const maxMoney = 1_000_000_000

// firstWithAttacks is the round in which cards are dealt.
const firstWithAttacks = 2

// Collect returns the record of how a table's game has ended, if the game has a result. The record's id is the same
// each time. The first round has no attacks, so a game that ends in that round says nothing of who
// played best: that table has played on paper, or not at all.
func (*State) Collect(table int, played *breach.State) (rules.Draft, bool) {
	game := played.PublicView(rules.ViewContext{})
	if game.State != rules.Ended || game.Round < firstWithAttacks {
		return rules.Draft{}, false
	}
	seats := len(game.Teams)
	result := Fields{Table: rules.Some(table), Ranks: make([]rules.Optional[int], seats), Money: make([]rules.Optional[int], seats), Collected: rules.Some(true)}
	for _, place := range game.Teams {
		result.Ranks[place.ID.Index()], result.Money[place.ID.Index()] = rules.Some(place.Rank), rules.Some(place.Money)
	}
	return rules.Draft{ID: rules.RecordID(fmt.Sprint("collected-", table)), Type: TypeResult, Fields: result}, true
}

// checkPlaces refuses a table's result that is incomplete or contradicts itself. A result without any rank says that
// the table did not play.
func checkPlaces(ranks, money []rules.Optional[int], seats int) error {
	outside := func(low, high int) func(rules.Optional[int]) bool {
		return func(value rules.Optional[int]) bool { return value.Or(low) < low || value.Value > high }
	}
	switch {
	case len(ranks) != seats || slices.ContainsFunc(ranks, outside(1, seats)):
		return rules.Errorf(rules.Invalid, `"ranks" needs a rank from 1 to %d, or null, for each of the %d seats`, seats, seats).
			Because("evening.rank", "High", seats)
	case money != nil && len(money) != seats || slices.ContainsFunc(money, outside(0, maxMoney)):
		return rules.Errorf(rules.Invalid, `"money" needs a sum from 0 to %d, or null, for each of the %d seats`, maxMoney, seats).
			Because("evening.money")
	case countSet(ranks) == 1:
		return rules.Errorf(rules.Invalid, "a result needs at least two ranks, or none if the table did not play").Because("evening.oneRank")
	}
	for i, richer := range money {
		for j, poorer := range money {
			if poorer.Set && richer.Value > poorer.Value && ranks[j].Set && ranks[i].Value > ranks[j].Value {
				return rules.Errorf(rules.Invalid, "seat %d has more money than seat %d, and a worse rank", i+1, j+1).Because("evening.richer")
			}
		}
	}
	return nil
}

// Doubt names two seats, by their indexes, whose places are not those that their money gives.
type Doubt struct {
	Seats [2]int
	Money [2]int
	// OfGame is set if no money was typed, and the sums are those of the table's game.
	OfGame bool
}

// Doubts lists what may be a slip in a table's typed result. It is not refused, because a table may have settled a tie
// by itself, or gone on with paper. Players who are bankrupt may have any places among themselves.
func (s *State) Doubts(number int) (doubts []Doubt) {
	table := s.Tables[number-1]
	if !table.Typed() {
		return nil
	}
	ranks, money, ofGame := table.Result.Ranks, table.Result.Money, false
	if countSet(money) == 0 && len(s.Games) >= number && s.Games[number-1].State != nil {
		money, ofGame = moneyAfterAttacks(s.Games[number-1].State), true
	}
	for i, first := range money {
		for j, second := range money[:i] {
			known := first.Set && second.Set && ranks[i].Set && ranks[j].Set && first.Value+second.Value > 0
			if known && cmp.Compare(ranks[i].Value, ranks[j].Value) != cmp.Compare(second.Value, first.Value) {
				doubts = append(doubts, Doubt{Seats: [2]int{j, i}, Money: [2]int{second.Value, first.Value}, OfGame: ofGame})
			}
		}
	}
	return doubts
}

// moneyAfterAttacks is nil for a game that has not got past its first round.
func moneyAfterAttacks(played *breach.State) (money []rules.Optional[int]) {
	if game := played.PublicView(rules.ViewContext{}); game.Round >= firstWithAttacks {
		for _, seat := range game.Seats {
			money = append(money, rules.Some(seat.Money))
		}
	}
	return money
}

func countSet(values []rules.Optional[int]) (count int) {
	for _, value := range values {
		if value.Set {
			count++
		}
	}
	return count
}

// result returns the record that counts for a table: the latest that was typed in, or else its game's own.
func (s *State) result(table int) (counts *Entry) {
	for _, entry := range s.results {
		if entry.Table.Value == table && (counts == nil || counts.Collected.Value || !entry.Collected.Value) {
			counts = entry
		}
	}
	return counts
}
