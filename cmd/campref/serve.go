package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pkg/browser"

	"campref/app"
	"campref/cmd/campref/wiring"
	"campref/handlers"
	"campref/internal/awake"
	"campref/internal/camptime"
	"campref/internal/console"
	"campref/internal/datadir"
	"campref/internal/dualport"
	"campref/internal/lan"
	"campref/referee"
)

// servingFlags are those of every command that serves.
type servingFlags struct {
	Addr string `help:"Where to listen (default: :8080, or another port if that is taken)." env:"CAMPREF_ADDR" placeholder:"ADDR"`
	urlFlag
	NoOpen      bool `help:"Do not open the browser." env:"CAMPREF_NO_OPEN"`
	InContainer bool `help:"Keep this machine's own addresses out of links: phones cannot reach a container's." env:"CAMPREF_IN_CONTAINER"`
	tlsFlags

	defaultAddr defaultAddr
}

type serveCommand struct {
	servingFlags
	dataFlag
	BackupDir string `help:"A second folder for the automatic backups, such as a USB stick." env:"CAMPREF_BACKUP_DIR" placeholder:"DIR"`
}

func (c serveCommand) Run(ctx context.Context) error {
	folder, err := c.folder()
	if err != nil {
		return err
	}
	return c.serve(ctx, folder, c.BackupDir, func(*app.App) error { return nil })
}

// serve runs the server until ctx ends. It calls prepare before the first request.
func (f servingFlags) serve(ctx context.Context, folder, backupDir string, prepare func(*app.App) error) (err error) {
	fixedURL, err := f.address()
	if err != nil {
		return err
	}
	given := os.Getenv("CAMPREF_ORGANISER_KEY")
	organiserKey := strings.TrimSpace(given) // no header can carry white space around a key
	if given != "" && utf8.RuneCountInString(organiserKey) < referee.MinOrganiserKey {
		return fmt.Errorf("CAMPREF_ORGANISER_KEY is too short; give it %d characters or more", referee.MinOrganiserKey)
	}

	dirLock, err := datadir.Acquire(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dirLock.Release()) }()
	listener, takenPort, err := f.listen(ctx, folder, dirLock)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // the server has closed it, if it got that far

	// A click in a Windows terminal blocks its output, which must never hold up a request.
	out, errOut := console.New(terminal()), console.New(os.Stderr)
	defer func() { _, _ = out.Close(), errOut.Close() }()
	log := slog.New(slog.NewTextHandler(errOut, nil))

	server, err := wiring.Open(ctx, wiring.Options{
		DataDir: folder, BackupDir: backupDir, OrganiserKey: organiserKey, URL: fixedURL, Time: camptime.System(), Log: log,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	ref, links := server.Referee, server.Links
	links.Scheme, links.Bound, links.Scan = "http", listener.Addr().(*net.TCPAddr).AddrPort(), lan.Addresses
	links.InContainer, links.TakenPort = f.InContainer, takenPort
	tlsConfig, authority, err := f.tlsConfig(ctx, server.Store, ref, fixedURL)
	if err != nil {
		return err
	}
	if tlsConfig != nil {
		listener, links.Scheme = dualport.Listen(listener, tlsConfig), "https"
	}
	organiser, err := ref.Organiser(ctx)
	if err = errors.Join(err, prepare(server.App)); err != nil {
		return err
	}
	// On a full disk the server still starts, and the organiser's pages say what is wrong.
	_, _ = dirLock.SetURL(links.Base()), ref.Links.Served.Set(ctx, links.Base())
	// A backup brings the address at which it was made, which the link command must not print.
	ref.OnRestore(func(ctx context.Context) error { return ref.Links.Served.Set(ctx, links.Base()) })

	server.Backups.CheckData()
	defer keepAwakeDuringGames(ctx, ref)()

	printStartup(out, links, organiser.Secret, folder)
	reportRecovery(out, server.App, server.Store.BackupDir())
	if takenPort != 0 {
		_, _ = fmt.Fprintf(out, "Port %d is taken, so earlier QR codes do not work. Close the program that has it, and start campref again.\n", takenPort)
	}
	if links.Unreachable() {
		_, _ = fmt.Fprintln(out, f.unreachableAdvice())
	}
	if authority != nil {
		_, _ = fmt.Fprintln(out, "Install the certificate on each phone first:", links.Certificate())
	}
	if !f.NoOpen && hasDesktop() {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(handlers.JoinLink(links.Local(), organiser.Secret)) //nolint:errcheck // the link is printed too
	}
	server.Version, server.Authority = currentVersion(), authority
	return serveHTTP(ctx, listener, log, handlers.New(server.Config))
}

// keepAwakeDuringGames keeps the machine from sleeping while a game is on, until the result is called.
func keepAwakeDuringGames(ctx context.Context, ref *referee.Referee) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		awake.While(ctx, func() bool {
			on, err := ref.GameIsOn(ctx)
			return on || err != nil // a game may be on
		})
	})
	return func() {
		cancel()
		watcher.Wait()
	}
}

func printStartup(out io.Writer, links *handlers.Links, key, folder string) {
	link := links.Join(key)
	_, _ = fmt.Fprintf(out, `campref %s is running. Stop it with Ctrl+C.

%sOrganiser's link (keep it from the players):
  %s

Scoreboard: %s/board
Data:       %s
`, currentVersion(), qrCode(link), link, links.Base(), folder)
}

func (f servingFlags) unreachableAdvice() string {
	switch {
	case f.URL != "":
		return "Phones cannot open this address. Give one on the camp's network with --url."
	case f.InContainer:
		return "Phones cannot open this address, and a container cannot see its host's. Set CAMPREF_URL to the\n" +
			"host's address on the camp's network, or open the link with that address in place of localhost\n" +
			"and choose it under \"Server and backups\"."
	default:
		return "Phones cannot open this address. Connect this computer to the camp's network, and check --addr."
	}
}

func hasDesktop() bool {
	if os.Getenv("SSH_CONNECTION") != "" {
		return false
	}
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" ||
		os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
