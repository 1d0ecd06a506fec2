//go:build !linux

package rig

import (
	"os"
	"os/exec"
)

// Only Linux can tie a process's life to its parent's.
func killWithParent(*exec.Cmd) {}

// A browser's children end with it, so the group is only a precaution.
func startGroup(*exec.Cmd) {}

func killGroup(leader *os.Process) { _ = leader.Kill() }
