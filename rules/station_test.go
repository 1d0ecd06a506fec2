package rules_test

import (
	"testing"

	"campref/rules"
)

func TestStationReadsBackFromItsName(t *testing.T) {
	for name, want := range map[string]rules.Station{
		"organiser": rules.Organiser,
		"vendor":    {Role: "vendor"},
		"base-24":   {Role: "base", Number: 24},
		"seat-1":    {Role: "seat", Number: 1},
	} {
		if got, err := rules.ParseStation(name); err != nil || got != want || want.String() != name {
			t.Errorf("%s: got %#v, %v", name, got, err)
		}
	}
}

func TestNearlyRightNameIsNoStation(t *testing.T) {
	kind := rules.Kind{Roles: []rules.RoleSpec{{Role: "base", PerTeam: true}, {Role: "vendor"}}}
	setup := rules.Setup{Teams: []string{"Foxes", "Owls"}}
	if got, err := kind.FindStation(setup, "base-2"); err != nil || got.Team() != 2 {
		t.Errorf("base-2: got %#v, %v", got, err)
	}
	for _, name := range []string{"", "base", "base-3", "base-0", "base--1", "base-01", "base-x", "vendor-1", "organiser-", "Vendor"} {
		if got, err := kind.FindStation(setup, name); rules.CodeOf(err) != rules.NotFound || got != rules.Public {
			t.Errorf("%q: got %#v, %v", name, got, err)
		}
	}
}
