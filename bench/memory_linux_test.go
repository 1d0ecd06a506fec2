package bench

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"campref/e2e/rig"
)

// megabytes reads one of the kernel's figures for the server: VmRSS is what it has in memory, RssAnon the part that
// is not a mapped file, and VmHWM the most that it has had.
func megabytes(b *testing.B, server *rig.Server, name string) float64 {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process().Pid))
	must(b, err)
	_, rest, _ := strings.Cut(string(status), name+":")
	var kilobytes float64
	_, err = fmt.Sscan(rest, &kilobytes)
	must(b, err)
	return kilobytes / 1024
}

func BenchmarkMemory(b *testing.B) {
	server := startServer(b)
	server.Restart() // as on every day but the first, with nothing to set up
	time.Sleep(2 * time.Second)
	own := megabytes(b, server, "RssAnon")
	report("Memory, idle", "6.5 MB of its own", own <= 6.5, "%.1f MB of its own; %.1f MB resident with the program's file", own, megabytes(b, server, "VmRSS"))

	m := newGame(b, server, 400)
	var crowds []*viewerGroup
	for _, stage := range []struct {
		more   int
		total  string
		target float64
	}{{200, "200", 40}, {1800, "2,000", 128}} {
		crowds = append(crowds, connectViewers(b, stage.more, server.Addr+m.livePath("board")))
		for turn := range 50 {
			m.send(m.change(turn))
			for _, viewerGroup := range crowds {
				viewerGroup.await()
			}
		}
		used := megabytes(b, server, "VmRSS")
		report("Memory, "+stage.total+" viewers", fmt.Sprint(stage.target, " MB"), used <= stage.target, "%.1f MB", used)
	}
}

func BenchmarkManyGames(b *testing.B) {
	server := startServer(b)
	play := func(games int) float64 {
		for range games {
			m := finishedGame(b, server)
			board, _, err := server.Public().TryLive(m.livePath("board"))
			must(b, err)
			board.Next()
			board.Close()
			time.Sleep(300 * time.Millisecond) // games leave memory once a second
		}
		return megabytes(b, server, "VmRSS")
	}
	early, late := play(10), play(40)
	report("Memory after 50 games, against 10", "flat", late <= 1.1*early, "%.1f MB, against %.1f MB", late, early)
}
