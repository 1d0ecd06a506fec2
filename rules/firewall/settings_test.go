package firewall_test

import (
	"fmt"
	"strings"
	"testing"

	"campref/rules"
	"campref/rules/firewall"
)

func prepare(settings string) error {
	_, err := firewall.Kind.Prepare(rules.Setup{Teams: numberedTeams(2), Settings: []byte(settings)})
	return err
}

func TestDefaultsAreTheGameOfTheRules(t *testing.T) {
	settings := newGame(t, `{}`).state().Settings
	expect(t, "colours", fmt.Sprint(settings.Colours), "[yellow orange red green blue violet]")
	expect(t, "amounts", fmt.Sprint(settings.Credits, settings.ShortCircuiters, settings.BonusAttempts), "3 3 3")
	expect(t, "cards in the deck", settings.DeckSize(), 6*12)
}

func TestSettingsAreAcceptedUpToTheirBoundsAndNoFurther(t *testing.T) {
	for name, bounds := range map[string][2]int{
		"minutes": {0, 1440}, "freezeMinutes": {0, 1440}, "maxNumber": {3, 19},
		"credits": {0, 99}, "shortCircuiters": {0, 99}, "bonusAttempts": {0, 99},
	} {
		low, high := bounds[0], bounds[1]
		for value, want := range map[int]rules.Code{low - 1: rules.Invalid, low: "", high: "", high + 1: rules.Invalid} {
			err := prepare(fmt.Sprintf(`{%q:%d}`, name, value))
			expect(t, fmt.Sprint(name, " ", value), rules.CodeOf(err), want)
		}
	}
}

func TestFaultySettingsAreRefusedWithTheirCause(t *testing.T) {
	for settings, cause := range map[string]string{
		`{"colours":[]}`:      "2 to 10 colours",
		`{"colours":["red"]}`: "2 to 10 colours",
		`{"colours":["a","b","c","d","e","f","g","h","i","j","k"]}`: "2 to 10 colours",
		`{"colours":["red","Red "]}`:                                "used twice",
		`{"colours":["red",null]}`:                                  "blank",
		`{"colours":"red"}`:                                         "a list",
		`{"shades":["#ffffff"]}`:                                    "shades",
		`{"colours":["a","b"],"shades":["#ffffff","url(x)"]}`:       "shades",
		`{"credits":1.5}`:                                           "whole number",
		`{"Credits":1}`:                                             "does not belong",
		`[]`:                                                        "object",
	} {
		if err := prepare(settings); rules.CodeOf(err) != rules.Invalid || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want a refusal that says %q", settings, err, cause)
		}
	}
}

func TestOwnColoursGetShadesThatKnownColoursDoNotUse(t *testing.T) {
	settings := newGame(t, `{"colours":[" zlatá ","Yellow"]}`).state().Settings
	expect(t, "colours", fmt.Sprint(settings.Colours), "[zlatá Yellow]")
	expect(t, "shade of yellow", settings.Shades[1], firewall.Palette[0].Shade)
	expect(t, "first spare shade", settings.Shades[0], firewall.Palette[1].Shade)
}

func TestGameHasTwoToTwentyFourTeams(t *testing.T) {
	for teams, want := range map[int]rules.Code{1: rules.Invalid, 2: "", 24: "", 25: rules.Invalid} {
		_, err := firewall.Kind.Prepare(rules.Setup{Teams: numberedTeams(teams)})
		expect(t, fmt.Sprint(teams, " teams"), rules.CodeOf(err), want)
	}
}
