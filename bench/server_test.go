package bench

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"campref/e2e/rig"
)

// The program and the baseline take turns throughout, so that a busy spell of the machine hits both.

func BenchmarkBroadcast(b *testing.B) {
	m, baseline, commit := newGame(b, startServer(b), 400), startBaseline(b), bareCommit(b)
	boards, bareBoards := connectViewers(b, 200, m.server.Addr+m.livePath("board")), connectViewers(b, 200, baseline+"/live")

	var ours, broadcasts, commits, sizes samples
	for turn := range 300 {
		var size int64
		ours.time(func() {
			m.send(m.change(turn))
			size = boards.await()
		})
		broadcasts.time(func() {
			_, err := call(http.MethodPost, fmt.Sprint(baseline, "/broadcast/", size), "", nil)
			must(b, err)
			bareBoards.await()
		})
		commits.time(commit)
		sizes = append(sizes, float64(size))
	}
	ratio := ours.median() / (broadcasts.median() + commits.median())
	report("Record saved and on the last of 200 scoreboards", "at most 1.1×", ratio <= 1.1,
		"%.2f×: %.1f ms, against %.1f ms + a commit of %.1f ms", ratio, ours.median(), broadcasts.median(), commits.median())
	board, _, err := m.server.Public().TryLive(m.livePath("board"))
	must(b, err)
	whole := float64(len(board.Next()))
	report("Sent to each of them", "half of the whole board", sizes.median() <= whole/2, "%.0f bytes, against %.0f", sizes.median(), whole)
}

func BenchmarkStandings(b *testing.B) {
	m, baseline := newGame(b, startServer(b), 400), startBaseline(b)
	size := len(m.server.Public().Get(m.Path("standings")).Expect(http.StatusOK).Body)

	const callers, each = 16, 250
	load := func(address string) {
		var group sync.WaitGroup
		for range callers {
			group.Go(func() {
				for range each {
					if _, err := call(http.MethodGet, address, "", nil); err != nil {
						b.Error(err)
						return
					}
				}
			})
		}
		group.Wait()
	}
	var ours, bare samples
	for range 9 {
		ours.time(func() { load(m.server.Addr + m.Path("standings")) })
		bare.time(func() { load(fmt.Sprint(baseline, "/fixed/", size)) })
	}
	ratio := bare.median() / ours.median()
	report("Standings requests a second", "", true,
		"%.2f×: %.0f, against %.0f", ratio, callers*each*1000/ours.median(), callers*each*1000/bare.median())
}

func BenchmarkLongGame(b *testing.B) {
	server := startServer(b)
	matches := []*runningGame{newGame(b, server, 400), newGame(b, server, 4000)}
	var times [2]samples
	for _, m := range matches {
		// A record costs most while the scoreboard, the desk and its station are all drawn afresh.
		for page, key := range map[string]string{"board": "", "desk": rig.OrganiserKey, "station": m.Base(1).Key} {
			_, _, err := server.Client(key).TryLive(m.livePath(page))
			must(b, err)
		}
	}
	for range 40 {
		for i, m := range matches {
			times[i].time(func() { m.send(m.miss(1)) })
		}
	}
	short, long := times[0].median(), times[1].median()
	report("Saving a record in a game of 4,000, against 400", "at most 5×", long/short <= 5,
		"%.1f×: %.1f ms, against %.1f ms", long/short, long, short)
}

func BenchmarkCatchingUp(b *testing.B) {
	server := startServer(b)
	var times samples
	const rounds = 9
	broadcasts := 0
	for range rounds {
		m := newGame(b, server, 400)
		// The organiser's view changes with every record, so it would show a batch that was committed in parts.
		live := server.Organiser().Live(m.Game)
		live.Next()
		backlog := make([]rig.Fields, fullBatch)
		for i := range backlog {
			backlog[i] = m.miss(1)
		}
		times.time(func() { m.send(backlog...) })
		broadcasts += messagesUntil(live, backlog[fullBatch-1]["id"])
		live.Close()
	}
	report("A base catching up with 500 records", "under 100 ms, one broadcast", times.median() < 100 && broadcasts == rounds,
		"%.0f ms, %g broadcast", times.median(), float64(broadcasts)/rounds)
}

func messagesUntil(live *rig.Live, id any) int {
	count := 1
	for !strings.Contains(live.Next(), fmt.Sprintf("%q", id)) {
		count++
	}
	return count
}

func BenchmarkStart(b *testing.B) {
	empty, full := startServer(b), startServer(b)
	for range 200 {
		finishedGame(b, full)
	}
	empty.Stop()
	full.Stop()

	var none, many samples
	for range 15 {
		timeStart(b, &none, empty)
		timeStart(b, &many, full)
	}
	ratio := many.median() / none.median()
	report("Start to first answer with 200 finished games, against none", "at most 1.5×", ratio <= 1.5,
		"%.2f×: %.0f ms, against %.0f ms", ratio, many.median(), none.median())
}

// timeStart starts a stopped server by itself, because the rig looks for an answer only every 20 ms.
func timeStart(b *testing.B, times *samples, server *rig.Server) {
	b.Helper()
	process := exec.CommandContext(b.Context(), rig.Released(b),
		"--addr", server.Addr, "--url", server.URL, "--data", server.DataDir, "--no-open")
	times.time(func() {
		must(b, process.Start())
		for deadline := time.Now().Add(rig.Timeout); time.Now().Before(deadline); time.Sleep(time.Millisecond / 2) {
			if connection, err := net.Dial("tcp", server.Addr); err == nil {
				connection.Close()
				break
			}
		}
		server.Public().Get("/api/current").Expect(http.StatusOK)
	})
	must(b, process.Process.Signal(os.Interrupt))
	must(b, process.Wait())
}
