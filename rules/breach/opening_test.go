package breach

import (
	"slices"
	"testing"

	"campref/rules"
)

// begin lets each seat choose the first organisation that is left.
func (g *game) begin() []rules.TeamID {
	var order []rules.TeamID
	for g.table().phase == PhaseChoose {
		order = append(order, g.table().toMove())
		g.move(g.table().legalMoves()[0])
	}
	return order
}

// sums has each seat's rolls for one purpose. Compared in order, they decide between any two seats.
func (g *game) sums(purpose StoryKind) map[rules.TeamID][]int {
	sums := map[rules.TeamID][]int{}
	for _, roll := range g.storyEntries(purpose) {
		sums[roll.Team] = append(sums[roll.Team], roll.Dice[0]+roll.Dice[1])
	}
	return sums
}

func TestTwoToFourPlay(t *testing.T) {
	for seats, want := range map[int]rules.Code{1: rules.Invalid, 2: "", 4: "", 5: rules.Invalid} {
		_, err := Kind.Prepare(rules.Setup{Teams: []string{"A", "B", "C", "D", "E"}[:seats]})
		equal(t, "the refusal", rules.CodeOf(err), want)
	}
}

func TestEveryoneStartsWith7000DollarsAndNoLevels(t *testing.T) {
	for _, seat := range newGame(t, 4, 1, smallPack()).view(1).Seats {
		equal(t, "a seat", seat, Seat{Team: seat.Team, Name: seat.Name, Money: 7000})
	}
}

func TestOrganisationsAreChosenFromTheHighestRollDownAndOnlyTheTiedRollAgain(t *testing.T) {
	ties := 0
	for seed := range int64(40) {
		g := newGame(t, 4, seed, smallPack())
		order, sums := g.begin(), g.sums(RolledToChoose)
		for i, team := range order {
			if i > 0 && slices.Compare(sums[order[i-1]], sums[team]) <= 0 {
				t.Fatalf("the rolls %v gave the order %v", sums, order)
			}
			tied := slices.ContainsFunc(order, func(other rules.TeamID) bool { return other != team && sums[other][0] == sums[team][0] })
			equal(t, "rolled again", len(sums[team]) > 1, tied)
			ties += len(sums[team]) - 1
		}
		for i, roll := range g.storyEntries(RolledToChoose) {
			equal(t, "marked as made after a tie", roll.AfterTie, i >= 4)
		}
	}
	equal(t, "some rolls were tied", ties > 0, true)
}

func TestOrganisationCanBeChosenOnce(t *testing.T) {
	g := newGame(t, 2, 1, smallPack())
	g.move(Move{Type: TypeChoose, Organisation: MI9})
	g.refuse(Move{Type: TypeChoose, Organisation: MI9}, "taken")
}

func TestHighestSecondRollStartsEveryRoundAndPlayGoesRoundInSeatOrder(t *testing.T) {
	for seed := range int64(20) {
		g := newGame(t, 4, seed, smallPack())
		g.begin()
		first, sums := g.table().toMove(), g.sums(RolledToStart)
		for i := range rules.TeamID(4) {
			team := (first+i-1)%4 + 1
			if team != first && slices.Compare(sums[first], sums[team]) <= 0 {
				t.Fatalf("after the rolls %v, seat %d starts", sums, first)
			}
			g.waitsFor(team, PhaseUpgrade)
			g.move(done)
		}
		g.waitsFor(first, PhaseRoll)
	}
}

func TestRoundOneIsUpgradesOnly(t *testing.T) {
	g := newGame(t, 2, 1, smallPack())
	g.begin()
	first := g.table().toMove()
	g.refuse(Move{Type: TypeRoll}, "phase")
	g.move(raise(Attack, physical), done)
	g.waitsFor(3-first, PhaseUpgrade)
	g.holds(first, 0, 0)
}

func TestEveryoneEvenAZINAIsDealtFourAndFourInRoundTwo(t *testing.T) {
	g := newGame(t, 4, 1, smallPack())
	g.begin()
	g.move(done, done, done, done)
	for team := range rules.TeamID(4) {
		g.holds(team+1, 4, 4)
	}
}

func TestDiceHaveSixEvenSides(t *testing.T) {
	dice, count := newDice(1), map[int]int{}
	for range 6000 {
		count[dice.one()]++
	}
	equal(t, "the number of faces", len(count), 6)
	for face := 1; face <= 6; face++ {
		// The standard deviation is 29.
		if count[face] < 880 || count[face] > 1120 {
			t.Errorf("%d came up %d times in 6000", face, count[face])
		}
	}
}
