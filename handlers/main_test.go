// These tests know the handlers only through HTTP. Every server that they start runs in this process, on httptest,
// and no browser is opened: browser_test.go reads pages and fills in their forms.
package handlers_test

import (
	"testing"

	"campref/e2e/inprocess"
	"campref/e2e/rig"
)

func TestMain(m *testing.M) { rig.Main(m, inprocess.Server(new(inprocess.Clock))) }
