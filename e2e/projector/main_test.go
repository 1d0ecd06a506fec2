// Package projector tests what is shown to the whole camp: the frozen scoreboard, the ceremony and the debrief.
package projector

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
