// Package station tests the base's and the vendor's pages in a browser.
package station

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
