package breach

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	// Windows editors write UTF-8 and UTF-16 with a byte order mark.
	file, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(file) {
		return nil, packFault("", "the file is not in UTF-8; save it so").Because("pack.encoding")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(file, new(json.RawMessage))); ok {
		line, _ := rules.Position(file, syntax.Offset)
		return nil, packFault("line "+strconv.Itoa(line), "it is not valid JSON: "+syntax.Error()).Because("pack.syntax", "Line", line)
	}

	pack := &Pack{Version: packVersion}
	var parts struct{ HouseRules, Market json.RawMessage }
	var lists struct{ Attack, Defence, Events []json.RawMessage }
	object, err := rules.ParseObject(file, "a pack")
	if err != nil || object.Take("format", &pack.Format) != nil || pack.Format != packFormat {
		return nil, packFault("", `it lacks "format": "`+packFormat+`"; start from the built-in pack`).Because("pack.foreign")
	}
	err = cmp.Or(
		takeVersion(object),
		faultAt("", requireFields(object, "houseRules", "attack", "defence", "market", "events")),
		faultAt("", cmp.Or(object.Take("houseRules", &parts.HouseRules), object.Take("market", &parts.Market))),
		faultAt("", decodeFields(object, &lists, "attack", "defence", "events")),
	)
	if err != nil {
		return nil, err
	}
	err = cmp.Or(
		readPart("houseRules", parts.HouseRules, &pack.House,
			[]string{"damagePerPoint", "pricePerPoint", "attacksPerTurn", "respite", "roundLimit"}, "aptDamage"),
		readDeck("attack", lists.Attack, &pack.Attack),
		readDeck("defence", lists.Defence, &pack.Defence),
		readPart("market", parts.Market, &pack.Market, []string{"apt", "awareness"}),
		readEvents(lists.Events, &pack.Events),
	)
	if err != nil {
		return nil, err
	}
	return pack, nil
}

// takeVersion accepts the version however it is spelled: 1, 1.0 or "1".
func takeVersion(object rules.Object) error {
	var spelled json.Number
	err := object.Take("version", &spelled)
	switch version, _ := spelled.Float64(); {
	case err != nil || version < packVersion:
		return packFault("", `the field "version" must be 1`).Because("pack.noVersion")
	case version > packVersion:
		return packFault("version", "this campref reads version 1; upgrade it for a newer pack").Because("pack.version")
	}
	return nil
}

func readPart(place string, data []byte, part interface{ check() error }, required []string, optional ...string) error {
	object, err := rules.ParseObject(data, "it")
	if err != nil {
		return faultAt(place, asInvalid(err).Because("pack.object"))
	}
	err = cmp.Or(decodeFields(object, part, slices.Concat(required, optional)...), requireFields(object, required...))
	if err == nil {
		err = part.check()
	}
	return faultAt(place, err)
}

func readDeck(name string, list []json.RawMessage, deck *[]CardDesign) error {
	size := 0
	*deck = make([]CardDesign, len(list))
	for i, data := range list {
		design := &(*deck)[i]
		if err := readPart(nth(name, i), data, design, []string{"category", "value", "copies", "name"}, "text"); err != nil {
			return err
		}
		size += design.Copies
	}
	// The opening deal to four players must not cause a tax.
	if err := rules.CheckRange("copies in all", size, 4*OpeningDeal, largestDeck); err != nil {
		return faultAt(name, asInvalid(err).Because("pack.deck", "Low", 4*OpeningDeal, "High", largestDeck, "Number", size))
	}
	return nil
}

func readEvents(list []json.RawMessage, events *[]Event) error {
	if len(list) != eventCount {
		return faultAt("events", rules.Errorf(rules.Invalid, "the rules need %d events, not %d", eventCount, len(list)).
			Because("pack.events", "Needed", eventCount, "Number", len(list)))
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

// nth names an item of a list for an error message, counting from 1: "attack #3".
func nth(list string, index int) string { return fmt.Sprintf("%s #%d", list, index+1) }
