package data

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/rig"
)

// fillDisk makes the server's every write to a file fail, until makeRoom is called.
func fillDisk(t *testing.T, server *rig.Server) (makeRoom func()) {
	t.Helper()
	var before unix.Rlimit
	pid := server.Process().Pid
	expect.NoError(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &before))
	expect.NoError(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: before.Max}, nil))
	return func() { expect.NoError(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &before, nil)) }
}

func TestFullDiskConfirmsNothingTellsTheOrganiserAndRecovers(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	game, desk := fixture.FirewallGame(server), fixture.DeskClient(t, server)
	base := server.Client(game.Base(1).Key)
	base.Store(game, fixture.Card("before", 1, 1, "red", 1))
	waiting := []rig.Fields{fixture.Card("card", 2, 1, "red", 2), fixture.Guess("guess", 3, 1, 2, "card", 2)}

	makeRoom := fillDisk(t, server)
	for range 2 { // The second answer must not be "duplicate".
		expect.Refused(t, base.Post(game.Path("records"), rig.Fields{"records": waiting}), 503, "unavailable", "cannot save")
	}
	desk.Post("/games/"+game.ID+"/stations/base-1/replace", "").Expect(503)
	desk.Post("/games/"+game.ID+"/delete", "").Expect(503)
	expect.Equal(t, "the log", recordIDs(server, game), []string{"before"})
	expect.Contains(t, fixture.PageHTML(desk, "/games/"+game.ID), `data-alert="trouble"`)

	makeRoom()
	rig.Eventually(t, func() error {
		if strings.Contains(fixture.PageHTML(desk, "/games/"+game.ID), `data-alert="trouble"`) {
			return errors.New("the organiser is still told that the server cannot save")
		}
		return nil
	})
	base.Store(game, waiting...)
	server.Restart()
	expect.Equal(t, "the log", recordIDs(server, game), []string{"before", "card", "guess"})
}

func TestRequestsAreAnsweredWhileNobodyReadsTheConsole(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	expect.NoError(t, err)
	t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
	size, err := unix.FcntlInt(writer.Fd(), unix.F_GETPIPE_SZ, 0)
	expect.NoError(t, err)
	_, err = writer.WriteString(strings.Repeat("\n", size))
	expect.NoError(t, err)

	// The pipe is full, so the greeting and each complaint about the disk would block.
	server := rig.Start(t, rig.Console(writer))
	game := fixture.FirewallGame(server)
	const complaints = 3
	for i := range complaints {
		card := fixture.Card(fmt.Sprint("c", i), 1, 1, "red", i)
		makeRoom := fillDisk(t, server)
		server.Organiser().Post(game.Path("records"), rig.Fields{"records": []rig.Fields{card}}).Expect(503)
		makeRoom()
		server.Organiser().Store(game, card)
	}

	expect.NoError(t, reader.SetReadDeadline(time.Now().Add(rig.Timeout)))
	var output string
	lines := bufio.NewScanner(reader)
	for !strings.Contains(output, "is running") || strings.Count(output, "cannot save") < complaints {
		if !lines.Scan() {
			t.Fatalf("once it is read, the console has only %q: %v", output, lines.Err())
		}
		output += lines.Text()
	}
}
