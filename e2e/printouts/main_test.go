// Package printouts tests what is printed or downloaded: the print kit, results, diplomas and spreadsheets.
package printouts

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
