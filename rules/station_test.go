package rules_test

import (
	"testing"

	"campref/rules"
)

func TestStationReadsBackFromItsName(t *testing.T) {
	for name, want := range map[string]rules.Station{
		"organiser": rules.Organiser,
		"vendor":    rules.Vendor,
		"base-24":   rules.Base(24),
		"seat-1":    {Role: rules.RoleSeat, Team: 1},
	} {
		if got, err := rules.ParseStation(name); err != nil || got != want || want.String() != name {
			t.Errorf("%s: got %#v, %v", name, got, err)
		}
	}
}

func TestNearlyRightNameIsNoStation(t *testing.T) {
	for _, name := range []string{"", "base", "base-0", "base--1", "base-01", "base-x", "vendor-1", "organiser-", "Vendor"} {
		if got, err := rules.ParseStation(name); rules.CodeOf(err) != rules.Invalid || got != rules.Public {
			t.Errorf("%q: got %#v, %v", name, got, err)
		}
	}
}
