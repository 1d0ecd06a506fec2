// Package api tests the HTTP API of the built program: its routes, limits, headers and secrets.
package api

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
