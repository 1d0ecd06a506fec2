package data

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"campref/e2e/expect"
	"campref/e2e/fixture"
	"campref/e2e/pages"
	"campref/e2e/rig"
)

func namedGame(name string) rig.Fields {
	return rig.Fields{"kind": "firewall", "name": name, "teams": []string{"Foxes", "Owls"}}
}

func TestARequestBesideARestoreComesWhollyBeforeOrAfterIt(t *testing.T) {
	t.Parallel()
	const rounds, creators = 8, 3 // the copies from before the last 10 restores are kept
	server := rig.Start(t)
	game := fixture.FirewallGame(server)
	backup := fixture.ReadFile(t, fixture.Backup(t, server))
	desk := fixture.DeskClient(t, server)

	var (
		clients   sync.WaitGroup
		confirmed sync.Map
		count     atomic.Int64
		done      atomic.Bool
	)
	stop := func() { done.Store(true); clients.Wait() }
	defer stop()
	repeat := func(key, method, path string, body any, status int, note func(rig.Answer)) {
		clients.Go(func() {
			for !done.Load() {
				switch answer, err := server.Client(key).Try(method, path, body); {
				case err != nil || answer.Status != status && answer.Status != http.StatusServiceUnavailable:
					t.Errorf("want %d or 503, got %v, %v", status, answer, err)
					return
				case answer.Status == status:
					note(answer)
				}
			}
		})
	}
	for range creators {
		repeat(rig.OrganiserKey, "POST", "/api/games", namedGame("Beside"), 201, func(answer rig.Answer) {
			confirmed.Store(answer.Game().ID, true)
			count.Add(1)
		})
		card := rig.Fields{"records": []rig.Fields{fixture.Card("card", 1, 1, "red", 1)}}
		repeat(game.Base(1).Key, "POST", game.Path("records"), card, 200, func(rig.Answer) {})
	}
	for range rounds {
		before := count.Load()
		rig.Eventually(t, func() error {
			if count.Load() < before+creators {
				return fmt.Errorf("only %d games were created", count.Load())
			}
			return nil
		})
		desk.Upload("/server/restore", backup).Expect(303)
	}
	stop()

	for _, game := range fixture.Games(server) {
		confirmed.Delete(game.ID)
	}
	copies, err := filepath.Glob(filepath.Join(server.DataDir, "backups", "*-restore.db"))
	expect.NoError(t, err)
	expect.Equal(t, "the copies kept", len(copies), rounds)
	for id := range confirmed.Range {
		holds := func(path string) bool {
			return querySQL(t, path, fmt.Sprintf("SELECT id FROM games WHERE id = '%s'", id)) != ""
		}
		if !slices.ContainsFunc(copies, holds) {
			t.Errorf("game %s, one of %d confirmed, is neither on the server nor in a copy", id, count.Load())
		}
	}
}

func TestARequestThatARestoreOvertakesGets503AndChangesNothing(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	backup := fixture.ReadFile(t, fixture.Backup(t, server))
	connection, err := net.Dial("tcp", server.Addr)
	expect.NoError(t, err)
	defer connection.Close()
	expect.NoError(t, connection.SetDeadline(time.Now().Add(rig.Timeout)))
	answers := bufio.NewReader(connection)
	expectStatus := func(status int) {
		t.Helper()
		answer, err := http.ReadResponse(answers, nil)
		expect.NoError(t, err)
		expect.Equal(t, "the status", answer.StatusCode, status)
		expect.NoError(t, answer.Body.Close())
	}

	const body = `{"kind":"firewall","teams":["Foxes","Owls"]}`
	_, err = fmt.Fprintf(connection, "POST /api/games HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n"+
		"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", server.Addr, rig.OrganiserKey, len(body))
	expect.NoError(t, err)
	expectStatus(http.StatusContinue) // The key has been checked, and the server waits for the body.
	fixture.DeskClient(t, server).Upload("/server/restore", backup).Expect(303)
	_, err = io.WriteString(connection, body)
	expect.NoError(t, err)
	expectStatus(http.StatusServiceUnavailable)
	expect.Equal(t, "the games", len(fixture.Games(server)), 0)
}

func TestARestoreSaysWhichGamesGoAndWhichLinkWorks(t *testing.T) {
	t.Parallel()
	server, other := rig.Start(t, rig.Env("CAMPREF_ORGANISER_KEY=")), rig.Start(t)
	oldKey := expect.Submatch(t, fixture.Run(t, "link", "--data", server.DataDir), `#(\w+)`)
	organiser := server.Client(oldKey)
	organiser.CreateGame(namedGame("Untouched"))
	played := organiser.CreateGame(namedGame("Played on"))
	backup := fixture.Backup(t, server)
	organiser.Store(played, fixture.Card("card", 1, 1, "red", 1))
	organiser.CreateGame(namedGame("<b>Later</b>"))
	fixture.CookieClient(t, server, oldKey).Post("/server/key/replace", "").Expect(303)
	newKey := expect.Submatch(t, fixture.Run(t, "link", "--data", server.DataDir), `#(\w+)`)

	desk := rig.NewDevice(t, rig.Phone).Open(server.URL + "/join#" + newKey)
	desk.WaitVisible(".kinds")
	upload := func(file string) {
		desk.Open(server.URL + "/server")
		desk.Upload(`form[action^="/server/restore"] input[type="file"]`, file)
		desk.Tap(`form[action^="/server/restore"] button`)
	}
	upload(backup)
	desk.WaitTexts("#gone strong", "<b>Later</b>")
	desk.WaitTexts("#set-back strong", "Played on")
	desk.WaitText("#link-news", "stays the same")
	organiser.Get("/api/games").Expect(401)
	desk.Tap("#undo")
	desk.WaitText("form", "No game is lost")
	desk.Tap("#confirm")
	desk.WaitVisible("#onward")

	upload(fixture.Backup(t, other))
	desk.WaitText("#new-link", "/join#"+rig.OrganiserKey)
	server.Client(newKey).Get("/api/games").Expect(401)
	desk.Tap("#undo")
	desk.WaitText("#link-news", "link will change")
	desk.Tap("#confirm")
	desk.WaitText("#new-link", "/join#"+newKey)
	expect.Contains(t, string(server.Client(newKey).Get("/api/games").Expect(200).Body), "Later")
}

func TestARestoredAuthorityIsServedWithoutARestart(t *testing.T) {
	t.Parallel()
	first, spare := rig.Start(t, rig.Flags("--https")), rig.Start(t, rig.Flags("--https"))
	installed := fixture.Authority(t, first)
	if fixture.Handshake(spare, installed, rig.Host) == nil {
		t.Fatal("the two servers begin with the same authority")
	}
	// A backup with no authority leaves the one in use.
	for _, from := range []*rig.Server{first, rig.Start(t)} {
		fixture.DeskClient(t, spare).Upload("/server/restore", fixture.ReadFile(t, fixture.Backup(t, from))).Expect(303)
		expect.NoError(t, fixture.Handshake(spare, installed, rig.Host))
		expect.Equal(t, "the installed authority is offered", fixture.Authority(t, spare).Equal(installed), true)
	}
	spare.Restart()
	expect.NoError(t, fixture.Handshake(spare, installed, rig.Host))
}

func TestAFailedRestoreIsLogged(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	fixture.DeskClient(t, server).Upload("/server/restore", []byte("Dear parents, ...")).Expect(400)
	server.WaitOutput("cannot restore a backup")
	server.WaitOutput("not a campref")
}

func TestADownloadedBackupLeavesNoCopyInTheTemporaryFolder(t *testing.T) {
	t.Parallel()
	temporary := t.TempDir()
	server := rig.Start(t, rig.Env("TMPDIR="+temporary))
	game := fixture.FirewallGame(server)
	download := fixture.WriteFile(t, fixture.DeskClient(t, server).Get("/server/backup").Expect(200).Body)
	server.Kill()
	expect.Equal(t, "the game in the download", querySQL(t, download, "SELECT id FROM games"), game.ID)
	left, err := os.ReadDir(temporary)
	expect.NoError(t, err)
	expect.Equal(t, "the files left", len(left), 0)
}

func TestEachDeletedGameIsNamedBesideItsButton(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for _, name := range []string{"Monday", "Monday", "Tuesday"} {
		game := server.Organiser().CreateGame(namedGame(name))
		fixture.DeskClient(t, server).Post("/games/"+game.ID+"/delete", "").Expect(303)
		// Nobody confirms two deletions within one second.
		deleted := server.Organiser().Now()
		rig.Eventually(t, func() error {
			if server.Organiser().Now()/1000 == deleted/1000 {
				return errors.New("the clock stands still")
			}
			return nil
		})
	}
	desk := pages.OpenDesk(t, server, "/server")
	const row = `li:has([data-action="recover"])`
	desk.WaitTexts(row+" bdi", "Tuesday", "Monday", "Monday")
	rows := desk.Texts(row)
	expect.Equal(t, "the rows that differ", len(slices.Compact(rows)), 3)
}
