package rig

import (
	"os/exec"
	"syscall"
)

// dieWithTheTests covers a test binary that times out or is killed, which runs no cleanups.
func dieWithTheTests(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
