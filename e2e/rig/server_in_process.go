package rig

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// Settings are what the program would take from its command line and its environment.
type Settings struct {
	DataDir, URL, OrganiserKey string
	Console                    io.Writer
}

// Opener opens campref without its program, and returns its routes and the way to close it.
type Opener func(t testing.TB, settings Settings) (routes http.Handler, shutDown func())

// InProcess serves with httptest in the test's own process. Such a server takes no flags, and cannot be killed
// unawares: Kill, Stop and Restart close it in good order.
func InProcess(open Opener) ServerOption { return func(s *Server) { s.open = open } }

func (s *Server) startInProcess() {
	s.t.Helper()
	if len(s.args) > 1 || s.args[0] != "serve" {
		s.t.Fatalf("only the built program takes %q", s.args)
	}
	settings := Settings{DataDir: s.DataDir, URL: s.URL, Console: s.console}
	for _, variable := range s.env {
		if key, given := strings.CutPrefix(variable, "CAMPREF_ORGANISER_KEY="); given {
			settings.OrganiserKey = key
		}
	}
	routes, shutDown := s.open(s.t, settings)
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", s.Addr)
	must(s.t, err)
	// Ending the requests' context ends the live connections, which httptest no longer knows of.
	requests, endRequests := context.WithCancel(context.WithoutCancel(s.t.Context()))
	server := &httptest.Server{Listener: listener, Config: &http.Server{
		Handler: routes, ReadHeaderTimeout: Timeout, BaseContext: func(net.Listener) context.Context { return requests },
	}}
	server.Start()
	s.stopInProcess = func() {
		endRequests()
		server.CloseClientConnections()
		server.Close()
		shutDown()
	}
}
