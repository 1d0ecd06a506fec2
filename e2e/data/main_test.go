// Package data tests that stored games survive: backup, restore, export, a kill, a full disk and a damaged database.
package data

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
