//go:build unix

package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"campref/e2e/fixture"
	"campref/e2e/rig"
)

func TestClosingTheWindowMakesTheLastBackup(t *testing.T) {
	t.Parallel()
	// Under nohup the server would inherit the deafness to this signal, unless this process catches it.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	server.Organiser().Store(game, fixture.Record("start", "start", 0))
	// A terminal and its shell both hang up, so the signal comes again while the server stops.
	rig.Eventually(t, func() error {
		if err := server.Process().Signal(syscall.SIGHUP); !errors.Is(err, os.ErrProcessDone) {
			return fmt.Errorf("the server is still running (%w)", err)
		}
		return nil
	})
	expectRecovered(t, server, game, "running")
}

// expectRecovered starts a stopped server without its database, and checks the game that the last backup brings back.
func expectRecovered(t *testing.T, server *rig.Server, game rig.Game, state string) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(server.DataDir, "campref.db*"))
	for _, file := range files {
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
	}
	server.Restart()
	server.WaitOutput("was restored")
	if got := server.Public().Standings(game).State; got != state {
		t.Errorf("the recovered game is %s, want %s", got, state)
	}
}

func TestMachineIsKeptAwakeOnlyWhileAGameIsOnAndTheServerLives(t *testing.T) {
	t.Parallel()
	// A test cannot see the system's own tool at work. This stand-in has a file for as long as its command runs.
	tools := t.TempDir()
	mark := filepath.Join(tools, "awake")
	script := fmt.Sprintf("#!/bin/sh\nfor command; do :; done\n: > '%s'\n\"$command\"\nrm '%[1]s'\n", mark)
	for _, tool := range []string{"systemd-inhibit", "caffeinate"} {
		if err := os.WriteFile(filepath.Join(tools, tool), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	waitAwake := func(want bool) {
		t.Helper()
		rig.Eventually(t, func() error {
			if _, err := os.Stat(mark); (err == nil) != want {
				return fmt.Errorf("the machine is kept awake: %t", !want)
			}
			return nil
		})
	}

	server := rig.Start(t, rig.Env("PATH="+tools+":"+os.Getenv("PATH")))
	first, second := fixture.FirewallGame(server), fixture.FirewallGame(server)
	server.Organiser().Store(first, rig.Fields{"id": "start", "type": "start"})
	waitAwake(true)
	server.Organiser().Store(first, rig.Fields{"id": "end", "type": "end"})
	waitAwake(false)
	server.Organiser().Store(second, rig.Fields{"id": "start", "type": "start"})
	waitAwake(true)
	server.Kill()
	waitAwake(false)
}
