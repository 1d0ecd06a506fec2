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
	"campref/rules"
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
	// Page is where this key leads. Every release must keep it: phones keep /join for good.
	Page            string          `json:"page"`
	Time            camptime.Status `json:"time"`
	StationSnapshot any             `json:"notebook,omitempty"`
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

	var id rules.GameID
	var as string
	switch {
	case sent.StandIn != nil:
		id, as = sent.StandIn.Game, sent.StandIn.As
	case caller.Station == rules.Organiser:
		rememberOrganiser(c, caller.Secret)
		return c.JSON(http.StatusOK, joinResponse{Page: "/", Time: s.Referee.Time()})
	default:
		games, err := s.Referee.GamesOf(ctx, caller)
		if err != nil {
			return err
		}
		id = games[0].ID
	}
	game, err := s.Referee.Snapshot(ctx, caller, id)
	if err != nil {
		return err
	}
	station, err := actingAs(as, game)
	if err != nil {
		return err
	}

	answer := joinResponse{}
	if answer.Page, err = s.pageFor(c, game.Game, station); err != nil {
		return err
	}
	if len(body) > 0 {
		if answer.StationSnapshot, err = s.stationSnapshot(i18n.With(ctx, languageOf(c)), game, station); err != nil {
			return err
		}
	}
	sent.Label = deviceLabel(c)
	answer.Time = s.Referee.Heartbeat(ctx, caller, station, sent.Report)
	return c.JSON(http.StatusOK, answer)
}

// actingAs returns the station whose page the caller uses: their own, or for the organiser any.
func actingAs(as string, game referee.Snapshot) (rules.Station, error) {
	if as != "" && game.Viewer != rules.Organiser {
		return rules.Public, errNotOrganiser
	}
	return game.Kind.FindStation(game.Game.Setup, cmp.Or(as, game.Viewer.String()))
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

// deviceLabel helps the organiser to tell a leader's phone from one that should not be there.
func deviceLabel(c echo.Context) string {
	for _, system := range []string{"iPhone", "iPad", "Android", "Windows", "Macintosh", "CrOS", "Linux"} {
		if strings.Contains(c.Request().UserAgent(), system) {
			return system
		}
	}
	return ""
}
