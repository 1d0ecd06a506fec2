package camp

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"campref/rules"
	game "campref/rules/camp"
	"campref/views/i18n"
)

func TestWhatTheDeskShowsIsReadBackWithoutAQuestion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx := i18n.With(t.Context(), rapid.SampledFrom(i18n.Languages).Draw(t, "language"))
		values := rapid.SliceOfN(rapid.Map(rapid.Int64Range(-int64(rules.MaxPoints), int64(rules.MaxPoints)), func(n int64) rules.Points {
			return rules.Points(n)
		}), 1, 3).Draw(t, "values")
		for _, unit := range []game.Unit{game.Number, game.Seconds} {
			shown := scoreText(ctx, values[0], unit)
			if got, err := game.ReadValue(shown, unit); !slices.Equal(got, values[:1]) {
				t.Errorf("%v is shown as %q, which is read as %v, %v", values[0], shown, got, err)
			}
		}
		shown := prizesText(ctx, values)
		if got, err := game.ReadPrizes(shown); len(got) != 1 || !slices.Equal(got[0], values) {
			t.Errorf("%v are shown as %q, which is read as %v, %v", values, shown, got, err)
		}
	})
}
