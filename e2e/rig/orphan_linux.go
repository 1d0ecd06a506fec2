package rig

import (
	"os/exec"
	"syscall"
)

// killWithParent covers a test binary that times out or is killed, which runs no cleanups.
func killWithParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
