//go:build !linux

package rig

import "os/exec"

// Only Linux can tie a process's life to its parent's.
func killWithParent(*exec.Cmd) {}
