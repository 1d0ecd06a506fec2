// Package camp tests a whole camp in a browser.
package camp

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
