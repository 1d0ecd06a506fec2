package rig

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Outcome is how a command ended.
type Outcome struct {
	Stdout, Stderr string
	ExitCode       int
}

// Run runs campref with args to its end. A non-zero exit is an outcome, not a failure.
func Run(t testing.TB, args ...string) Outcome {
	t.Helper()
	return RunWithEnv(t, nil, args...)
}

// RunWithEnv is Run with further environment variables, each as NAME=value.
func RunWithEnv(t testing.TB, env []string, args ...string) Outcome {
	t.Helper()
	program := Program(t)
	ctx, cancel := context.WithTimeout(t.Context(), 2*Timeout)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, program, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	isolate(t, command, env)

	err := command.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); ctx.Err() != nil || err != nil && !exited {
		t.Fatalf("campref %q did not run to its end: %v\n%s%s", args, err, &stdout, &stderr)
	}
	return Outcome{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: command.ProcessState.ExitCode()}
}

// isolate keeps a command away from the settings, the real games and the power management of whoever runs the tests.
func isolate(t testing.TB, command *exec.Cmd, env []string) {
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "CAMPREF_") })
	home := t.TempDir()
	own := []string{"HOME=" + home, "XDG_DATA_HOME=" + home, "LOCALAPPDATA=" + home, "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + home + "/no-bus"}
	command.Env = slices.Concat(inherited, own, env)
	killWithParent(command)
}

// syncBuffer collects a process's output while a test reads it.
type syncBuffer struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (b *syncBuffer) Write(text []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(text)
}

func (b *syncBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}
