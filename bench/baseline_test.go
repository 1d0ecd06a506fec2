package bench

import (
	"bytes"
	"context"
	"database/sql"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"
	_ "modernc.org/sqlite"

	"campref/e2e/rig"
)

// baselineVariable makes this test program the baseline, at the address that it holds.
const baselineVariable = "CAMPREF_BASELINE"

// serveBaseline is Echo and WebSockets with nothing behind them: the least that such a server can cost.
func serveBaseline(addr string) error {
	var viewers sync.Map
	filler := bytes.Repeat([]byte("x"), 1<<20)
	sized := func(c echo.Context) []byte {
		size, _ := strconv.Atoi(c.Param("size"))
		return filler[:size]
	}

	e := echo.New()
	e.HideBanner, e.HidePort = true, true
	e.GET("/fixed/:size", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, sized(c)) })
	e.POST("/broadcast/:size", func(c echo.Context) error {
		message := sized(c)
		for queue := range viewers.Range {
			queue.(chan []byte) <- message
		}
		return c.NoContent(http.StatusOK)
	})
	e.GET("/live", func(c echo.Context) error {
		socket, err := websocket.Accept(c.Response(), c.Request(), nil)
		if err != nil {
			return err
		}
		queue := make(chan []byte, 16)
		queue <- filler[:1]
		viewers.Store(queue, true)
		defer viewers.Delete(queue)
		for err == nil {
			err = socket.Write(context.Background(), websocket.MessageText, <-queue)
		}
		return nil
	})
	return e.Start(addr)
}

// startBaseline runs the baseline in a process of its own, and returns its address.
func startBaseline(b *testing.B) string {
	b.Helper()
	addr := rig.FreeAddr(b)
	process := exec.CommandContext(b.Context(), os.Args[0])
	process.Env = append(os.Environ(), baselineVariable+"="+addr)
	must(b, process.Start())
	b.Cleanup(func() { _ = process.Wait() }) // it is killed
	rig.Eventually(b, func() error {
		_, err := rig.NewClient(b, addr, "").Try(http.MethodGet, "/fixed/1", nil)
		return err
	})
	return addr
}

// bareCommit returns the least that SQLite needs to put one row on the disk for good.
func bareCommit(b *testing.B) func() {
	b.Helper()
	const durable = "?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)"
	db, err := sql.Open("sqlite", filepath.Join(b.TempDir(), "bare.db")+durable)
	must(b, err)
	b.Cleanup(func() { must(b, db.Close()) })
	_, err = db.Exec("CREATE TABLE taps (tap TEXT)")
	must(b, err)
	return func() {
		_, err := db.Exec("INSERT INTO taps VALUES ('tap')")
		must(b, err)
	}
}
