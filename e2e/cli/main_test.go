// Package cli tests the command line of the built program, and the files of a release.
package cli

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
