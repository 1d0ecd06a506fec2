// Package network tests stations on a faulty network: lost contact, wrong clocks, storage, a replaced server and HTTPS.
package network

import (
	"testing"

	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
