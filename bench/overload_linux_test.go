package bench

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// overloadLasts is long enough for the server to time out a body that trickles in.
const overloadLasts = 35 * time.Second

// BenchmarkOverload plays on while 500 viewers read, 500 never do, 300 requests arrive a byte at a time, and wrong keys
// are tried without a pause.
func BenchmarkOverload(b *testing.B) {
	m := newGame(b, startServer(b), 400)
	addr := m.server.Addr
	readers := connectViewers(b, 500, addr+m.livePath("board"))
	for range 500 {
		dial(b, addr+m.livePath("board"))
	}

	end := time.Now().Add(overloadLasts)
	var clients sync.WaitGroup
	var outstayed, wrongKeys atomic.Int64
	for _, start := range slices.Repeat([]string{
		"GET /healthz HTTP/1.1\r\nHost: camp\r\nSlow: ",
		"POST /api/join HTTP/1.1\r\nHost: camp\r\nContent-Length: 9999\r\n\r\n",
		"POST /api/join HTTP/1.1\r\nHost: camp\r\nContent-Length: 9999\r\nAuthorization: Bearer " + m.Base(2).Key + "\r\n\r\n",
	}, 100) {
		connection, err := net.Dial("tcp", addr)
		must(b, err)
		clients.Go(func() {
			if trickle(connection, start, end) {
				outstayed.Add(1)
			}
		})
	}
	for range 8 {
		clients.Go(func() {
			for time.Now().Before(end) {
				key := fmt.Sprintf("%016d", wrongKeys.Add(1))
				if _, err := call(http.MethodGet, addr+m.Path("view"), key, nil); err == nil {
					b.Errorf("the key %s was taken", key)
				}
			}
		})
	}

	var times samples
	for turn := 0; time.Now().Before(end); turn++ {
		times.time(func() { m.send(m.change(turn)) })
		readers.await()
	}
	clients.Wait()
	if outstayed.Load() > 0 {
		b.Errorf("%d trickling connections were never closed", outstayed.Load())
	}
	report("Saving a record under overload", "", true, "%.0f ms, at worst %.0f ms; %d wrong keys; at most %.0f MB",
		times.median(), slices.Max(times), wrongKeys.Load(), megabytes(b, m.server, "VmHWM"))
}

// trickle sends the start of a request and then a byte every few seconds. It reports whether it lasted to the end.
func trickle(connection net.Conn, start string, end time.Time) bool {
	defer connection.Close()
	go func() {
		for next := start; ; next = "x" {
			if _, err := io.WriteString(connection, next); err != nil {
				return
			}
			time.Sleep(4 * time.Second)
		}
	}()
	_ = connection.SetReadDeadline(end) // the read fails too if this does
	_, _ = io.Copy(io.Discard, connection)
	return !time.Now().Before(end)
}
