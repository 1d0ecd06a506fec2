package handlers

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"campref/internal/camptime"
	"campref/referee"
	"campref/referee/camps"
	"campref/rules"
	"campref/rules/camp"
	"campref/views"
	"campref/views/i18n"
)

// joinRequest is what a station's page sends each time that it comes into contact. The page behind the
// QR code sends nothing.
type joinRequest struct {
	referee.Report
	StandIn *struct {
		Game rules.GameID `json:"game"`
		As   string       `json:"as"`
	} `json:"standIn"`
}

type joinResponse struct {
	// destination is where this key leads. Every release must keep its page: phones keep /join for good.
	destination
	Game rules.GameID    `json:"game,omitempty"`
	Time camptime.Status `json:"time"`
	// Other and Further are the second and the remaining pages of a leader's key, for the phone to store ahead.
	Other     *destination  `json:"other,omitempty"`
	Further   []destination `json:"further,omitempty"`
	Timetable []camp.Call   `json:"timetable,omitempty"`
	RunnerKey *runnerKey    `json:"runnerKey,omitempty"`
	// Elsewhere are the key's devices at other addresses, where records may still wait.
	Elsewhere []referee.DevicePage `json:"elsewhere,omitempty"`
}

// destination is a station's page, and what it works from.
type destination struct {
	Page            string `json:"page"`
	StationSnapshot any    `json:"notebook,omitempty"`
}

func (s *server) join(c echo.Context) error {
	ctx, caller := c.Request().Context(), callerOf(c)
	body, err := readBody(c, maxBody)
	if err != nil {
		return err
	}
	var sent joinRequest
	if len(body) > 0 && json.Unmarshal(body, &sent) != nil {
		return rules.Errorf(rules.Invalid, "the report is malformed")
	}

	var leads camps.Destinations
	var as string
	switch {
	case sent.StandIn != nil:
		leads.Games, as = []rules.GameID{sent.StandIn.Game}, sent.StandIn.As
	case caller.Station == rules.Organiser:
		rememberOrganiser(c, caller.Secret)
		return c.JSON(http.StatusOK, joinResponse{destination: destination{Page: "/"}, Time: s.Referee.Time()})
	default:
		if leads, err = s.Camps.DestinationsOf(ctx, caller); err != nil {
			return err
		}
	}
	if len(body) == 0 {
		leads.Games = leads.Games[:1]
	}

	answer := joinResponse{Game: leads.Games[0], Timetable: leads.Timetable, RunnerKey: s.runnerKeyOf(c)}
	var reporting rules.Station
	for i, id := range leads.Games {
		found, station, err := s.destinationIn(c, id, as, len(body) > 0)
		switch {
		case err != nil:
			return err
		case i == 0:
			answer.destination = found
		case i == 1:
			answer.Other = &found
		default:
			answer.Further = append(answer.Further, found)
		}
		if id == sent.Game {
			reporting = station
		}
	}
	// The page that a scan opens must not go by an older timetable that the phone has stored.
	if len(body) == 0 && leads.Timetable != nil {
		answer.Page += "&lead=" + string(answer.Game)
	}
	sent.Label = deviceLabel(c)
	if answer.Elsewhere, err = s.Referee.NotePage(ctx, caller, sent.Report); err != nil {
		return err
	}
	// The page made its report before it knew of these games.
	sent.Elsewhere = len(answer.Elsewhere) > 0
	// A report on another game still corrects camp time, but says nothing of the stations in these games.
	answer.Time = s.Referee.Heartbeat(ctx, caller, cmp.Or(reporting, rules.Organiser), sent.Report)
	encoded := rules.Encode(answer)
	s.keepAnswer(c, encoded)
	return s.sendWhatPageLacks(c, encoded)
}

// destinationIn returns the caller's page in a game, and the station that it is for.
func (s *server) destinationIn(c echo.Context, id rules.GameID, as string, withSnapshot bool) (found destination, station rules.Station, err error) {
	ctx := i18n.With(c.Request().Context(), languageOf(c))
	game, err := s.snapshotOf(c, id)
	if err != nil {
		return found, station, err
	}
	if station, err = actingAs(as, game); err != nil {
		return found, station, err
	}
	if found.Page, err = s.pageFor(c, game.Game, station); err == nil && withSnapshot {
		found.StationSnapshot, err = s.stationSnapshot(ctx, game, station)
	}
	return found, station, err
}

// actingAs returns the station whose page the caller uses: their own, or for the organiser any.
func actingAs(as string, game views.Game) (rules.Station, error) {
	if as != "" && game.Viewer != rules.Organiser {
		return rules.Public, errNotOrganiser
	}
	if game.Viewer == rules.Public && game.Former != nil {
		return rules.Public, referee.ErrFormerStation
	}
	return game.Kind.FindStation(game.Setup, cmp.Or(as, game.Viewer.String()))
}

// pageFor returns the address of a station's page, with the caller's key in its fragment.
func (s *server) pageFor(c echo.Context, game referee.Game, station rules.Station) (string, error) {
	caller := callerOf(c)
	pass := url.Values{"key": {caller.Secret}}
	if caller.Station == rules.Organiser {
		pass.Set("game", string(game.ID))
		pass.Set("as", station.String())
	}
	_, address, err := s.shellOf(languageOf(c), game.Setup.Kind, station.Role)
	return address + "#" + pass.Encode(), err
}

// deviceLabel helps the organiser to tell a leader's phone from a phone that should not be there.
func deviceLabel(c echo.Context) string {
	for _, system := range []string{"iPhone", "iPad", "Android", "Windows", "Macintosh", "CrOS", "Linux"} {
		if strings.Contains(c.Request().UserAgent(), system) {
			return system
		}
	}
	return ""
}
