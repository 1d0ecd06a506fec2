package debrief

import (
	"slices"
	"testing"

	"campref/rules"
	game "campref/rules/firewall"
	"campref/rules/firewall/debrief"
)

func TestACardsBandRisesWhenACardThatOutlastsItArrives(t *testing.T) {
	got := chart{top: 2, length: 100}.bands([]debrief.CardTimes{
		{Card: game.Card{Colour: "red"}, Arrived: 10, Turned: rules.Some[rules.Millis](60)},
		{Card: game.Card{Colour: "blue"}, Arrived: 30},
	})
	want := []band{
		{"blue", "M30.00 100.00H100.00V50.00H30.00Z"},
		{"red", "M10.00 100.00H30.00V50.00H10.00ZM30.00 50.00H60.00V0.00H30.00Z"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
