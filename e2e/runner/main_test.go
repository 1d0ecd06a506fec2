// Package runner tests the codes in which a runner carries a station's records.
package runner

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
