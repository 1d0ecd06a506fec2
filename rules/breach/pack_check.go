package breach

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"campref/rules"
)

// Bounds of a pack.
const (
	MaxPack     = 1 << 20 // bytes
	MaxRounds   = 30
	packFormat  = "campref-pack"
	packVersion = 1
	eventCount  = 12
	largestDeck = 200
	largestSum  = 100_000
)

// ParsePack reads and checks a pack. A refusal names the place and the cause.
func ParsePack(file []byte) (*Pack, error) {
	file = bytes.TrimPrefix(file, []byte("\ufeff"))
	if !utf8.Valid(file) {
		return nil, packFault("encoding", "", "the file is not in UTF-8; save it so")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(file, new(json.RawMessage))); ok {
		line := strconv.Itoa(bytes.Count(file[:max(0, syntax.Offset-1)], []byte("\n")) + 1)
		return nil, packFault("syntax", line, "it is not valid JSON: "+syntax.Error())
	}

	pack := &Pack{}
	var parts struct{ HouseRules, Market json.RawMessage }
	var lists struct{ Attack, Defence, Events []json.RawMessage }
	object, err := rules.ParseObject(file, "a pack")
	if err != nil || object.Take("format", &pack.Format) != nil || pack.Format != packFormat {
		return nil, packFault("foreign", "", `it lacks "format": "`+packFormat+`"; start from the built-in pack`)
	}
	if object.Take("version", &pack.Version) != nil || pack.Version != packVersion {
		return nil, packFault("version", "version", "this campref reads version 1; upgrade it for a newer pack")
	}
	err = cmp.Or(
		at("", object.Require("houseRules", "attack", "defence", "market", "events")),
		at("", cmp.Or(object.Take("houseRules", &parts.HouseRules), object.Take("market", &parts.Market))),
		at("", object.Decode(&lists, "attack", "defence", "events")),
	)
	if err != nil {
		return nil, err
	}
	return pack, cmp.Or(
		readPart("houseRules", parts.HouseRules, &pack.House,
			[]string{"damagePerPoint", "pricePerPoint", "attacksPerTurn", "respite", "roundLimit"}, "aptDamage"),
		readDeck("attack", lists.Attack, &pack.Attack),
		readDeck("defence", lists.Defence, &pack.Defence),
		readPart("market", parts.Market, &pack.Market, []string{"apt", "awareness"}),
		readEvents(lists.Events, &pack.Events),
	)
}

// packFault says what is wrong where. The place of a fault of syntax is a line.
func packFault(kind, place, cause string) error {
	where := place
	if kind == "syntax" {
		where = "line " + place
	}
	if where != "" {
		where = " at " + where
	}
	return rules.Errorf(rules.Invalid, "the pack is faulty%s: %s", where, cause).
		Because("pack."+kind, "Place", cmp.Or(place, "/"), "Reason", cause)
}

func at(place string, err error) error {
	if err == nil {
		return nil
	}
	return packFault("value", place, err.Error())
}

func readPart(place string, data []byte, part interface{ check() error }, required []string, optional ...string) error {
	object, err := rules.ParseObject(data, "it")
	if err == nil {
		err = cmp.Or(object.Decode(part, slices.Concat(required, optional)...), object.Require(required...))
	}
	if err == nil {
		err = part.check()
	}
	return at(place, err)
}

func readDeck(name string, list []json.RawMessage, deck *[]Design) error {
	size := 0
	*deck = make([]Design, len(list))
	for i, data := range list {
		design := &(*deck)[i]
		if err := readPart(nth(name, i), data, design, []string{"category", "value", "copies", "name"}, "text"); err != nil {
			return err
		}
		size += design.Copies
	}
	// The opening deal to four players must not cause a tax.
	return at(name, rules.CheckRange("copies in all", size, 4*OpeningDeal, largestDeck))
}

func readEvents(list []json.RawMessage, events *[]Event) error {
	if len(list) != eventCount {
		return at("events", fmt.Errorf("the rules need %d events, not %d", eventCount, len(list)))
	}
	*events = make([]Event, len(list))
	for i, data := range list {
		err := readPart(nth("events", i), data, &(*events)[i], []string{"name"},
			"text", "everyone", "money", "level", "side", "category", "cards")
		if err != nil {
			return err
		}
	}
	return nil
}

// nth counts from 1, as the organiser will.
func nth(list string, index int) string { return fmt.Sprintf("%s #%d", list, index+1) }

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
