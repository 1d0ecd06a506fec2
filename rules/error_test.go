package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"campref/rules"
)

func TestOnlyARefusalHasACodeAndItSurvivesWrapping(t *testing.T) {
	if got := rules.CodeOf(fmt.Errorf("import: %w", rules.Errorf(rules.Limit, "too many"))); got != rules.Limit {
		t.Errorf("a wrapped refusal has the code %q", got)
	}
	if got := rules.CodeOf(errors.New("disk full")); got != "" {
		t.Errorf("another error has the code %q", got)
	}
}

func TestLongTextIsCutBetweenLettersWhenQuoted(t *testing.T) {
	if got, want := rules.Quote(strings.Repeat("ж", 500)), `"`+strings.Repeat("ж", 70)+`…"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
