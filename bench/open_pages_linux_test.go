package bench

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"campref/e2e/rig"
)

// processorTime is what the server has used so far, in milliseconds.
func processorTime(b *testing.B, server *rig.Server) float64 {
	b.Helper()
	const schedulerClock = 2 // as in clock_getcpuclockid(3)
	var used unix.Timespec
	must(b, unix.ClockGettime(int32(^server.Process().Pid<<3|schedulerClock), &used)) //nolint:gosec // a process id has 22 bits
	return float64(used.Nano()) / 1e6
}

// openPage follows a live page with a heartbeat every three seconds, as a browser does. It returns the sizes of the updates.
func (f *fortnight) openPage(game rig.Game, page string, key ...string) <-chan int {
	socket, sizes := dial(f.b, f.server.Addr+game.Path("live?page="+page), key...), make(chan int, 1000)
	heartbeat := fmt.Appendf(nil, `{"device":"phone%d","game":%q,"stored":true}`, f.dice.Int32(), game.ID)
	go func() {
		for socket.Write(f.b.Context(), websocket.MessageText, heartbeat) == nil {
			time.Sleep(3 * time.Second)
		}
	}()
	go func() {
		for {
			_, message, err := socket.Read(f.b.Context())
			if err != nil {
				return
			}
			if string(message[:min(len(message), 7)]) != `{"time"` {
				sizes <- len(message)
			}
		}
	}()
	<-sizes
	return sizes
}

// openNinePages opens a scoreboard, the desk and seven phones, and returns the phones.
func (f *fortnight) openNinePages(game rig.Game) (phones []<-chan int) {
	f.openPage(game, "board")
	f.openPage(game, "desk", rig.OrganiserKey)
	for _, station := range game.Stations {
		phones = append(phones, f.openPage(game, "station", station.Key))
	}
	return phones
}

// idleTime is the processor time that the server uses each second, once its pages have settled.
func (f *fortnight) idleTime(seconds int) float64 {
	time.Sleep(4 * time.Second)
	before := processorTime(f.b, f.server)
	time.Sleep(time.Duration(seconds) * time.Second)
	return (processorTime(f.b, f.server) - before) / float64(seconds)
}

// reportCatchingUp joins and connects as a phone does that was out of range while another leader gave ten scores.
func (f *fortnight) reportCatchingUp() {
	key := f.Stations[0].Key
	join := func(has string) (answer rig.Answer, tag string) {
		answer = f.server.Client(key).Post("/api/join?have="+has, "{}").Expect(http.StatusOK)
		return answer, answer.Header.Get("Campref-Tag")
	}
	whole, tag := join("")
	const missed = 10
	for range missed {
		f.giveScore(1)
	}
	answer, tag := join(tag)
	socket := dial(f.b, f.server.Addr+f.Path("live?page=station&have="+tag), key)
	defer func() { _ = socket.CloseNow() }()
	_, first, err := socket.Read(f.b.Context())
	must(f.b, err)
	report("Sent to a phone that has missed ten scores", "at most 2 kB each", len(answer.Body)+len(first) <= missed*2000,
		"%d bytes at its join and %d on its live connection, where the whole has %d", len(answer.Body), len(first), len(whole.Body))
}

// BenchmarkOpenPages is set in a camp ten times the usual size.
func BenchmarkOpenPages(b *testing.B) {
	f := newFortnight(b, 10)
	phones := f.openNinePages(f.Game)

	const scores = 60
	var times samples
	largest, before := 0, processorTime(b, f.server)
	for i := range scores {
		time.Sleep(200 * time.Millisecond) // as between a leader's taps
		times.time(func() {
			f.giveScore(i % campLeaders)
			for _, phone := range phones {
				largest = max(largest, <-phone)
			}
		})
	}
	report("Sent to a leader's phone for one score, at ten times the usual size", "at most 2 kB", largest <= 2000, "%d bytes at most", largest)
	report("That score saved and on all seven phones", "", true, "%.0f ms; %.0f ms of processor time for the nine pages",
		times.median(), (processorTime(b, f.server)-before)/scores)

	f.reportCatchingUp()

	idle := f.idleTime(60) // a camp's pages are drawn once a minute
	report("Processor time with those nine pages open and nothing happening", "under 3 ms a second", idle < 3, "%.1f ms a second", idle)

	f.server.Kill()
	f.server = startServer(b)
	f.openNinePages(newGame(b, f.server, 4000).Game)
	time.Sleep(12 * time.Second) // until the last record is no longer fresh
	idle = f.idleTime(30)
	report("The same in a running game of Firewall with 4,000 records", "under 3 ms a second", idle < 3, "%.1f ms a second", idle)
}
