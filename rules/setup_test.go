package rules_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"campref/rules"
)

// tag is a game that takes any settings.
var tag = rules.Kind{
	Title:             "Tag",
	MinTeams:          2,
	MaxTeams:          3,
	NormaliseSettings: func(setup rules.Setup) (json.RawMessage, error) { return setup.Settings, nil },
}

func TestSetupIsTrimmedNamedAndKeepsTheGamesOwnSettings(t *testing.T) {
	setup, err := rules.ParseSetup([]byte(`{"kind":"tag","teams":[" Foxes","Owls\n"],"members":[[" Ada "],[]],"laps":2}`))
	if err != nil {
		t.Fatal(err)
	}
	want := rules.Setup{
		Version:  rules.FormatVersion,
		Kind:     "tag",
		Name:     "Tag",
		Teams:    []string{"Foxes", "Owls"},
		Members:  [][]string{{"Ada"}, {}},
		Settings: json.RawMessage(`{"laps":2}`),
	}
	if got, err := tag.Prepare(setup); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestMalformedSetupIsRefusedWithItsCause(t *testing.T) {
	for data, cause := range map[string]string{
		`{"teams":[]}`:                 `"kind" is missing`,
		`{"kind":"tag","teams":null}`:  `"teams" is missing`,
		`{"kind":"tag","teams":"a"}`:   `"teams" needs a list`,
		`{"kind":"tag","teams":[1,2]}`: `"teams" needs text`,
		`{"kind":`:                     "not valid JSON",
		`null`:                         "must be a JSON object",
		"{\"kind\":\"\xff\"}":          "UTF-8",
	} {
		if _, err := rules.ParseSetup([]byte(data)); rules.CodeOf(err) != rules.Invalid || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want a refusal that says %q", data, err, cause)
		}
	}
}

func TestUnusualNamesStayAsTyped(t *testing.T) {
	names := []string{
		"Žluťoučtí koně z Horní Dolní", "Ёжики 🦔", "<b>x</b>", "=1+1", "👩\u200d🚀", "❤\ufe0f",
		"🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
		strings.Repeat("ř", 60),
	}
	if got, err := (rules.Setup{}).CleanNames(names, "team"); err != nil || !slices.Equal(got, names) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFaultySetupIsRefusedWithAReasonThatAPageCanTranslate(t *testing.T) {
	teams := func(names ...string) rules.Setup { return rules.Setup{Teams: names} }
	crowd := slices.Repeat([]string{"Ada"}, 1000)
	for _, test := range []struct {
		setup  rules.Setup
		code   rules.Code
		reason string
	}{
		{teams("a"), rules.Invalid, "range.teams"},
		{teams("a", "b", "c", "d"), rules.Invalid, "range.teams"},
		{teams("a", " \u00a0"), rules.Invalid, "name.blank"},
		{teams("a", "\u200b"), rules.Invalid, "name.blank"},
		{teams("a", "\u3164"), rules.Invalid, "name.blank"},
		{teams("a", "\u00ad"), rules.Invalid, "name.blank"},
		{teams("a", "\u2800 \ufe0f\u034f"), rules.Invalid, "name.blank"},
		{teams("Owls", "Owls\u200b"), rules.Invalid, "name.repeated"},
		{teams("Owls", "\u200e O\u00adwls\u3164\U000e0067"), rules.Invalid, "name.repeated"},
		{teams("Li\u0161ky", "Lis\u200d\u030cky"), rules.Invalid, "name.repeated"},
		{teams("a", "b\nc"), rules.Invalid, "name.control"},
		{teams("a", strings.Repeat("b", 61)), rules.Limit, "name.long"},
		{teams("Red Foxes", "red  foxes"), rules.Invalid, "name.repeated"},
		{teams("Li\u0161ky", "Lis\u030cky"), rules.Invalid, "name.repeated"},
		{rules.Setup{Name: strings.Repeat("x", 61), Teams: []string{"a", "b"}}, rules.Limit, "name.long"},
		{rules.Setup{Teams: []string{"a", "b"}, Members: [][]string{{"Ada"}, {""}}}, rules.Invalid, "name.blank"},
		{rules.Setup{Teams: []string{"a", "b", "c"}, Members: [][]string{crowd, crowd, {"Bo"}}}, rules.Limit, "members.many"},
	} {
		_, err := tag.Prepare(test.setup)
		if refusal, ok := errors.AsType[*rules.Error](err); !ok || refusal.Code != test.code || refusal.Reason != test.reason {
			t.Errorf("%q: got %#v, want %s because of %s", test.setup.Teams, err, test.code, test.reason)
		}
	}
}

func TestMembersNeedOneListForEachTeam(t *testing.T) {
	_, err := tag.Prepare(rules.Setup{Teams: []string{"a", "b"}, Members: [][]string{{"Ada"}}})
	if rules.CodeOf(err) != rules.Invalid {
		t.Errorf("got %v, want a refusal", err)
	}
}
