package datadir

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

const (
	holdVariable = "CAMPREF_TEST_HOLD"
	holderURL    = "http://192.0.2.1:8080"
)

// TestMain lets the test binary play the other server: it holds a folder until its input closes.
func TestMain(m *testing.M) {
	dir := os.Getenv(holdVariable)
	if dir == "" {
		m.Run()
		return
	}
	acquired, err := Acquire(dir)
	if err != nil {
		panic(err)
	}
	fmt.Println(acquired.SetURL(holderURL))
	_, _ = io.Copy(io.Discard, os.Stdin)
	runtime.KeepAlive(acquired)
}

func startHolder(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	holder := exec.CommandContext(t.Context(), os.Args[0])
	holder.Env = append(os.Environ(), holdVariable+"="+dir)
	_, inputErr := holder.StdinPipe()
	output, outputErr := holder.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, holder.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = holder.Wait() })
	if said, err := bufio.NewReader(output).ReadString('\n'); said != "<nil>\n" {
		t.Fatalf("the holder said %q, %v", said, err)
	}
	return holder
}

func mustLock(t *testing.T, dir string) *Lock {
	t.Helper()
	acquired, err := Acquire(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = acquired.Release() })
	return acquired
}

func mustBeInUse(t *testing.T, dir string) *InUseError {
	t.Helper()
	_, err := Acquire(dir)
	refusal, ok := errors.AsType[*InUseError](err)
	if !ok {
		t.Fatalf("got %v, want an InUseError", err)
	}
	return refusal
}

func TestASecondServerIsToldInOneLineWhatIsRunningAndWhatToDo(t *testing.T) {
	dir := t.TempDir()
	holder := startHolder(t, dir)
	message := mustBeInUse(t, dir).Error()
	for _, want := range []string{dir, holderURL, "process " + strconv.Itoa(holder.Process.Pid), "stop it", "--data"} {
		if !strings.Contains(message, want) || strings.Contains(message, "\n") {
			t.Errorf("%q is not one line with %q", message, want)
		}
	}
}

func TestAKilledServerLeavesNeitherItsLockNorItsAddress(t *testing.T) {
	dir := t.TempDir()
	holder := startHolder(t, dir)
	if err := holder.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = holder.Wait()

	mustLock(t, dir)
	if got, want := *mustBeInUse(t, dir), (InUseError{Dir: dir, PID: os.Getpid()}); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestReleasingTwiceLeavesTheNextHolderAlone(t *testing.T) {
	dir := t.TempDir()
	first := mustLock(t, dir)
	if err := first.Release(); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(mustLock(t, dir).SetURL(holderURL), first.Release()); err != nil {
		t.Fatal(err)
	}
	if got := mustBeInUse(t, dir).URL; got != holderURL {
		t.Errorf("the holder's address is %q", got)
	}
}

func TestANewFolderIsForItsOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	dir := filepath.Join(t.TempDir(), "share", "campref")
	mustLock(t, dir)
	if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestAFileInTheFoldersPlaceIsRefusedWithARemedy(t *testing.T) {
	file := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Acquire(file); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("got %v", err)
	}
}
