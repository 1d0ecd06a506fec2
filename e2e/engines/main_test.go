// Package engines plays a base leader's job in Firefox and in WebKit. All other browser tests use Chromium.
package engines

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
