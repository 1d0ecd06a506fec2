package handlers

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
	"campref/static"
	"campref/views"
	"campref/views/i18n"
)

// topicOf returns what a live connection asks to be sent, and the station that it acts as. Without
// a page it is the caller's view.
func (s *server) topicOf(c echo.Context) (referee.Topic, rules.Station, error) {
	caller, language := callerOf(c), languageOf(c)
	viewer := caller.Station
	game, pages, err := s.snapshotWithPages(c)
	if err != nil {
		return referee.Topic{}, viewer, err
	}

	switch page := c.QueryParam("page"); page {
	case "":
		return jsonTopic("view "+viewer.String(), i18n.Languages[0], func(_ context.Context, game referee.Snapshot) (any, error) {
			return game.State.View(viewer, game.ViewContext), nil
		}), viewer, nil
	case "station":
		station, err := actingAs(caller, c.QueryParam("as"), game)
		return jsonTopic("station "+station.String(), language, func(ctx context.Context, game referee.Snapshot) (any, error) {
			return pages.StationSnapshot(ctx, gameOf(game), station)
		}), station, err
	case "board":
		return regionsTopic(page, language, func(game referee.Snapshot) []views.Region {
			return []views.Region{{ID: "board", Content: boardOf(pages, game)}}
		}), viewer, nil
	case "desk", "history", "stage":
		if viewer != rules.Organiser {
			return referee.Topic{}, viewer, errNotOrganiser
		}
		filter, stage := filterOf(c), c.QueryParam("stage")
		return regionsTopic(fmt.Sprint(page, filter, stage), language, func(game referee.Snapshot) []views.Region {
			switch page {
			case "history":
				return historyRegions(pages, game, filter)
			case "stage":
				regions, _ := pages.PresenterPage(gameOf(game), stage)
				return regions
			default:
				return s.deskRegions(pages, game)
			}
		}), viewer, nil
	default:
		return referee.Topic{}, viewer, rules.Errorf(rules.Invalid, "there is no page %s", rules.Quote(page))
	}
}

// jsonTopic sends what show returns, in the given language.
func jsonTopic(name string, language *i18n.Language, show func(context.Context, referee.Snapshot) (any, error)) referee.Topic {
	ctx := i18n.With(context.Background(), language)
	return referee.Topic{Name: name + " " + language.Code, Render: func(game referee.Snapshot) ([]byte, error) {
		shown, err := show(ctx, game)
		if err != nil {
			return nil, err
		}
		var message bytes.Buffer
		encoder := json.NewEncoder(&message)
		encoder.SetEscapeHTML(false) // it would double the size of HTML, and a message is never part of a page
		err = encoder.Encode(shown)
		return bytes.TrimSpace(message.Bytes()), err
	}}
}

// regionsTopic sends the live parts of a page as HTML, with the build that they belong to.
func regionsTopic(name string, language *i18n.Language, show func(referee.Snapshot) []views.Region) referee.Topic {
	return jsonTopic(name, language, func(ctx context.Context, game referee.Snapshot) (any, error) {
		regions, err := views.RenderRegions(ctx, show(game))
		return map[string]any{"build": static.Build(), "regions": regions}, err
	})
}

func filterOf(c echo.Context) views.Filter {
	// What cannot be read filters nothing.
	station, _ := rules.ParseStation(c.QueryParam("station"))
	page, _ := strconv.ParseUint(c.QueryParam("older"), 10, 16)
	return views.Filter{Station: station, Device: c.QueryParam("device"), Page: int(page)}
}
