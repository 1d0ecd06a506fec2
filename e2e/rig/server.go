package rig

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// OrganiserKey is the organiser's key of every server, unless [Env] sets CAMPREF_ORGANISER_KEY.
const OrganiserKey = "organiser-key-for-tests"

// Server is a running campref.
type Server struct {
	Addr    string // 127.0.0.1:PORT
	URL     string // http://camp.test:PORT, for browsers
	DataDir string

	t       testing.TB
	program string
	args    []string
	env     []string
	console io.Writer
	output  syncBuffer
	process *exec.Cmd
	exited  chan struct{}

	open          Opener // nil for the built program
	stopInProcess func() // nil unless it is running
}

// ServerOption changes how a server is started.
type ServerOption func(*Server)

// Flags adds to the command line.
func Flags(flags ...string) ServerOption {
	return func(s *Server) { s.args = append(s.args, flags...) }
}

// Env sets environment variables, each as NAME=value.
func Env(variables ...string) ServerOption {
	return func(s *Server) { s.env = append(s.env, variables...) }
}

// Command runs another serving command, such as demo, in place of serve.
func Command(name string) ServerOption { return func(s *Server) { s.args[0] = name } }

// Binary runs the program at path in place of one built from this checkout.
func Binary(path string) ServerOption { return func(s *Server) { s.program = path } }

// Data serves dir in place of a new, empty folder.
func Data(dir string) ServerOption { return func(s *Server) { s.DataDir = dir } }

// At listens at the Addr of a server that has stopped, to stand in for it.
func At(addr string) ServerOption { return func(s *Server) { s.Addr = addr } }

// Console sends the server's output to a file or a pipe in place of [Server.Output].
func Console(file *os.File) ServerOption { return func(s *Server) { s.console = file } }

// Start runs campref on a port and a data folder of its own, and waits until it answers.
// A failing test shows its output, and a data race in it fails the test.
func Start(t testing.TB, options ...ServerOption) *Server {
	t.Helper()
	s := &Server{
		Addr: FreeAddr(t), DataDir: t.TempDir(),
		t: t, args: []string{"serve"}, env: []string{"CAMPREF_ORGANISER_KEY=" + OrganiserKey},
	}
	s.console = &s.output
	for _, option := range slices.Concat(everyServer, options) {
		option(s)
	}
	if s.program == "" && s.open == nil {
		s.program = Program(t)
	}
	s.URL = cmp.Or(s.URL, "http://"+named(s.Addr))
	t.Cleanup(func() {
		s.Kill()
		if strings.Contains(s.Output(), "WARNING: DATA RACE") {
			t.Error("the server has a data race")
		}
		if t.Failed() {
			t.Logf("the output of the server at %s:\n%s", s.Addr, s.Output())
		}
	})
	s.Restart()
	return s
}

// Restart kills the server if it is running, and starts it on the same port and data.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	if s.open != nil {
		s.startInProcess()
		return
	}
	args := []string{s.args[0], "--addr", s.Addr, "--url", s.URL, "--no-open"}
	if s.args[0] == "serve" {
		args = append(args, "--data", s.DataDir)
	}
	process := exec.Command(s.program, slices.Concat(args, s.args[1:])...)
	process.Stdout, process.Stderr = s.console, s.console
	isolate(s.t, process, s.env)
	must(s.t, process.Start())

	exited := make(chan struct{})
	go func() {
		_ = process.Wait() // ProcessState tells how it ended.
		close(exited)
	}()
	s.process, s.exited = process, exited
	s.waitUntilHealthy()
}

func (s *Server) waitUntilHealthy() {
	s.t.Helper()
	Eventually(s.t, func() error {
		if !s.running() {
			s.t.Fatalf("the server did not start: %v", s.process.ProcessState)
		}
		answer, err := s.Public().Try(http.MethodGet, "/healthz", nil)
		if err == nil && answer.Status != http.StatusOK {
			return fmt.Errorf("/healthz answers %v", answer)
		}
		return err
	})
}

func (s *Server) running() bool {
	select {
	case <-s.exited:
		return false
	default:
		return s.process != nil
	}
}

// Kill ends the server at once, with no chance to tidy up.
func (s *Server) Kill() {
	if s.stopInProcess != nil {
		s.stopInProcess()
		s.stopInProcess = nil
	}
	if s.running() {
		_ = s.process.Process.Kill() // It may have ended by itself just now.
		<-s.exited
	}
}

// Stop ends the server as Ctrl+C does, and fails unless it exits cleanly.
func (s *Server) Stop() {
	s.t.Helper()
	if s.open != nil {
		s.Kill()
		return
	}
	if runtime.GOOS == "windows" {
		s.t.Skip("Windows cannot send Ctrl+C to one process")
	}
	must(s.t, s.process.Process.Signal(os.Interrupt))
	Eventually(s.t, func() error {
		if s.running() {
			return errors.New("the server ignores Ctrl+C")
		}
		return nil
	})
	if state := s.process.ProcessState; !state.Success() {
		s.t.Fatalf("Ctrl+C ended the server with %v", state)
	}
}

// Process is the server's present process.
func (s *Server) Process() *os.Process { return s.process.Process }

// Output is all that the server has printed on both streams, across restarts.
func (s *Server) Output() string { return s.output.String() }

// WaitOutput waits until the server has printed text.
func (s *Server) WaitOutput(text string) {
	s.t.Helper()
	Eventually(s.t, func() error {
		if !strings.Contains(s.Output(), text) {
			return fmt.Errorf("the server has not printed %q", text)
		}
		return nil
	})
}

// Client calls the server's API with key.
func (s *Server) Client(key string) *Client { return NewClient(s.t, s.Addr, key) }

// Organiser calls the API with the organiser's key.
func (s *Server) Organiser() *Client { return s.Client(OrganiserKey) }

// Public calls the API with no key.
func (s *Server) Public() *Client { return s.Client("") }
