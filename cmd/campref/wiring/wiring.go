// Package wiring lists the games and puts a server together, for the program and for tests that serve in their own
// process.
package wiring

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"campref/app"
	"campref/handlers"
	"campref/internal/camptime"
	"campref/referee"
	"campref/store"
)

// Options say where a server keeps its data, and what it runs on.
type Options struct {
	DataDir string
	// BackupDir is a second folder for the automatic backups, or "".
	BackupDir string
	// OrganiserKey replaces the stored key, unless it is "".
	OrganiserKey string
	// URL is the fixed address in links, or "".
	URL  string
	Time camptime.Source
	Log  *slog.Logger
}

// Server is a server that does not listen yet. Its Config is ready for handlers.New.
type Server struct {
	handlers.Config
	Store *store.Store
}

// Open opens the data and resumes the stored games.
func Open(ctx context.Context, options Options) (*Server, error) {
	data, err := store.Open(ctx, options.DataDir, store.BackupDir(options.BackupDir))
	if err != nil {
		return nil, fmt.Errorf("cannot open the data: %w", err)
	}
	parts, err := app.Open(ctx, referee.Config{
		Store: data, Kinds: Kinds(), Time: options.Time, Log: options.Log, OrganiserKey: options.OrganiserKey,
	}, options.BackupDir)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%w; check that %s can be written to", err, options.DataDir), data.Close())
	}
	links := &handlers.Links{Referee: parts.Referee, Fixed: options.URL}
	return &Server{Config: handlers.Config{App: parts, Games: Games, Links: links, Log: options.Log, Data: options.DataDir}, Store: data}, nil
}

// Close stops the games, backs up what has changed and closes the data.
func (s *Server) Close() error {
	s.App.Close()
	return s.Store.Close()
}
