package bench

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/sys/unix"

	"campref/e2e/rig"
)

const (
	megabyte = 1 << 20
	// memoryCap is about what a Pi with 512 MB has to spare.
	memoryCap = 384 * megabyte
)

func startCapped(b *testing.B) *rig.Server {
	b.Helper()
	server := startServer(b)
	must(b, unix.Prlimit(server.Process().Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: memoryCap, Max: memoryCap}, nil))
	return server
}

func TestEachThingIsTakenAtItsLimitAndRefusedPastIt(t *testing.T) {
	rig.OnlyInCI(t)
	tryLimits(t, rig.Start(t))
}

func BenchmarkLimits(b *testing.B) {
	server := startCapped(b)
	tryLimits(b, server)
	report("Each limit, at it and past it, with 384 MB", "", true, "at most %.0f MB", megabytes(b, server, "VmHWM"))
}

func tryLimits(b testing.TB, server *rig.Server) {
	b.Helper()
	m, organiser := newGame(b, server, 400), server.Organiser()
	cookie, _, _ := strings.Cut(organiser.Post("/api/join", "").Header.Get("Set-Cookie"), ";")
	desk := server.Public().WithHeader("Cookie", cookie)
	create := func(name string, members int) rig.Answer {
		return organiser.Post("/api/games", rig.Fields{
			"kind": "firewall", "name": name, "teams": []string{"Foxes", "Owls"},
			"members": [][]string{slices.Repeat([]string{strings.Repeat("Ж", 60)}, members), {}},
		})
	}
	database := desk.Get("/server/backup").Expect(http.StatusOK).Body

	for _, limit := range []struct {
		size  int
		named string
		send  func(size int) rig.Answer
	}{
		{megabyte, "1 MB", func(size int) rig.Answer {
			return organiser.Post(m.Path("records"), padded([]byte(`{"records":[]}`), ' ', size))
		}},
		{fullBatch, "500", func(size int) rig.Answer {
			return organiser.Post(m.Path("records"), rig.Fields{"records": slices.Repeat([]rig.Fields{m.miss(1)}, size)})
		}},
		{60, "60", func(size int) rig.Answer { return create(strings.Repeat("Ж", size), 1) }},
		{2000, "2000", func(size int) rig.Answer { return create("Crowd", size) }},
		{megabyte, "1 MB", func(size int) rig.Answer {
			return desk.Upload("/new/firewall", padded([]byte("Foxes\nOwls"), '\n', size))
		}},
		{20 * megabyte, "20 MB", func(size int) rig.Answer { return desk.Upload("/new/firewall", workbook(b, size)) }},
		{64 * megabyte, "64 MB", func(size int) rig.Answer {
			return organiser.Post("/api/games/import", padded(organiser.Get(m.Path("export.json")).Body, ' ', size))
		}},
		{256 * megabyte, "256 MB", func(size int) rig.Answer {
			return desk.Upload("/server/restore", padded(database, 0, size))
		}},
	} {
		if at := limit.send(limit.size); at.Status >= http.StatusBadRequest {
			b.Errorf("at the limit of %s: %v", limit.named, at)
		}
		if past := limit.send(limit.size + 1); past.Status < http.StatusBadRequest || !bytes.Contains(past.Body, []byte(limit.named)) {
			b.Errorf("past the limit of %s: %v", limit.named, past)
		}
	}

	connectViewers(b, 2000, server.Addr+m.livePath("board"))
	if _, status, _ := server.Public().TryLive(m.livePath("board")); status != http.StatusServiceUnavailable {
		b.Errorf("the 2,001st viewer got status %d", status)
	}
	server.Client(m.Base(1).Key).Live(m.Game).Next()
}

// BenchmarkFullGame fills the log in the costliest ways, while the desk is connected, and then opens every page on it.
func BenchmarkFullGame(b *testing.B) {
	for _, filling := range []struct {
		name string
		next func(m *runningGame) rig.Fields
	}{
		{"one chain of fixes and voids", func(m *runningGame) rig.Fields {
			last := fmt.Sprint("record", m.length)
			if m.length < 10_000 {
				return m.record(rig.Fields{"type": "fix", "record": last, "number": m.length % cardsPerTeam})
			}
			return m.record(rig.Fields{"type": "void", "record": last})
		}},
		{"cards in one row", func(m *runningGame) rig.Fields {
			return m.card(1, colours[m.length%len(colours)], m.length%cardsPerTeam)
		}},
		{"guesses, each undone", func(m *runningGame) rig.Fields {
			if m.length%2 == 0 {
				return m.miss(1)
			}
			return m.record(rig.Fields{"type": "void", "record": fmt.Sprint("record", m.length)})
		}},
		{"guesses", func(m *runningGame) rig.Fields { return m.miss(1) }},
		{"cards, and guesses at a voided one, with the feed on", func(m *runningGame) rig.Fields {
			switch {
			case m.length == 400:
				return m.record(rig.Fields{"type": "show", "feed": true})
			case m.length == 401:
				return m.record(rig.Fields{"type": "void", "record": "record2"})
			case m.length < 10_000:
				return m.card(1, colours[m.length%len(colours)], m.length%cardsPerTeam)
			default:
				return m.miss(1)
			}
		}},
	} {
		server := startCapped(b)
		m, organiser := newGame(b, server, 400), server.Organiser()
		for _, page := range []string{"board", "desk"} {
			go drain(dial(b, server.Addr+m.livePath(page), rig.OrganiserKey))
		}
		var records []rig.Fields
		for m.length < 20_000-10 {
			records = append(records, filling.next(m))
		}
		m.store(records...)
		var times samples
		for range 9 {
			times.time(func() { m.store(filling.next(m)) })
		}
		m.store(m.record(rig.Fields{"type": "end"}))

		var slowest samples
		for _, path := range []string{"view", "notices", "export.xlsx", "debrief"} {
			slowest.time(func() { organiser.Get(m.Path(path)).Expect(http.StatusOK) })
		}
		slowest.time(func() { organiser.Post("/api/games/import", organiser.Get(m.Path("export.json")).Body).Game() })
		report("Saving the last of 20,000 records: "+filling.name, "", true, "%.0f ms; slowest export or debrief %.1f s; at most %.0f MB",
			times.median(), slices.Max(slowest)/1000, megabytes(b, server, "VmHWM"))
		server.Kill()
	}
}

// BenchmarkCorrectionsBetweenGuesses sends one batch in which each guess is judged by a card that was
// corrected just before, and already has 16,000 corrections.
func BenchmarkCorrectionsBetweenGuesses(b *testing.B) {
	ofCard, fixes, voids := newChain(b, "fix", false), newChain(b, "fix", true), newChain(b, "void", true)
	// The chains take turns, so that a busy spell of the machine hits them all.
	for range 3 {
		for _, c := range []*chain{ofCard, fixes, voids} {
			c.plain.time(func() { c.extend(fullBatch, false) })
			c.mixed.time(func() { c.extend(fullBatch, true) })
		}
	}
	ofCard.report("fixes of the card", "", true)
	fixes.report("fixes, each of the one before", "", true)
	voids.report("voids, each of the one before", "no worse than the chain of fixes", voids.mixed.median() <= fixes.mixed.median())
}

// chain is a game in which one card has been corrected 16,000 times.
type chain struct {
	game         *runningGame
	kind, named  string
	nested       bool // each correction names the one before
	plain, mixed samples
}

func newChain(b *testing.B, kind string, nested bool) *chain {
	b.Helper()
	c := &chain{game: newGame(b, startServer(b), 400), kind: kind, named: "record2", nested: nested}
	c.extend(16_000, false)
	return c
}

func (c *chain) extend(size int, withGuesses bool) {
	var records []rig.Fields
	for i := range size {
		if withGuesses && i%2 == 1 {
			records = append(records, c.game.miss(1))
			continue
		}
		correction := c.game.record(rig.Fields{"type": c.kind, "record": c.named})
		if c.kind == "fix" {
			correction["number"] = 2 + c.game.length%7
		}
		if c.nested {
			c.named = fmt.Sprint(correction["id"])
		}
		records = append(records, correction)
	}
	c.game.store(records...)
}

func (c *chain) report(name, target string, met bool) {
	report("Corrections between guesses, after 16,000 "+name, target, met, "%.0f ms, against %.0f ms without the guesses",
		c.mixed.median(), c.plain.median())
}

func padded(content []byte, filler byte, size int) []byte {
	return slices.Concat(content, bytes.Repeat([]byte{filler}, size-len(content)))
}

// workbook lists two teams in a sheet that empty rows swell until the whole unpacks to size.
func workbook(b testing.TB, size int) []byte {
	b.Helper()
	book := excelize.NewFile()
	must(b, book.SetSheetCol("Sheet1", "A1", &[]string{"Foxes", "Owls"}))
	small, err := book.WriteToBuffer()
	must(b, err)
	parts, err := zip.NewReader(bytes.NewReader(small.Bytes()), int64(small.Len()))
	must(b, err)
	for _, part := range parts.File {
		size -= int(part.UncompressedSize64)
	}
	const blank = `<row><c/><c/><c/><c/><c/><c/><c/><c/></row>`
	swelling := string(padded(bytes.Repeat([]byte(blank), size/len(blank)), ' ', size))

	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	for _, part := range parts.File {
		content, err := fs.ReadFile(parts, part.Name)
		must(b, err)
		out, err := archive.Create(part.Name)
		must(b, err)
		_, err = io.WriteString(out, strings.Replace(string(content), "</sheetData>", swelling+"</sheetData>", 1))
		must(b, err)
	}
	must(b, archive.Close())
	return swollen.Bytes()
}
