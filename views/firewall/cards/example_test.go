package cards

import (
	"slices"
	"testing"

	game "campref/rules/firewall"
)

func TestTheRulesSheetsExamplesAreTrueOfEveryDeck(t *testing.T) {
	for colours := game.MinColours; colours <= game.MaxColours; colours++ {
		for highest := game.MinHighest; highest <= game.MaxHighest; highest++ {
			settings := game.Settings{MaxNumber: highest}
			for i := range colours {
				settings.Colours = append(settings.Colours, game.Colour(rune('a'+i)))
			}
			row, rivals := ExampleRow(settings), ExampleRivals(settings)
			for _, row := range [][]game.Card{row, rivals[0], rivals[1]} {
				before := -1
				for _, card := range row {
					if settings.Order(card) <= before || card.Number > highest {
						t.Fatalf("%d colours to %d: %v is no row", colours, highest, row)
					}
					before = settings.Order(card)
				}
			}
			var fitting []int
			for number := range highest + 1 {
				order := settings.Order(game.Card{Colour: row[Guessed].Colour, Number: number})
				if settings.Order(row[Guessed-1]) <= order && order <= settings.Order(row[Guessed+1]) {
					fitting = append(fitting, number)
				}
			}
			if !slices.Equal(fitting, []int{row[Guessed].Number}) {
				t.Errorf("%d colours to %d: %v fit the guessed card of %v", colours, highest, fitting, row)
			}
		}
	}
}
