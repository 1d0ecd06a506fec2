package handlers

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/referee"
	"campref/rules"
)

// poll stands in for the live connection behind a proxy that passes no WebSocket on. It answers one
// heartbeat, and adds the present message unless the caller has seen it.
func (s *server) poll(c echo.Context) error {
	ctx, caller := c.Request().Context(), callerOf(c)
	topic, station, err := s.topicOf(c)
	if err != nil {
		return err
	}
	body, err := readBody(c, maxBody)
	if err != nil {
		return err
	}
	var sent struct {
		referee.Report
		Seen string `json:"seen"`
	}
	if len(body) > maxReport || json.Unmarshal(body, &sent) != nil {
		return rules.Errorf(rules.Invalid, "the heartbeat must be a JSON object of up to %d bytes", maxReport)
	}
	subscription, err := s.Referee.Subscribe(ctx, caller, gameID(c), topic)
	if err != nil {
		return err
	}
	message := (<-subscription.Messages).Whole
	subscription.Close()

	sent.Label = deviceLabel(c)
	seen := digest(message)
	answer := map[string]any{"time": s.Referee.Heartbeat(ctx, caller, station, sent.Report), "seen": seen}
	if seen == sent.Seen {
		return c.JSON(http.StatusOK, answer)
	}
	answer["message"] = json.RawMessage(message)
	return s.sendWhatPageLacks(c, rules.Encode(answer))
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
