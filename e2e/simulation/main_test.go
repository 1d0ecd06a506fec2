// Package simulation_test plays seeded games of Firewall on a simulated field and clock. The leaders tap the shipped
// pages, and the organiser fills in the desk's forms. Both make slips, and then follow what the screens say.
//
// The field (field_test.go) knows the truth and nothing of campref. A game is a list of moves (moves_test.go), after
// which everyone settles the result (organiser_closing_test.go). The checks are in checks_test.go.
package simulation_test

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
