package camp_test

import (
	"errors"
	"flag"
	"log"
	"testing"
)

// TestMain makes every run play the same camps. Pass -rapid.seed=0 for new ones.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
