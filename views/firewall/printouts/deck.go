package printouts

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	game "campref/rules/firewall"
)

// cardsPerSheet is four rows of four. A folded card takes two places.
const cardsPerSheet = 16

// printedCard is a card of the deck on paper.
type printedCard struct {
	colour game.Colour
	number int
}

// deck returns the cards, a sheet at a time. Each colour's numbers are shuffled, so that a printer's
// streak or a crooked cut tells nothing by its place. The order is the same whenever this game is
// printed, so that one spoilt sheet can be printed again.
func (k kit) deck(perSheet int) [][]printedCard {
	shuffle := rand.New(rand.NewPCG(uint64(k.CreatedAt), 0))
	var cards []printedCard
	for _, colour := range k.Colours {
		for _, number := range shuffle.Perm(k.MaxNumber + 1) {
			cards = append(cards, printedCard{colour, number})
		}
	}
	return slices.Collect(slices.Chunk(cards, perSheet))
}

// readsUpsideDown reports whether the card would show another number of the deck when turned round.
func (c printedCard) readsUpsideDown() bool { return c.number == 6 || c.number == 9 }

// brickwork covers a back of 36 by 52, so that the number does not show through against the sun.
var brickwork = func() string {
	var path strings.Builder
	for course := range 13 {
		fmt.Fprintf(&path, "M0 %dh36", 4*course)
		for x := 3 + 3*(course%2); x < 36; x += 6 {
			fmt.Fprintf(&path, "M%d %dv4", x, 4*course)
		}
	}
	return path.String()
}()
