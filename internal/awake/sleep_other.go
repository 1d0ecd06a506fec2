//go:build !windows

package awake

import (
	"os/exec"
	"runtime"
)

// preventSleep runs the system's own tool, which prevents sleep while its command runs. The command, cat, reads a
// pipe from this process, so the tool ends even if this process is killed.
func preventSleep() (release func()) {
	tool := []string{"systemd-inhibit", "--what=idle:sleep", "--who=campref", "--why=A game is on", "cat"}
	if runtime.GOOS == "darwin" {
		tool = []string{"caffeinate", "-d", "-i", "cat"}
	}
	command := exec.Command(tool[0], tool[1:]...) //nolint:noctx // closing the pipe ends it
	pipe, err := command.StdinPipe()
	if err != nil || command.Start() != nil {
		return func() {}
	}
	go command.Wait() //nolint:errcheck // a system that refuses is left alone
	return func() { _ = pipe.Close() }
}
