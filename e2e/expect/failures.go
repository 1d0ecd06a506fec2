package expect

import (
	"strings"
	"testing"

	"campref/e2e/rig"
)

// Refused checks an error's status and code, and that its message names some things.
func Refused(t *testing.T, answer rig.Answer, status int, code string, named ...string) {
	t.Helper()
	problem := answer.Problem()
	if answer.Status != status || problem.Code != code || problem.Message == "" {
		t.Errorf("got %v, want %d %s with a message", answer, status, code)
	}
	Contains(t, problem.Message, named...)
}

// CommandFailed checks that a command failed with one line, which names some things.
func CommandFailed(t *testing.T, outcome rig.Outcome, named ...string) {
	t.Helper()
	if outcome.ExitCode == 0 || outcome.Stdout != "" || strings.Count(outcome.Stderr, "\n") != 1 {
		t.Errorf("got %+v, want a failure with one line on standard error", outcome)
	}
	Contains(t, outcome.Stderr, named...)
}
