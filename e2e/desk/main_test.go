// Package desk tests the organiser's pages in a browser: setup, the desk, its forms and paper logs.
package desk

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
