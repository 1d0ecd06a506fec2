package camp

import (
	"slices"
	"testing"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views/i18n"
)

func TestScoresAreReadWithEitherDecimalMarkAndTimesAsMinutesAndSeconds(t *testing.T) {
	for unit, cases := range map[game.Unit]map[string]rules.Points{
		game.Number:  {"2,5": 250, "2.5": 250, "−3": -300, "+1": 100, ",07": 7, "1000000": rules.MaxPoints},
		game.Seconds: {"2:05": 12500, "0:09,5": 950, "75:00": 450000, "1:02:03": 372300, "45": 4500, "-0:30": -3000},
	} {
		for typed, want := range cases {
			if got, err := readScore(typed, unit); got != want || err != nil {
				t.Errorf("%q is read as %v, %v, want %v", typed, got, err, want)
			}
			for _, language := range i18n.Languages {
				shown := scoreText(i18n.With(t.Context(), language), want, unit)
				if got, _ := readScore(shown, unit); got != want {
					t.Errorf("%v is shown as %q, which is read as %v", want, shown, got)
				}
			}
		}
	}
	for unit, cases := range map[game.Unit][]string{
		game.Number:  {"", "x", "2:05", "1,234", "1e3", "NaN", "1000000.01", "1 2"},
		game.Seconds: {"2:5", "2:60", ":30", "999:00:00"},
	} {
		for _, typed := range cases {
			if got, err := readScore(typed, unit); err == nil {
				t.Errorf("%q is read as %v, want a refusal", typed, got)
			}
		}
	}
}

func TestPrizesMayBeSeparatedBySpacesCommasOrSemicolons(t *testing.T) {
	for typed, want := range map[string][]rules.Points{
		"10 8 2,5": {1000, 800, 250}, "10, 8, 2.5": {1000, 800, 250}, "10,8,6": {1000, 800, 600}, "3;1,5": {300, 150}, " ": nil,
	} {
		if got, err := readPrizes(typed); !slices.Equal(got, want) || err != nil {
			t.Errorf("%q is read as %v, %v, want %v", typed, got, err, want)
		}
	}
}
