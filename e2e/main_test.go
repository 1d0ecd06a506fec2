// Package e2e tests the built program from outside: by its command line, its API and a real browser.
package e2e

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
