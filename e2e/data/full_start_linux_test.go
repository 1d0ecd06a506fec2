package data

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// smallDisk is a real file system of 2 MB, in a mount namespace so that it needs no root.
type smallDisk struct {
	t       *testing.T
	dir     string // as program sees it
	outside string // the same folder, as the test sees it
	program string // runs campref in the namespace
}

func newSmallDisk(t *testing.T) smallDisk {
	t.Helper()
	dir := t.TempDir()
	holder := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--mount",
		"sh", "-c", `mount -t tmpfs -o size=2m none "$0" && echo && exec cat`, dir)
	_, err := holder.StdinPipe() // cat lasts as long as this is open
	expect.NoError(t, err)
	ready, err := holder.StdoutPipe()
	expect.NoError(t, err)
	if err = holder.Start(); err == nil {
		t.Cleanup(func() { _ = holder.Wait() }) // The test's context has killed it.
		_, err = bufio.NewReader(ready).ReadByte()
	}
	if err != nil {
		t.Skip("this system gives an ordinary user no mount namespace:", err)
	}
	pid, program := holder.Process.Pid, filepath.Join(t.TempDir(), "campref")
	script := fmt.Sprintf("#!/bin/sh\nexec nsenter --target %d --user --mount --preserve-credentials %q \"$@\"\n", pid, rig.Program(t))
	expect.NoError(t, os.WriteFile(program, []byte(script), 0o700))
	return smallDisk{t, dir, fmt.Sprintf("/proc/%d/root%s", pid, dir), program}
}

func (d smallDisk) fill() (makeRoom func()) {
	d.t.Helper()
	filler := filepath.Join(d.outside, "photos")
	if err := os.WriteFile(filler, make([]byte, 2<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		d.t.Fatalf("the disk is not full: %v", err)
	}
	return func() { expect.NoError(d.t, os.Remove(filler)) }
}

// run runs a command that must succeed, and returns both of its streams.
func (d smallDisk) run(arguments ...string) string {
	d.t.Helper()
	output, err := exec.CommandContext(d.t.Context(), d.program, append(arguments, "--data", d.dir)...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%v: %v: %s", arguments, err, output)
	}
	return string(output)
}

func TestFullDiskDoesNotStopTheStart(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*testing.T, *rig.Server, smallDisk){
		"after a stop": func(_ *testing.T, server *rig.Server, _ smallDisk) { server.Stop() },
		"after a kill": func(_ *testing.T, server *rig.Server, _ smallDisk) { server.Kill() },
		"with the database lost": func(t *testing.T, server *rig.Server, disk smallDisk) {
			server.Stop()
			expect.NoError(t, os.Remove(filepath.Join(disk.outside, "campref.db")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			disk := newSmallDisk(t)
			server := rig.Start(t, rig.Binary(disk.program), rig.Data(disk.dir))
			game := fixture.FirewallGame(server)
			base := server.Client(game.Base(1).Key)
			base.Store(game, fixture.Card("before", 1, 1, "red", 1))
			end(t, server, disk)
			makeRoom := disk.fill()

			server.Restart()
			server.WaitOutput("check that the disk has room")
			desk, waiting := fixture.DeskClient(t, server), fixture.Card("after", 2, 1, "red", 2)
			expect.Equal(t, "the log", recordIDs(server, game), []string{"before"})
			expect.Refused(t, base.Post(game.Path("records"), rig.Fields{"records": []rig.Fields{waiting}}), 503, "unavailable", "cannot save")
			expect.Contains(t, fixture.PageHTML(desk, "/games/"+game.ID), `data-alert="trouble"`)
			expect.Equal(t, "the downloaded backup", querySQL(t, fixture.WriteFile(t, desk.Get("/server/backup").Expect(200).Body), "SELECT id FROM records"), "before")

			makeRoom()
			base.Store(game, waiting)
			waitForAlert(t, desk, "trouble", false)
			server.Restart()
			expect.Equal(t, "the log", recordIDs(server, game), []string{"before", "after"})
		})
	}
}

func TestLinkAndBackupWorkOnAFullDisk(t *testing.T) {
	t.Parallel()
	disk := newSmallDisk(t)
	server := rig.Start(t, rig.Binary(disk.program), rig.Data(disk.dir))
	game := fixture.FirewallGame(server)
	server.Stop()
	disk.fill()
	for range 2 { // while stopped, and while served
		backup := filepath.Join(t.TempDir(), "copy.db")
		expect.Contains(t, disk.run("link"), server.URL+"/join#"+rig.OrganiserKey, "is full")
		expect.Contains(t, disk.run("backup", backup), "Saved", "is full")
		expect.Equal(t, "the game in the backup", querySQL(t, backup, "SELECT id FROM games"), game.ID)
		server.Restart()
	}
}

func TestUpgradeWaitsForRoomOnTheDisk(t *testing.T) {
	t.Parallel()
	disk := newSmallDisk(t)
	old := fixture.ReadFile(t, rig.RepoPath(t, "e2e/testdata/formats/1/campref.db"))
	expect.NoError(t, os.WriteFile(filepath.Join(disk.outside, "campref.db"), old, 0o600))
	expect.NoError(t, os.WriteFile(filepath.Join(disk.outside, "campref.lock"), nil, 0o600))
	key := querySQL(t, fixture.WriteFile(t, old), "SELECT secret FROM keys WHERE crew = ''")
	game := querySQL(t, fixture.WriteFile(t, old), "SELECT id FROM games")
	makeRoom := disk.fill()

	server := rig.Start(t, rig.Binary(disk.program), rig.Data(disk.dir), rig.Env("CAMPREF_ORGANISER_KEY="))
	desk := fixture.CookieClient(t, server, key)
	expect.Contains(t, fixture.PageHTML(desk, "/games/"+game), `data-alert="trouble"`)

	makeRoom()
	server.Client(key).CreateGame(rig.Fields{"kind": "firewall", "teams": []string{"Foxes", "Owls"}})
	server.Restart()
	expect.Lacks(t, fixture.PageHTML(desk, "/games/"+game), `data-alert="trouble"`)
	expect.Equal(t, "the backups before the upgrade", len(listBackups(t, filepath.Join(disk.outside, "backups"), "upgrade")), 1)
}
