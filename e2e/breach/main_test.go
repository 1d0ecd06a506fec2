// Package breach tests Breach's pages in a browser: seats, the shared device, the table and the desk.
package breach

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
