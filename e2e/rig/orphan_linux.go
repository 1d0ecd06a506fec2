package rig

import (
	"os"
	"os/exec"
	"syscall"
)

// killWithParent covers a test binary that times out or is killed, which runs no cleanups.
func killWithParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}

// startGroup makes a command the leader of a process group, which its children join. Call killWithParent first.
func startGroup(command *exec.Cmd) { command.SysProcAttr.Setpgid = true }

func killGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // It may have ended by itself just now.
}
