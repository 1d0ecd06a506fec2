package breach

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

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
	file = asUTF8(file)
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

// asUTF8 undoes what Windows does to a text file: a byte order mark, perhaps of UTF-16.
func asUTF8(file []byte) []byte {
	if decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(file); err == nil {
		return decoded
	}
	return bytes.TrimPrefix(file, []byte("\ufeff"))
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
