package breach

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"campref/rules"
)

func (h *HouseRules) check() error {
	if players := slices.Sorted(maps.Keys(h.DamagePerPoint)); !slices.Equal(players, []string{"2", "3", "4"}) {
		return rules.Errorf(rules.Invalid, `"damagePerPoint" needs a sum for each of "2", "3" and "4" players`).
			Because("pack.damage")
	}
	sums := slices.Sorted(maps.Values(h.DamagePerPoint))
	return cmp.Or(
		checkField("damagePerPoint", sums[0], 1, largestSum),
		checkField("damagePerPoint", sums[2], 1, largestSum),
		checkField("aptDamage", h.APTDamage, 0, largestSum),
		checkField("pricePerPoint", h.PricePerPoint, 0, largestSum),
		checkField("attacksPerTurn", h.AttacksPerTurn, 1, 3),
		checkField("roundLimit", h.RoundLimit, 2, MaxRounds),
	)
}

func (m *Market) check() error {
	return cmp.Or(checkField("apt", m.APT, 0, 50), checkField("awareness", m.Awareness, 0, 50))
}

func (d *CardDesign) check() error {
	return cmp.Or(
		rules.CheckChoice("category", d.Category, Categories),
		checkField("value", d.Value, 1, 9),
		checkField("copies", d.Copies, 1, largestDeck),
		checkWording(d.Name, d.Text),
	)
}

func (e *Event) check() error {
	err := cmp.Or(
		checkField("money", e.Money, -largestSum, largestSum),
		checkField("level", e.Level, -TopLevel, TopLevel),
		checkField("cards", e.Cards, -HandLimit, HandLimit),
		checkWording(e.Name, e.Text),
	)
	if e.Money == 0 && e.Level == 0 && e.Cards == 0 {
		return rules.Errorf(rules.Invalid, `it does nothing; give it "money", "level" or "cards"`).Because("pack.idle")
	}
	if e.Level != 0 || e.Cards > 0 || e.Side != "" {
		err = cmp.Or(err, rules.CheckChoice("side", e.Side, []Side{Attack, Defence}))
	}
	if e.Level != 0 || e.Category != "" {
		err = cmp.Or(err, rules.CheckChoice("category", e.Category, Categories))
	}
	return err
}

func checkWording(name, text Text) error {
	const longestText, mostLanguages = 200, 8
	if strings.TrimSpace(name.In("")) == "" {
		return rules.Errorf(rules.Invalid, `"name" is blank`).Because("pack.blank")
	}
	longer := func(wording Text, limit int) bool {
		return len(wording) > mostLanguages || slices.ContainsFunc(slices.Collect(maps.Keys(wording)), func(code string) bool {
			return len(code) > 8 || utf8.RuneCountInString(wording[code]) > limit
		})
	}
	if longer(name, rules.MaxNameLength) || longer(text, longestText) {
		return rules.Errorf(rules.Invalid, `"name" may have %d characters and "text" %d, in up to %d languages`,
			rules.MaxNameLength, longestText, mostLanguages).
			Because("pack.long", "Name", rules.MaxNameLength, "Text", longestText, "Languages", mostLanguages)
	}
	return nil
}
