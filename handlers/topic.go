package handlers

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/url"

	"github.com/labstack/echo/v4"

	"campref/internal/camptime"
	"campref/referee"
	"campref/rules"
	"campref/static"
	"campref/views"
	"campref/views/i18n"
)

// topicOf returns what a live connection asks to be sent, and the station that it acts as. Without a page, the topic is
// the caller's view.
func (s *server) topicOf(c echo.Context) (referee.Topic, rules.Station, error) {
	language := languageOf(c)
	game, err := s.snapshot(c)
	viewer := game.Viewer
	if err != nil {
		return referee.Topic{}, viewer, err
	}

	query := c.QueryParams()
	switch query.Get("page") {
	case "":
		topic := s.jsonTopic("view "+viewer.String(), i18n.Languages[0], func(_ context.Context, game views.Game) (any, error) {
			return game.State.View(viewer, game.ViewContext), nil
		})
		topic.Viewer = viewer
		return topic, viewer, nil
	case "station":
		station, err := actingAs(query.Get("as"), game)
		topic := s.jsonTopic("station "+station.String(), language, func(ctx context.Context, game views.Game) (any, error) {
			return s.stationSnapshot(ctx, game, station)
		})
		topic.Viewer, topic.Patched = viewer, true
		return topic, station, err
	}
	topic, err := s.pageTopic(game, query, language)
	topic.Patched = true
	return topic, viewer, err
}

// pageTopic sends the regions of a live page as HTML, with the build that they belong to. It alone decides who may
// follow a page.
func (s *server) pageTopic(game views.Game, query url.Values, language *i18n.Language) (referee.Topic, error) {
	name, asked := query.Encode(), query
	switch page, err := s.livePage(game, query); {
	case rules.CodeOf(err) == rules.Invalid:
		return referee.Topic{}, err
	case page.Audience == views.Anyone:
		name, asked = query.Get("page"), nil // every viewer shares one rendering
		if name == "stage" {
			name += " " + query.Get("stage")
		}
	case game.Viewer != rules.Organiser:
		return referee.Topic{}, errNotOrganiser
	}
	return s.jsonTopic(name, language, func(ctx context.Context, game views.Game) (any, error) {
		page, err := s.livePage(game, query)
		if err != nil {
			return nil, err
		}
		rendered, err := views.RenderRegions(ctx, page.Regions(asked))
		return map[string]any{"build": static.Build(), "regions": rendered}, err
	}), nil
}

func (s *server) stationSnapshot(ctx context.Context, game views.Game, station rules.Station) (any, error) {
	pages := s.open(game)
	if pages.StationSnapshot == nil {
		return nil, errNoPage
	}
	snapshot, err := pages.StationSnapshot(ctx, station)
	if err != nil {
		return nil, err
	}
	return rules.JoinObjects(snapshot, struct {
		keyInfo
		Calendar camptime.Calendar `json:"calendar,omitempty"`
	}{keyInfoOf(game, station), s.Referee.Calendar()}), nil
}

// keyInfo is what a station's page must know of its key.
type keyInfo struct {
	// Name is the series and the station that the key was made for, if not this page's. A phone keeps one outbox
	// for each name, which outlasts a change of station and a replacement of the key.
	Name string `json:"keyName,omitempty"`
	// Assignment changes with a leader's stations or their times of play, and makes an open page ask for them again.
	Assignment string `json:"assignment,omitempty"`
}

func keyInfoOf(game views.Game, station rules.Station) (info keyInfo) {
	key := game.KeyOf(station)
	if key.SeriesID != game.SeriesID || key.Station != station {
		info.Name = fmt.Sprintf("%s:%s", key.SeriesID, key.Station)
	}
	if camp := game.CampOverview; camp != nil && camp.ID == key.SeriesID {
		var given []any
		for _, led := range camp.GamesOf(key.Station.Number) {
			given = append(given, led.ID, led.Stations[key.Station.Number], led.Times, led.Final)
		}
		info.Assignment = digest(rules.Encode(given))
	}
	return info
}

// jsonTopic sends what show returns, in the given language.
func (s *server) jsonTopic(name string, language *i18n.Language, show func(context.Context, views.Game) (any, error)) referee.Topic {
	ctx := views.WithCalendar(i18n.With(context.Background(), language), s.Referee.LocalTime)
	return referee.Topic{Name: name + " " + language.Code, Render: func(game referee.Snapshot) ([]byte, error) {
		shown, err := show(ctx, s.gameOf(game))
		if encoded, is := shown.(json.RawMessage); is || err != nil {
			return encoded, err
		}
		var message bytes.Buffer
		encoder := json.NewEncoder(&message)
		encoder.SetEscapeHTML(false) // it would double the size of HTML, and a message is never part of a page
		err = encoder.Encode(shown)
		return bytes.TrimSpace(message.Bytes()), err
	}}
}
