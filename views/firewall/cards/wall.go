package cards

import (
	"context"
	"strconv"

	game "campref/rules/firewall"
)

// Face is the way in which a card is drawn.
type Face string

// The faces, which are also the classes in wall.css.
const (
	Down   Face = "down"          // standing, with its symbol
	Shown  Face = "shown"         // standing, with its number
	Secret Face = "secret"        // Down, but with its number while the page's body has the class shows-secrets
	Turned Face = "turned"        // fallen, with its number
	Struck Face = "turned struck" // Turned a moment ago
)

// Card is a card to draw. Its number is not sent if its face is Down.
type Card struct {
	Colour game.Colour
	Number int
	Face   Face
}

func (c Card) fallen() bool { return c.Face == Turned || c.Face == Struck }

// label names a card to a screen reader, which is told no secret number.
func (c Card) label(ctx context.Context) string {
	colour := ColourName(ctx, c.Colour)
	switch {
	case c.fallen():
		return t(ctx, "wall.turned", "Colour", colour, "Number", c.Number)
	case c.Face == Shown:
		return colour + " " + strconv.Itoa(c.Number)
	default:
		return colour
	}
}

// OpenRow is a row as an onlooker sees it.
func OpenRow(row []game.OpenSlot) []Card {
	wall := make([]Card, len(row))
	for i, slot := range row {
		wall[i] = Card{Colour: slot.Colour, Face: Down}
		if slot.Number.Set {
			wall[i].Number, wall[i].Face = slot.Number.Value, Turned
		}
	}
	return wall
}

// Row is a row in which the cards that nobody has guessed have the given face.
func Row(row game.Row, standing Face) []Card {
	wall := make([]Card, len(row))
	for i, slot := range row {
		wall[i] = Card{Colour: slot.Colour, Number: slot.Number, Face: standing}
		if slot.Turned() {
			wall[i].Face = Turned
		}
	}
	return wall
}
