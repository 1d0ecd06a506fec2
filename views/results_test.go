package views

import (
	"testing"

	"campref/views/i18n"
)

func TestAPlaceHasItsLanguagesEndingPastAHundred(t *testing.T) {
	for code, places := range map[string]map[int]string{
		"en": {1: "1st place", 2: "2nd place", 13: "13th place", 23: "23rd place", 101: "101st place", 111: "111th place", 212: "212th place"},
		"cs": {1: "1. místo", 111: "111. místo"},
		"ru": {3: "3-е место", 111: "111-е место"},
	} {
		language, _ := i18n.ByCode(code)
		for rank, want := range places {
			if got := Place(i18n.With(t.Context(), language), rank); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
