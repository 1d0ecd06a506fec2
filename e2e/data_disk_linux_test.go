package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"campref/e2e/rig"
)

// dataFillDisk makes the server's every write to a file fail, until makeRoom is called.
func dataFillDisk(t *testing.T, server *rig.Server) (makeRoom func()) {
	t.Helper()
	var before unix.Rlimit
	pid := server.Process().Pid
	dataMust(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &before))
	dataMust(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: before.Max}, nil))
	return func() { dataMust(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &before, nil)) }
}

func TestFullDiskConfirmsNothingTellsTheOrganiserAndRecovers(t *testing.T) {
	server := rig.Start(t)
	game, desk := apiGame(server), dataDesk(t, server)
	base := server.Client(game.Base(1).Key)
	base.Store(game, apiCard("before", 1, 1, "red", 1))
	waiting := []rig.Fields{apiCard("card", 2, 1, "red", 2), apiGuess("guess", 3, 1, 2, "card", 2)}

	makeRoom := dataFillDisk(t, server)
	for range 2 { // The second answer must not be "duplicate".
		apiRefused(t, base.Post(game.Path("records"), rig.Fields{"records": waiting}), 503, "unavailable", "cannot save")
	}
	desk.Post("/games/"+game.ID+"/stations/base-1/replace", "").Expect(503)
	desk.Post("/games/"+game.ID+"/delete", "").Expect(503)
	apiEqual(t, "the log", dataIDs(server, game), []string{"before"})
	apiContains(t, dataPage(desk, "/games/"+game.ID), `data-alert="trouble"`)

	makeRoom()
	rig.Eventually(t, func() error {
		if strings.Contains(dataPage(desk, "/games/"+game.ID), `data-alert="trouble"`) {
			return errors.New("the organiser is still told that the server cannot save")
		}
		return nil
	})
	base.Store(game, waiting...)
	server.Restart()
	apiEqual(t, "the log", dataIDs(server, game), []string{"before", "card", "guess"})
}

func TestRequestsAreAnsweredWhileNobodyReadsTheConsole(t *testing.T) {
	reader, writer, err := os.Pipe()
	dataMust(t, err)
	t.Cleanup(func() { _, _ = reader.Close(), writer.Close() })
	size, err := unix.FcntlInt(writer.Fd(), unix.F_GETPIPE_SZ, 0)
	dataMust(t, err)
	_, err = writer.WriteString(strings.Repeat("\n", size))
	dataMust(t, err)

	// The pipe is full, so the greeting and each complaint about the disk would block.
	server := rig.Start(t, rig.Console(writer))
	game := apiGame(server)
	const complaints = 3
	for i := range complaints {
		card := apiCard(fmt.Sprint("c", i), 1, 1, "red", i)
		makeRoom := dataFillDisk(t, server)
		server.Organiser().Post(game.Path("records"), rig.Fields{"records": []rig.Fields{card}}).Expect(503)
		makeRoom()
		server.Organiser().Store(game, card)
	}

	dataMust(t, reader.SetReadDeadline(time.Now().Add(rig.Patience)))
	var output string
	lines := bufio.NewScanner(reader)
	for !strings.Contains(output, "is running") || strings.Count(output, "cannot save") < complaints {
		if !lines.Scan() {
			t.Fatalf("once it is read, the console has only %q: %v", output, lines.Err())
		}
		output += lines.Text()
	}
}
