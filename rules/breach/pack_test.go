package breach

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"campref/rules"
)

func smallPackFile() string {
	var file bytes.Buffer
	_ = json.Indent(&file, rules.Encode(smallPack()), "", "") // Encode gives valid JSON
	return file.String()
}

func TestFaultyPackIsRefusedWithThePlaceAndTheCause(t *testing.T) {
	changed := func(change func(*Pack)) string {
		pack := smallPack()
		change(pack)
		return string(rules.Encode(pack))
	}
	edited := func(from, to string) string { return strings.Replace(smallPackFile(), from, to, 1) }
	for _, c := range []struct{ file, place, cause string }{
		{"", "line 1", "not valid JSON"},
		{edited(`"version": 1,`, `"version": 1,,`), "line 3", "not valid JSON"},
		{edited("Grant", "Dota\xe8e"), "", "UTF-8"},
		{"[]", "", "campref-pack"},
		{edited(`"version": 1`, `"version": 2`), "version", "upgrade"},
		{edited(`"market"`, `"shop"`), "", `"market" is missing`},
		{edited(`"respite"`, `"rest"`), "houseRules", `"rest" does not belong`},
		{edited(`"value": 2`, `"value": 2.5`), "attack #2", "whole number"},
		{changed(func(p *Pack) { delete(p.House.DamagePerPoint, "3") }), "houseRules", "damagePerPoint"},
		{changed(func(p *Pack) { p.House.DamagePerPoint["3"] = 0 }), "houseRules", "damagePerPoint"},
		{changed(func(p *Pack) { p.House.RoundLimit = 31 }), "houseRules", "2 to 30"},
		{changed(func(p *Pack) { p.Market.APT = -1 }), "market", `"apt"`},
		{changed(func(p *Pack) { p.Attack = p.Attack[:5] }), "attack", "16 to 200"},
		{changed(func(p *Pack) { p.Defence[8].Category = "legal" }), "defence #9", `not "legal"`},
		{changed(func(p *Pack) { p.Defence[0].Name = Text{"cs": " "} }), "defence #1", "blank"},
		{changed(func(p *Pack) { p.Attack[0].Text = Text{"ru": strings.Repeat("я", 201)} }), "attack #1", "200"},
		{changed(func(p *Pack) { p.Events = p.Events[1:] }), "events", "12 events, not 11"},
		{changed(func(p *Pack) { p.Events[3].Money = 0 }), "events #4", "does nothing"},
		{changed(func(p *Pack) { p.Events[0].Cards = 1 }), "events #1", `"side"`},
		{changed(func(p *Pack) { p.Events[0].Level, p.Events[0].Side = 1, Attack }), "events #1", `"category"`},
	} {
		_, err := ParsePack([]byte(c.file))
		if rules.CodeOf(err) != rules.Invalid || !strings.Contains(err.Error(), c.place+":") || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want a fault at %q that says %q", err, c.place, c.cause)
		}
		if !translatable(err) {
			t.Errorf("%v would stay English on a page in another language", err)
		}
	}
}

func translatable(err error) bool {
	fault, ok := errors.AsType[*rules.Error](err)
	return ok && (strings.HasPrefix(fault.Reason, "pack.") || fault.Reason == "choice") && !slices.ContainsFunc(fault.Values, func(value any) bool {
		cause, isError := value.(error)
		return isError && !translatable(cause)
	})
}

func TestPlainWordingServesEveryLanguage(t *testing.T) {
	pack, err := ParsePack([]byte(strings.Replace(smallPackFile(), "{\n\"en\": \"Grant\"\n}", `"Премия"`, 1)))
	must(t, err)
	equal(t, "the name in Czech", pack.Events[0].Name.In("cs"), "Премия")
}

func TestEveryCardOfTheDefaultPackHasItsOwnNameAndLineInThreeLanguages(t *testing.T) {
	var texts []Text
	for _, design := range slices.Concat(DefaultPack().Attack, DefaultPack().Defence) {
		texts = append(texts, design.Name, design.Text)
	}
	for _, event := range DefaultPack().Events {
		texts = append(texts, event.Name, event.Text)
	}
	for _, language := range []string{"en", "cs", "ru"} {
		seen := map[string]bool{"": true}
		for _, text := range texts {
			if seen[text[language]] {
				t.Errorf("in %s, %q is missing or used twice", language, text)
			}
			seen[text[language]] = true
		}
	}
}

func TestGameMayHaveFewerRoundsButNotMoreThan30(t *testing.T) {
	for settings, want := range map[string]rules.Code{
		`{"rounds":2}`: "", `{"rounds":30}`: "", `{"rounds":1}`: rules.Invalid, `{"rounds":31}`: rules.Invalid,
	} {
		_, err := Kind.Prepare(rules.Setup{Teams: []string{"Foxes", "Owls"}, Settings: []byte(settings)})
		equal(t, settings, rules.CodeOf(err), want)
	}
}

// FuzzParsePack holds that a pack is either refused, or can be stored, read again and played to the end.
func FuzzParsePack(f *testing.F) {
	f.Add([]byte(smallPackFile()))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		pack, err := ParsePack(file)
		if err != nil {
			equal(t, "the refusal", rules.CodeOf(err), rules.Invalid)
			equal(t, "whether it can be translated", translatable(err), true)
			return
		}
		setup := rules.Setup{Teams: []string{"A", "B", "C", "D"}, Practice: true}
		setup.Settings = rules.Encode(map[string]any{"pack": pack})
		_, err = Kind.Play(setup, Kind.Bots.New(1))
		must(t, err)
	})
}
