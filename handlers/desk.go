package handlers

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"campref/referee/evenings"
	"campref/rules"
	"campref/views"
	"campref/views/camp"
	"campref/views/desk"
	"campref/views/layout"
)

// livePage returns the page that a query names. The query is also what the page asks the live route for.
// A tab that gets the server's alerts is the organiser's alone, whatever the game says.
func (s *server) livePage(game views.Game, query url.Values) (views.LivePage, error) {
	name := query.Get("page")
	if slices.Contains([]string{"prepare", "desk", "results", "history"}, name) {
		game = s.withNames(game)
	}
	pages := s.open(game)
	var page views.LivePage
	switch name {
	case "board":
		page = pages.Board
	case "prepare":
		steps := pages.Prepare.Regions
		if steps == nil {
			steps = s.preparation(game, pages).Regions
		}
		page.Regions = func(query url.Values) []views.Region { return s.underAlerts(game, steps(query)) }
	case "desk":
		page.Regions = func(query url.Values) []views.Region {
			return s.underAlerts(game, s.withCampGames(game, pages.Play.Regions(query)))
		}
	case "results":
		page.Regions = func(url.Values) []views.Region {
			return append(campResult(game), desk.ResultsTab{Game: game, Pages: pages}.Regions()...)
		}
	case "history":
		page = pages.History
	case "stage":
		page = pages.Presenters[query.Get("stage")]
	default:
		return page, rules.Errorf(rules.Invalid, "there is no page %s", rules.Quote(name))
	}
	if page.Regions == nil {
		return page, errNoPage
	}
	return page, nil
}

// underAlerts puts what the organiser should know about the server and the projector above a tab's regions.
func (s *server) underAlerts(game views.Game, regions []views.Region) []views.Region {
	alerts := s.alerts()
	alerts.Next = game.Next
	current := s.Projector.Current()
	_, showsCampGame := game.CampOverview.Game(current)
	// A camp's desk has its own choice of projector, and its game takes the projector when it starts. A game with
	// tables needs the projector sooner, to show who sits where.
	waits := game.Stage() == rules.Ready && len(evenings.TableIDs(game.ID, game.State)) == 0
	followsCamp := game.IsCamp() && showsCampGame || current == game.Camp && waits
	if current != game.ID && !followsCamp && game.Host == "" {
		alerts.NotProjected = game.ID
	}
	shown := templ.Join(layout.AlertList(alerts), desk.RescanList(game))
	return slices.Concat([]views.Region{{ID: "alerts", Content: shown, First: true}}, campResult(game), regions)
}

// campResult is the region in which a game in a camp offers its result to the camp's table.
func campResult(game views.Game) []views.Region {
	if game.Camp == "" {
		return nil
	}
	return []views.Region{{ID: "camp-result", Content: camp.GameResult(game.CampOverview, game.ID)}}
}

// withCampGames adds the regions in which a camp's desk lists its games.
func (s *server) withCampGames(game views.Game, regions []views.Region) []views.Region {
	if !game.IsCamp() {
		return regions
	}
	games := camp.Games{Camp: game, Projected: s.Projector.Current()}
	for _, pages := range s.Games {
		if !pages.IsCamp() {
			games.Kinds = append(games.Kinds, pages.Kind)
		}
	}
	return games.Among(regions)
}

func (s *server) preparation(game views.Game, pages views.GamePages) desk.PrepareTab {
	kind := s.kindPages(game)
	preparation := desk.PrepareTab{Game: game, SharedDevice: kind.SharedRole != ""}
	preparation.Leaders = game.TakesLeaders() && game.Stage() == rules.Ready
	_, preparation.Slides = pages.Presenters["slides"]
	return preparation
}

func (s *server) renderLive(c echo.Context, query url.Values, frame func(desk.Live) templ.Component) error {
	game, err := s.snapshot(c)
	if err != nil {
		return err
	}
	page, err := s.livePage(game, query)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, frame(desk.Live{Game: game.Info, Key: callerOf(c).Secret, Query: query, Regions: page.Regions(query)}))
}

// tabShow returns the handler of a tab, which the live route knows as page.
func (s *server) tabShow(tab views.Tab, page string) echo.HandlerFunc {
	return func(c echo.Context) error { return s.renderTab(c, tab, url.Values{"page": {page}}) }
}

func (s *server) renderTab(c echo.Context, tab views.Tab, query url.Values) error {
	return s.renderLive(c, query, func(live desk.Live) templ.Component { return desk.TabPage(tab, live) })
}

func (s *server) playShow(c echo.Context) error {
	query := camp.DeskQuery(c.QueryParams())
	query.Set("page", "desk")
	return s.renderTab(c, views.TabPlay, query)
}

func (s *server) historyShow(c echo.Context) error {
	query := views.FilterOf(c.QueryParams()).Query()
	query.Set("page", "history")
	return s.renderTab(c, views.TabHistory, query)
}

func (s *server) presenterShow(c echo.Context) error {
	return s.renderLive(c, url.Values{"page": {"stage"}, "stage": {c.Param("stage")}}, desk.PresenterPage)
}

func (s *server) gameProject(c echo.Context) error {
	if err := s.Projector.Show(c.Request().Context(), gameID(c)); err != nil {
		return err
	}
	if game, err := s.snapshot(c); err == nil && game.Camp != "" && c.QueryParams().Has("toCamp") {
		return seeOther(c, views.GamePath(game.Camp))
	}
	return seeOther(c, views.GamePath(gameID(c)))
}
