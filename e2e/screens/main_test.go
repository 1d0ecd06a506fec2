// Package screens tests what holds for every screen: accessibility, use by keyboard, and text that fits.
package screens

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
