package handlers

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/views"
	"campref/views/desk"
	"campref/views/layout"
)

// livePage lists the parts of a page that follows a game. The query tells which page it is, and is also
// what the page asks the live route for.
func (s *server) livePage(game referee.Snapshot, query url.Values) ([]views.Region, error) {
	switch page := query.Get("page"); page {
	case "board":
		return []views.Region{{ID: "board", Content: s.open(game).Board()}}, nil
	case "desk":
		return s.underAlerts(game, append(s.open(game).Desk(), s.campGames(game)...)), nil
	case "prepare":
		if pages, err := openAs[views.PreparePages](s, game); err == nil {
			return s.underAlerts(game, pages.Prepare()), nil
		}
		return s.underAlerts(game, s.preparation(game).Regions()), nil
	case "results":
		return append(campResult(game), desk.Result{Game: gameOf(game), Pages: s.open(game)}.Regions()...), nil
	case "history":
		pages, err := openAs[views.HistoryPages](s, game)
		if err != nil {
			return nil, err
		}
		return pages.History(filterOf(query)), nil
	case "stage":
		if pages, err := openAs[views.PresenterPages](s, game); err == nil {
			if regions, exists := pages.Presenter(query.Get("stage")); exists {
				return regions, nil
			}
		}
		return nil, errNoPage
	default:
		return nil, rules.Errorf(rules.Invalid, "there is no page %s", rules.Quote(page))
	}
}

// underAlerts puts what the organiser should know about the server and the projector above a tab's regions.
func (s *server) underAlerts(game referee.Snapshot, regions []views.Region) []views.Region {
	alerts := s.alerts()
	alerts.Next = game.Game.Next
	current := s.Referee.Current()
	_, showsCampGame := game.ViewContext.Camp.Game(current)
	// A camp's desk has its own choice of projector, and its game takes the projector when it starts. One with
	// tables needs it sooner, to show who sits where.
	waits := game.State.Stage(game.ViewContext.Now) == rules.Ready && len(game.ViewContext.Tables) == 0
	followsCamp := game.Kind.IsCamp && showsCampGame || current == game.Game.Camp && waits
	if current != game.Game.ID && !followsCamp && game.Game.Host == "" {
		alerts.NotProjected = game.Game.ID
	}
	shown := templ.Join(layout.AlertList(alerts), desk.RescanList(gameOf(game)))
	return slices.Concat([]views.Region{{ID: "alerts", Content: shown, First: true}}, campResult(game), regions)
}

// campResult is the region in which a game in a camp offers its result to the camp's table.
func campResult(game referee.Snapshot) []views.Region {
	if game.Game.Camp == "" {
		return nil
	}
	return []views.Region{{ID: "camp-result", Content: desk.CampResult(game.ViewContext.Camp, game.Game.ID)}}
}

// campGames are the regions in which a camp's desk lists its games.
func (s *server) campGames(camp referee.Snapshot) []views.Region {
	if !camp.Kind.IsCamp {
		return nil
	}
	games := desk.CampGames{Camp: gameOf(camp), Projected: s.Referee.Current()}
	for _, pages := range s.Games {
		if !pages.Kind.IsCamp {
			games.Kinds = append(games.Kinds, pages.Kind)
		}
	}
	return games.Regions()
}

func (s *server) preparation(game referee.Snapshot) desk.Preparation {
	kind, _ := s.pagesOf(game.Game.Setup.Kind) // the referee loads no game of an unknown kind
	preparation := desk.Preparation{Game: gameOf(game), SharedDevice: kind.SharedRole != ""}
	preparation.Leaders = game.TakesLeaders() && game.State.Stage(game.ViewContext.Now) == rules.Ready
	if pages, err := openAs[views.PresenterPages](s, game); err == nil {
		_, preparation.Slides = pages.Presenter("slides")
	}
	return preparation
}

func (s *server) renderLive(c echo.Context, query url.Values, page func(desk.Live) templ.Component) error {
	game, err := s.snapshot(c)
	if err != nil {
		return err
	}
	regions, err := s.livePage(game, query)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, page(desk.Live{Game: game.ViewContext.Game, Key: callerOf(c).Secret, Query: query, Regions: regions}))
}

// tabShow returns the handler of a tab, which the live route knows as page.
func (s *server) tabShow(tab views.Tab, page string) echo.HandlerFunc {
	return func(c echo.Context) error { return s.renderTab(c, tab, url.Values{"page": {page}}) }
}

func (s *server) renderTab(c echo.Context, tab views.Tab, query url.Values) error {
	return s.renderLive(c, query, func(live desk.Live) templ.Component { return desk.TabPage(tab, live) })
}

func (s *server) historyShow(c echo.Context) error {
	query := filterOf(c.QueryParams()).Query()
	query.Set("page", "history")
	return s.renderTab(c, views.TabHistory, query)
}

func (s *server) presenterShow(c echo.Context) error {
	return s.renderLive(c, url.Values{"page": {"stage"}, "stage": {c.Param("stage")}}, desk.PresenterPage)
}

func (s *server) gameProject(c echo.Context) error {
	if err := s.Referee.Project(c.Request().Context(), gameID(c)); err != nil {
		return err
	}
	if game, err := s.snapshot(c); err == nil && game.Game.Camp != "" && c.QueryParams().Has("toCamp") {
		return seeOther(c, views.GamePath(game.Game.Camp))
	}
	return seeOther(c, views.GamePath(gameID(c)))
}
