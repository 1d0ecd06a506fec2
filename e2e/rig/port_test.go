package rig

import "testing"

func TestAPortIsNotGivenAgainWhileNothingListensOnIt(t *testing.T) {
	t.Parallel()
	if addr := FreeAddr(t); reserve(t, addr) == nil {
		t.Errorf("%s was given twice", addr)
	}
}
