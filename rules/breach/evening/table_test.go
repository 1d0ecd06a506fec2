package evening

import "testing"

func TestTheTablesOfAnEveningKeepItsFormatVersion(t *testing.T) {
	for _, version := range []int{2, 3} {
		p := newEvening(t, 2, 2)
		p.seat("a1 b1 a2 b2")
		p.setup.Version = version
		stored, err := Kind.Open(p.setup, p.records)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the table's version", stored.State().(*State).TablePlans()[0].Setup.Version, version)
	}
}
