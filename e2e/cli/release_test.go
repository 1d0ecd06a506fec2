package cli

import (
	"crypto/sha256"
	"debug/buildinfo"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

var releaseFolder = flag.String("dist", "", "try the release that GoReleaser has built in this folder, given as an absolute path")

// release is the output of one run of GoReleaser.
type release struct{ Version string }

func openRelease(t *testing.T) release {
	t.Helper()
	if *releaseFolder == "" {
		t.Skip("name a release with -dist")
	}
	var r release
	if err := json.Unmarshal(fixture.ReadFile(t, *releaseFolder, "metadata.json"), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// unpack checks a file against its checksum, as a user would, and returns the program in it.
func (r release) unpack(t *testing.T, suffix string) string {
	t.Helper()
	name, into := "campref_"+r.Version+"_"+suffix, t.TempDir()
	expect.Contains(t, string(fixture.ReadFile(t, *releaseFolder, "checksums.txt")), fmt.Sprintf("%x  %s\n", sha256.Sum256(fixture.ReadFile(t, *releaseFolder, name)), name))
	file := filepath.Join(*releaseFolder, name)
	if folder, found := strings.CutSuffix(name, ".tar.gz"); found {
		outputOf(t, "tar", "-xzf", file, "-C", into)
		return filepath.Join(into, folder, "campref")
	}
	if folder, found := strings.CutSuffix(name, ".zip"); found {
		outputOf(t, "unzip", file, "-d", into)
		return filepath.Join(into, folder, "campref.exe")
	}
	outputOf(t, "dpkg-deb", "--extract", file, into)
	return filepath.Join(into, "usr/bin/campref")
}

// outputOf runs a program outside the checkout, and fails if it does.
func outputOf(t *testing.T, program string, arguments ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Dir, command.Stderr = t.TempDir(), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, &complaints)
	}
	return string(output)
}

// launcher returns a script that starts a program outside the checkout, under an emulator if one is given.
func launcher(t *testing.T, emulator, program string) string {
	t.Helper()
	folder := t.TempDir()
	script := fmt.Appendf(nil, "#!/bin/sh\ncd '%s' && exec %s '%s' \"$@\"\n", folder, emulator, program)
	path := filepath.Join(folder, "campref")
	if err := os.WriteFile(path, script, 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReleaseForLinuxPlaysAGame(t *testing.T) {
	r := openRelease(t)
	// The processors of the Raspberry Pi Zero and 3.
	const armv6, arm64 = "qemu-arm -cpu arm1176", "qemu-aarch64 -cpu cortex-a53"
	amd64 := ""
	if runtime.GOARCH != "amd64" {
		amd64 = "qemu-x86_64"
	}
	for suffix, emulator := range map[string]string{
		"linux_amd64.tar.gz": amd64, "amd64.deb": amd64,
		"linux_arm64.tar.gz": arm64, "arm64.deb": arm64,
		"linux_armv6.tar.gz": armv6, "armhf.deb": armv6,
	} {
		t.Run(suffix, func(t *testing.T) {
			program := launcher(t, emulator, r.unpack(t, suffix))
			expect.Equal(t, "the version", outputOf(t, program, "version"), "campref "+r.Version+"\n")
			playShortGame(t, program)
			expectSameDeals(t, program)
		})
	}
}

func TestReleaseForMacOSAndWindowsIsBuiltForItsSystem(t *testing.T) {
	r := openRelease(t)
	for suffix, target := range map[string][]string{
		"macos_amd64.tar.gz": {"GOOS=darwin", "GOARCH=amd64"},
		"macos_arm64.tar.gz": {"GOOS=darwin", "GOARCH=arm64"},
		"windows_amd64.zip":  {"GOOS=windows", "GOARCH=amd64"},
	} {
		build, err := buildinfo.ReadFile(r.unpack(t, suffix))
		if err != nil {
			t.Fatal(err)
		}
		expect.Contains(t, build.String(), append(target, "CGO_ENABLED=0", "-trimpath=true")...)
	}
}

func TestReleaseFromSourcePlaysAGame(t *testing.T) {
	openRelease(t)
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	clone, installed := t.TempDir(), t.TempDir()
	outputOf(t, "git", "clone", "file://"+checkout, clone)
	t.Setenv("GOBIN", installed)
	outputOf(t, "go", "-C", clone, "install", "./cmd/campref")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	playShortGame(t, launcher(t, "", filepath.Join(installed, "campref")))
}

// playShortGame has the Owls turn the Foxes' only card, and reads the result after a kill.
func playShortGame(t *testing.T, program string) {
	t.Helper()
	server := rig.Start(t, rig.Binary(program))
	organiser := server.Organiser()
	game := organiser.CreateGame(rig.Fields{"kind": "firewall", "name": "First run", "teams": []string{"Foxes", "Owls"}})
	foxes, owls := server.Client(game.Base(1).Key), server.Client(game.Base(2).Key)
	organiser.Store(game, fixture.Record("start", "start", 0))
	foxes.Store(game, fixture.Card("a", 10, 1, "blue", 5))
	owls.Store(game, fixture.Card("b", 20, 2, "blue", 7))
	if guess := foxes.Store(game, fixture.Guess("g", 60, 1, 2, "a", 5))[0]; !guess.Hit {
		t.Errorf("the right number got %+v", guess)
	}
	organiser.Store(game, fixture.Record("end", "end", 90))

	server.Restart()
	expect.Equal(t, "the standings", server.Public().Standings(game), rig.Standings{
		State: "ended", Clock: 90_000, Provisional: true,
		Teams: []rig.Standing{
			{Team: game.Teams[1], Rank: 1, Unrevealed: 1},
			{Team: game.Teams[0], Rank: 2, Revealed: 1, OutAt: new(fixture.StartStamp + 60_000), OutClock: new(int64(60_000))},
		},
	})
	expect.Contains(t, string(server.Public().Get("/board/"+game.ID).Expect(200).Body), "Foxes", "Owls")
	server.Stop()
}

// expectSameDeals compares seeded games with this checkout's: a backup must replay alike on any processor.
func expectSameDeals(t *testing.T, program string) {
	t.Helper()
	for _, kind := range []string{"firewall", "breach"} {
		simulate := []string{"simulate", "--json", "--game", kind, "--games", "3", "--seed", "5000000000"}
		expect.Equal(t, "the simulation of "+kind, outputOf(t, program, simulate...), outputOf(t, rig.Program(t), simulate...))
	}
}
