package bench

import (
	"fmt"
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
func (f *fortnight) openPage(page string, key ...string) <-chan int {
	socket, sizes := dial(f.b, f.server.Addr+f.Path("live?page="+page), key...), make(chan int, 1000)
	heartbeat := fmt.Appendf(nil, `{"device":"phone%d","game":%q,"stored":true}`, f.dice.Int32(), f.ID)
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

// BenchmarkOpenPages has a scoreboard, the desk and seven leaders' phones open in a camp ten times the usual size.
func BenchmarkOpenPages(b *testing.B) {
	f := newFortnight(b, 10)
	f.openPage("board")
	f.openPage("desk", rig.OrganiserKey)
	var phones []<-chan int
	for _, leader := range f.Stations {
		phones = append(phones, f.openPage("station", leader.Key))
	}

	const scores = 60
	var times samples
	largest, before := 0, processorTime(b, f.server)
	for i := range scores {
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

	const idleSeconds = 60
	time.Sleep(5 * time.Second)
	before = processorTime(b, f.server)
	time.Sleep(idleSeconds * time.Second)
	idle := (processorTime(b, f.server) - before) / idleSeconds
	report("Processor time with those nine pages open and nothing happening", "under 3 ms a second", idle < 3, "%.1f ms a second", idle)
}
