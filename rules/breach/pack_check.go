package breach

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"campref/rules"
)

func (h *HouseRules) check() error {
	if players := slices.Sorted(maps.Keys(h.DamagePerPoint)); !slices.Equal(players, []string{"2", "3", "4"}) {
		return errors.New(`"damagePerPoint" needs a sum for each of "2", "3" and "4" players`)
	}
	sums := slices.Sorted(maps.Values(h.DamagePerPoint))
	return cmp.Or(
		rules.CheckRange("damagePerPoint", sums[0], 1, largestSum),
		rules.CheckRange("damagePerPoint", sums[2], 1, largestSum),
		rules.CheckRange("aptDamage", h.APTDamage, 0, largestSum),
		rules.CheckRange("pricePerPoint", h.PricePerPoint, 0, largestSum),
		rules.CheckRange("attacksPerTurn", h.AttacksPerTurn, 1, 3),
		rules.CheckRange("roundLimit", h.RoundLimit, 2, MaxRounds),
	)
}

func (m *Market) check() error {
	return cmp.Or(rules.CheckRange("apt", m.APT, 0, 50), rules.CheckRange("awareness", m.Awareness, 0, 50))
}

func (d *Design) check() error {
	return cmp.Or(
		checkChoice("category", d.Category, Categories),
		rules.CheckRange("value", d.Value, 1, 9),
		rules.CheckRange("copies", d.Copies, 1, largestDeck),
		checkWording(d.Name, d.Text),
	)
}

func (e *Event) check() error {
	err := cmp.Or(
		rules.CheckRange("money", e.Money, -largestSum, largestSum),
		rules.CheckRange("level", e.Level, -TopLevel, TopLevel),
		rules.CheckRange("cards", e.Cards, -HandLimit, HandLimit),
		checkWording(e.Name, e.Text),
	)
	if e.Money == 0 && e.Level == 0 && e.Cards == 0 {
		return errors.New(`it does nothing; give it "money", "level" or "cards"`)
	}
	if e.Level != 0 || e.Cards > 0 || e.Side != "" {
		err = cmp.Or(err, checkChoice("side", e.Side, []Side{Attack, Defence}))
	}
	if e.Level != 0 || e.Category != "" {
		err = cmp.Or(err, checkChoice("category", e.Category, Categories))
	}
	return err
}

func checkWording(name, text Text) error {
	const longestText, mostLanguages = 200, 8
	if strings.TrimSpace(name.In("")) == "" {
		return errors.New(`"name" is blank`)
	}
	longer := func(wording Text, limit int) bool {
		return len(wording) > mostLanguages || slices.ContainsFunc(slices.Collect(maps.Keys(wording)), func(code string) bool {
			return len(code) > 8 || utf8.RuneCountInString(wording[code]) > limit
		})
	}
	if longer(name, rules.MaxNameLength) || longer(text, longestText) {
		return fmt.Errorf(`"name" may have %d characters and "text" %d, in up to %d languages`,
			rules.MaxNameLength, longestText, mostLanguages)
	}
	return nil
}

func checkChoice[T ~string](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return rules.Errorf(rules.Invalid, "%q must be one of %q, not %s", name, choices, rules.Quote(string(value)))
	}
	return nil
}
