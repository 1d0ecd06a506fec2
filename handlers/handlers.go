// Package handlers is campref over HTTP. A handler reads the request, calls the referee and renders;
// no rule of any game is decided here.
package handlers

import (
	"crypto/x509"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"campref/app"
	"campref/views"
	"campref/views/admin"
)

// Config is what the handlers work with.
type Config struct {
	*app.App
	Games   []views.Pages
	Links   *Links
	Log     *slog.Logger
	Version string
	Data    string // the folder, to tell the organiser
	// Authority returns the local certificate authority for phones to install. It is nil if there is none.
	Authority func() *x509.Certificate
}

type server struct {
	Config
	assets       sync.Map                      // name → *cachedAsset
	network      atomic.Pointer[views.Network] // as it was last typed
	connections  connections
	debriefCache *debriefCache
	restored     atomic.Pointer[admin.Restore] // the latest since the start
	sent         sentForms
	keptAnswers  keptAnswers
	origins      *http.CrossOriginProtection
}

// New returns the handler of every route.
func New(config Config) http.Handler {
	s := &server{Config: config, debriefCache: newDebriefCache(), origins: originsOf(config.Links)}
	config.Referee.WatchAddresses(config.Links)
	config.Referee.WatchCircumstances(s.circumstances)
	e := echo.New()
	e.HTTPErrorHandler = s.showError
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(middleware.RecoverWithConfig(middleware.RecoverConfig{
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			s.Log.Error("a request panicked", "error", err, "stack", string(stack))
			return err
		},
	}))

	e.Use(s.withCalendar)

	open := routes{echo: e}
	// Browsers keep these answers for good, so they hold no secret and depend on no cookie.
	open.get("/join", s.joinPage)
	open.get("/s/:hash/:lang/:kind/:role", s.shell)
	open.get("/static/:build/*", s.asset)
	open.get("/fonts/1/:name", s.font)

	open.get("/healthz", s.health)
	open.with(noStore).get("/worker.js", serviceWorker)

	// The API knows a caller only by the key in the request, never by the organiser's cookie.
	api := routes{e, []echo.MiddlewareFunc{noStore, s.withSharedLock, s.withKey}}
	api.get("/api/time", s.timeShow)
	api.get("/api/current", s.currentShow)
	api.get("/api/games/:game/standings", s.standingsShow)
	api.get("/api/games/:game/live", s.live)
	api.with(compress).post("/api/games/:game/live", s.poll)
	api.with(compress).get("/api/games/:game/view", s.inGame(s.viewShow))

	api.with(withLanguage).post("/api/runner", s.runnerDeliver)

	station := api.with(needsKey)
	station.with(compress).post("/api/join", s.join)
	station.post("/api/games/:game/records", s.recordsSubmit)

	organiserAPI := station.with(needsOrganiser, longWriteTimeout)
	organiserAPI.get("/api/games", s.gamesList)
	organiserAPI.post("/api/games", s.gameCreate)
	organiserAPI.post("/api/games/import", s.gameImport)
	organiserAPI.post("/api/games/:game/preview", s.recordsPreview)
	organiserAPI.get("/api/games/:game/export.json", s.inGame(s.exportJSON))
	organiserAPI.with(withLanguage).get("/api/games/:game/export.csv", s.exportCSV)
	organiserAPI.with(withLanguage).get("/api/games/:game/export.xlsx", s.exportXLSX)
	organiserAPI.get("/api/games/:game/notices", s.inGame(s.noticesList))
	organiserAPI.get("/api/games/:game/debrief", s.debriefAnswer)

	pages := routes{e, []echo.MiddlewareFunc{noStore, s.withSharedLock, s.securePage, compress, withLanguage, s.withCookie, s.withTimeReport}}
	pages.get("/", s.home)
	pages.get("/board", s.boardCurrent)
	pages.get("/board/:game", s.boardShow)
	pages.get("/language/:lang", s.languageChoose)
	pages.get("/help", s.helpCurrent)
	pages.get("/help/:name", s.helpShow)
	pages.post("/leave", leave)
	pages.get("/r", s.deliveryPage) // short, because it is part of every runner's code
	pages.get("/certificate", s.certificateGuide)
	pages.get("/certificate/campref.crt", s.certificateFile)
	pages.get("/certificate/qr.png", s.certificateCode)

	organiser := pages.with(s.once, needsKey, longWriteTimeout)
	organiser.form("/new/:kind", s.setupForm)
	organiser.get("/new/:kind/:file", s.fileDownload)
	organiser.get("/games/:game/shared", s.inGame(s.sharedShow))
	organiser.get("/games/:game/shared/qr.png", s.inGame(s.sharedImage))
	organiser.post("/practice/:kind", s.practiceStart)
	organiser.get("/games/:game", s.playShow)
	organiser.get("/games/:game/prepare", s.tabShow(views.TabPrepare, "prepare"))
	organiser.get("/games/:game/history", s.historyShow)
	organiser.form("/games/:game/forms/:form", s.gameForm(s.namedForm))
	organiser.form("/games/:game/forms/:form/:subject", s.gameForm(s.namedForm))
	organiser.get("/games/:game/teams", s.inGame(s.teamsShow))
	organiser.form("/games/:game/settings", s.gameForm(s.settingsForm))
	organiser.form("/games/:game/leaders", s.gameForm(s.leadersForm))
	organiser.form("/games/:game/again", s.gameForm(s.againForm))
	organiser.post("/games/:game/project", s.gameProject)
	organiser.post("/games/:game/day", s.dayRecord)
	organiser.get("/games/:game/stations/:station", s.codeShow)
	organiser.post("/games/:game/stations/:station", s.networkSubmit)
	organiser.get("/games/:game/stations/:station/qr.png", s.codeImage)
	organiser.get("/games/:game/stations/:station/stand-in", s.standIn)
	organiser.get("/games/:game/stations/:station/replace", s.keyAsk)
	organiser.post("/games/:game/stations/:station/replace", s.keyReplace)
	organiser.get("/games/:game/export.json", s.inGame(s.exportJSON))
	organiser.get("/games/:game/export.csv", s.exportCSV)
	organiser.get("/games/:game/export.xlsx", s.exportXLSX)
	organiser.get("/games/:game/results", s.tabShow(views.TabResults, "results"))
	organiser.get("/games/:game/print", s.inGame(s.kitShow))
	organiser.get("/games/:game/print/:sheet", s.inGame(s.sheetShow))
	organiser.post("/games/:game/print/:sheet", s.inGame(s.sheetShow))
	organiser.get("/games/:game/print/:sheet/file", s.inGame(s.sheetSave))
	organiser.get("/games/:game/stage/:stage", s.presenterShow)
	organiser.get("/games/:game/debrief", s.debriefShow)
	organiser.get("/games/:game/debrief/:page", s.debriefShow)
	organiser.get("/games/:game/delete", s.inGame(s.deleteAsk))
	organiser.post("/games/:game/delete", s.gameDelete)
	organiser.get("/server", s.serverShow)
	organiser.get("/server/key", s.organiserCodeShow)
	organiser.get("/server/key/qr.png", s.organiserCodeImage)
	organiser.get("/server/key/replace", s.organiserKeyAsk)
	organiser.post("/server/key/replace", s.organiserKeyReplace)
	organiser.post("/server/time", s.timeReport)
	organiser.post("/server/alerts/:answer", s.alertAnswer)
	organiser.get("/server/backup", s.backupDownload)
	organiser.post("/server/restore", s.backupUpload)
	organiser.get(restoredPath, s.restoredShow)
	organiser.get("/server/backups/:name", s.backupAsk)
	organiser.post("/server/backups/:name", s.backupRestore)
	organiser.post("/server/backups/:name/recover", s.gameRecover)
	organiser.post("/server/import", s.gameUpload)
	organiser.post("/server/address", s.addressChoose)
	// A refused form leaves its address in the browser, which a change of language asks for again.
	for _, form := range []string{"restore", "import", "address", "backups/:name/recover"} {
		organiser.get("/server/"+form, s.serverShow)
	}
	return e
}

// routes adds routes that share middleware. Echo's groups would also run it for unknown addresses.
type routes struct {
	echo   *echo.Echo
	before []echo.MiddlewareFunc
}

func (r routes) with(more ...echo.MiddlewareFunc) routes {
	return routes{r.echo, slices.Concat(r.before, more)}
}

func (r routes) get(path string, handler echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, handler, r.before...)
}

func (r routes) post(path string, handler echo.HandlerFunc) { r.echo.POST(path, handler, r.before...) }

// form adds a page that is posted to its own address.
func (r routes) form(path string, handler echo.HandlerFunc) {
	r.get(path, handler)
	r.post(path, handler)
}
