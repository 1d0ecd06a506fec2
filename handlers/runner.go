package handlers

import (
	"bytes"
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"campref/internal/runnercode"
	"campref/rules"
	"campref/views"
	"campref/views/phone"
)

// runnerKey is what a station's page needs to make codes for a runner.
type runnerKey struct {
	runnercode.Key
	// Plain asks for links over HTTP, because a runner's phone does not trust the camp's own certificate.
	Plain bool `json:"plain,omitempty"`
}

// runnerKeyOf returns nil for the organiser, whose key seals nothing.
func (s *server) runnerKeyOf(c echo.Context) *runnerKey {
	if caller := callerOf(c); caller.Station != rules.Organiser {
		return &runnerKey{Key: runnercode.KeyOf(caller.Secret), Plain: s.Authority != nil}
	}
	return nil
}

// deliveryPage comes whole in one answer, because nothing would try again if its script were lost.
func (s *server) deliveryPage(c echo.Context) error {
	var page bytes.Buffer
	if err := phone.DeliveryPage().Render(c.Request().Context(), &page); err != nil {
		return err
	}
	setPolicy(c, s.pagePolicy(c, inlineSourcesOf(page.Bytes())))
	return c.HTMLBlob(http.StatusOK, page.Bytes())
}

func (s *server) runnerDeliver(c echo.Context) error {
	body, err := readBody(c, maxBody)
	if err != nil {
		return err
	}
	object, err := rules.ParseObject(body, "the request")
	if err != nil {
		return err
	}
	var code string
	if err := cmp.Or(object.Require("code"), object.Take("code", &code)); err != nil {
		return err
	}
	ctx := c.Request().Context()
	delivery, err := s.Referee.Deliver(ctx, code)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{
		"station": delivery.Station.Station,
		"name":    views.StationName(ctx, delivery.Station),
		"records": delivery.Records,
	})
}
