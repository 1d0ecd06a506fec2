// Package rig runs the built program, real browsers and a faulty network for the end-to-end tests.
// It knows campref only from outside, as a user or another program does, and imports none of its packages.
//
//	server := rig.Start(t)
//	game := server.Organiser().CreateGame(rig.Fields{"kind": "firewall", "name": "Run", "teams": teams})
//	wifi := rig.NewProxy(t, server.Addr)
//	tab := rig.NewDevice(t, rig.Phone).Open(wifi.Link(game.Base(1).Link))
//	wifi.Swallow()
//	tab.Tap("button.blue")
//
// Whatever goes wrong fails the test, so call the rig from the test's own goroutine; only the methods that return an
// error are for others. Everything a test starts is stopped when it ends.
package rig

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"
)

const (
	// Host is the name by which browsers reach the server. To a browser localhost is a secure origin, with features
	// that a phone on plain HTTP lacks; this name is not.
	Host = "camp.test"

	// Timeout is how long any wait lasts before it fails. It is long because only a failing test spends it.
	Timeout = 30 * time.Second

	shortestPoll, longestPoll = 20 * time.Millisecond, 100 * time.Millisecond
)

// tempDir holds browser profiles and special builds of the program for as long as Main runs.
var tempDir string

var everyServer []ServerOption

// Main runs a package's tests, then removes the files and the browser that they shared. Call it from TestMain.
// The options apply to every server that the package starts.
func Main(m *testing.M, options ...ServerOption) {
	everyServer = options
	err := moveToNoon()
	if err != nil {
		panic(err)
	}
	if tempDir, err = os.MkdirTemp("", "campref-rig-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(tempDir)
	defer quitSharedChromium()
	// Go runs one package for each core. These tests often wait for a timeout or a page, so a core can serve three.
	// A -parallel on the command line is read later, and wins.
	if err := flag.Set("test.parallel", "3"); err != nil {
		panic(err)
	}
	m.Run()
}

// InCI reports whether the variable CI is set, which asks for the slow tests too, and lets none skip for want of a tool.
func InCI() bool { return os.Getenv("CI") != "" }

// OnlyInCI skips a test that takes too long for every day.
func OnlyInCI(t testing.TB) {
	t.Helper()
	if !InCI() {
		t.Skip("this test is slow: set CI=true to run it")
	}
}

// SkipUnlessInCI ends a test that lacks a tool. In CI that is a failure.
func SkipUnlessInCI(t testing.TB, remedy string) {
	t.Helper()
	if InCI() {
		t.Fatal(remedy)
	}
	t.Skip(remedy)
}

// Eventually waits until check returns nil, and fails with its last error if it never does.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	must(t, poll(check))
}

func poll(check func() error) error { return pollWithin(Timeout, check) }

// pollWithin checks less often the longer it has waited, since each check of a page costs the browser time.
func pollWithin(limit time.Duration, check func() error) error {
	began := time.Now()
	for {
		err := check()
		if err == nil {
			return nil
		}
		waited := time.Since(began)
		if waited > limit {
			return fmt.Errorf("after %v: %w", limit, err)
		}
		time.Sleep(min(max(waited/10, shortestPoll), longestPoll))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
