package rig

import (
	"fmt"
	"os/exec"
	"regexp"
	"testing"
	"time"
)

// slowStart is how long a browser may take to start or to close. On busy cores that outlasts [Timeout].
const slowStart = 3 * Timeout

// process is a browser, or a program that one needs.
type process struct {
	command *exec.Cmd
	output  syncBuffer
	// ended is closed once the process has ended, and so have all its children, which share its output.
	ended chan struct{}
}

// startProcess runs a program until the test ends at the latest. A failing test shows its output.
func startProcess(t testing.TB, env []string, program string, args ...string) *process {
	t.Helper()
	p := &process{command: exec.Command(program, args...), ended: make(chan struct{})}
	p.command.Stdout, p.command.Stderr = &p.output, &p.output
	isolate(t, p.command, env)
	startGroup(p.command)
	must(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // It may well have been killed.
		close(p.ended)
	}()
	t.Cleanup(func() {
		select {
		case <-p.ended:
		default:
			killGroup(p.command.Process)
		}
		if err := p.wait(); err != nil {
			t.Error(err)
		}
		if t.Failed() {
			t.Logf("the output of %s:\n%s", program, p.output.String())
		}
	})
	return p
}

func (p *process) wait() error {
	select {
	case <-p.ended:
		return nil
	case <-time.After(slowStart):
		return fmt.Errorf("%s or a child of it is still running", p.command.Path)
	}
}

// waitOutput waits until the process has printed a match, and returns the pattern's group.
func (p *process) waitOutput(t testing.TB, pattern string) string {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	var match []string
	must(t, pollWithin(slowStart, func() error {
		if match = wanted.FindStringSubmatch(p.output.String()); match == nil {
			return fmt.Errorf("%s has not printed %s", p.command.Path, pattern)
		}
		return nil
	}))
	return match[1]
}
