package console

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// frozenTerminal takes nothing until thawed is closed.
type frozenTerminal struct {
	thawed chan struct{}
	shown  bytes.Buffer
}

func (f *frozenTerminal) Write(text []byte) (int, error) {
	<-f.thawed
	return f.shown.Write(text)
}

func TestEverythingArrivesInOrderWhenTheConsoleKeepsUp(t *testing.T) {
	var shown, want bytes.Buffer
	w := New(&shown)
	for line := range 1000 {
		fmt.Fprintln(io.MultiWriter(w, &want), "line", line)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if shown.String() != want.String() {
		t.Errorf("shown:\n%s", &shown)
	}
}

func TestABlockedConsoleBlocksNobodyAndLaterLearnsWhatItMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal := &frozenTerminal{thawed: make(chan struct{})}
		w := New(terminal)
		fmt.Fprintln(w, "first")
		synctest.Wait()

		line := strings.Repeat("x", 1023) + "\n"
		fitting := queueLimit / len(line)
		for range fitting + 3 {
			fmt.Fprint(w, line)
		}
		close(terminal.thawed)
		synctest.Wait()
		fmt.Fprintln(w, "last")
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}

		want := "first\n" + strings.Repeat(line, fitting) +
			"[3072 bytes of output were dropped while the console was blocked]\nlast\n"
		if got := terminal.shown.String(); got != want {
			t.Errorf("shown %d bytes, want %d; without the filler: %q", len(got), len(want), strings.ReplaceAll(got, line, ""))
		}
	})
}

func TestCloseGivesUpOnABlockedConsoleAfterASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal := &frozenTerminal{thawed: make(chan struct{})}
		defer close(terminal.thawed)
		w := New(terminal)
		fmt.Fprintln(w, "stuck")

		began := time.Now()
		if err := w.Close(); err == nil || time.Since(began) != time.Second {
			t.Errorf("Close returned %v after %v", err, time.Since(began))
		}
		if _, err := fmt.Fprintln(w, "late"); err == nil {
			t.Error("a write after Close was accepted")
		}
	})
}
